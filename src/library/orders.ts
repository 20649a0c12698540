/** Orders and overrides in a scenario's words: figures by name, hexes as [column, row] and facings as compass points. */
import * as z from 'zod';
import { figureIn } from '../engine/apply.js';
import type { Order as EngineOrder } from '../engine/orders.js';
import type { BattleState } from '../engine/state.js';
import type { Edge, Gait, Weapon } from '../engine/words.js';
import { FACING_NAMES, type FacingName } from '../hex/facing.js';
import { fromOffset, toOffset, type Offset } from '../hex/hex.js';
import { facing, hex, orderSchema, overrideSchema, type Terms } from '../play/order-schema.js';
import { PlayError } from '../play/play-error.js';
import type { Override as EngineOverride } from '../play/record.js';
import { figureCalled } from '../play/who.js';
import { conform } from '../scenario/conform.js';
import { offset } from '../scenario/parts.js';
import { errorFrom } from '../scenario/problems.js';

/** What a person, and the horse under them, will do. It stands until done or changed. */
export interface Order {
  /** The fastest to go. The default is to halt. */
  gait?: Gait;
  /** The default is to hold. */
  course?: Course;
  /** The first that is possible is done. */
  intents?: readonly Intent[];
  mountIntent?: { kind: 'bash' | 'trample' | 'kick'; target?: string | null } | null;
  /** Turn tighter than the gait allows, on a roll, where the rulebook has one. */
  riskTurns?: boolean;
  /** Gives up the fight: the unit no longer counts for its side. */
  rout?: boolean;
  /** Why, in a few words. */
  reason?: string;
}

export type Course =
  | { kind: 'hold'; facing?: FacingName }
  | { kind: 'onward' }
  /** A `path` lies within this round's reach, and `toward` at any distance. */
  | { kind: 'path' | 'toward'; waypoints: readonly Offset[]; then?: 'halt' | 'run-on' }
  | { kind: 'charge' | 'flee'; target: string }
  | { kind: 'follow'; target: string; distance: number }
  | { kind: 'leave'; edge: Edge };

/** An attack with no `target` is made on whichever foe comes first. */
export type Intent =
  | { kind: 'strike'; target?: string | null; prefer?: 'rider' | 'mount' }
  | { kind: 'shoot' | 'throw' | 'aim' | 'unseat'; target?: string | null }
  | { kind: 'load' | 'brace' | 'evade' | 'dismount' | 'pick-up' | 'stand' }
  | { kind: 'mount'; target: string }
  | { kind: 'ready'; weapon: Weapon }
  | { kind: 'special'; name: string };

/** The game master's hand, between phases. */
export type Override =
  | { kind: 'move'; figure: string; to: Offset; facing?: FacingName }
  /** 1 heals the figure, and 0 puts it out of the fight. */
  | { kind: 'wound'; figure: string; condition: number }
  | { kind: 'remount'; figure: string; horse: string }
  | { kind: 'unhorse'; figure: string };

export function readOrder(state: BattleState, order: Order): EngineOrder {
  return read(orderSchema(wordsFor(state)), order);
}

export function readOverride(state: BattleState, override: Override): EngineOverride {
  return read(overrideSchema(wordsFor(state)), override);
}

export function orderInWords(state: BattleState, order: EngineOrder): Order {
  return orderSchema(wordsFor(state)).encode(order) as Order;
}

function read<T>(schema: z.ZodType<T>, typed: unknown): T {
  const { value, faults } = conform(schema, typed);
  if (faults.length > 0) throw new PlayError(errorFrom(faults).message);
  return schema.parse(value);
}

function wordsFor(state: BattleState): Terms {
  return {
    figure: z.codec(z.string(), z.int(), {
      decode: (name) => figureCalled(state, name).id,
      encode: (id) => figureIn(state, id).name,
    }),
    hex: z.codec(offset('A hex.'), hex, { decode: fromOffset, encode: toOffset }),
    facing: z.codec(z.enum(FACING_NAMES), facing, {
      decode: (name) => facing.parse(FACING_NAMES.indexOf(name)),
      encode: (index) => FACING_NAMES[index],
    }),
  };
}
