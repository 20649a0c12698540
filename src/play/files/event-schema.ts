import * as z from 'zod';
import type { BattleEvent } from '../../engine/events.js';
import { PHASES, type FigureId } from '../../engine/state.js';
import { WEAPONS } from '../../engine/words.js';
import { engineTerms, facing, gait, hex, orderSchema, weapon } from '../order-schema.js';
import { FILE_LIMITS } from './limits.js';

// Past any roll, score or tick in a battle, and small enough that no loop over one hangs.
const MOST = 100_000;
const amount = z.int().min(-MOST).max(MOST);
const share = z.number().min(0).max(1);

/** Whether a value of no known shape is within bounds, in its nesting and in its numbers. */
export function isModest(value: unknown, levels: number): boolean {
  if (typeof value === 'number') return Math.abs(value) <= MOST;
  if (typeof value !== 'object' || value === null) return true;
  return levels > 0 && Object.values(value).every((part) => isModest(part, levels - 1));
}

export const IMMODEST = 'it is nested too deeply, or holds too large a number';

export const sheet = z
  .record(z.string(), z.unknown())
  .refine((values) => isModest(values, FILE_LIMITS.sheetNesting), IMMODEST);

export const summary = z.strictObject({
  vitality: z.enum(['able', 'down', 'dead']),
  condition: share,
  tags: z.array(z.string()),
});

export const rolled = {
  total: amount,
  faces: z.array(amount),
  source: z.enum(['seeded', 'table', 'overruled']),
};

const dice = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('sum'), count: amount, sides: amount }),
  z.strictObject({ kind: z.literal('open-d100') }),
  z.strictObject({ kind: z.literal('exploding-d6'), count: amount }),
  z.strictObject({ kind: z.literal('pool'), count: amount, target: amount }),
]);

const modifier = z.strictObject({
  label: z.string(),
  value: z.number(),
  rule: z.string(),
  ruling: z.boolean().optional(),
});

const outcome = z.strictObject({
  winner: z.string().nullable(),
  reason: z.enum(['defeat', 'escape', 'stalemate', 'time-limit']),
  rounds: z.int().min(1),
});

const cause = z.enum([
  ...WEAPONS,
  'bash',
  'trample',
  'kick',
  'grapple',
  'fall',
  'collision',
  'bleeding',
  'game-master',
]);

function event<const T extends string, S extends z.ZodRawShape>(
  type: T | T[],
  shape: S,
): z.ZodObject<{ type: z.ZodLiteral<T> } & S, z.core.$strict> {
  return z.strictObject({ type: z.literal([type].flat() as T[]), ...shape });
}

/** The events of format version 1. `figure` accepts the ids that they may name. */
export function eventSchema(figure: z.ZodType<FigureId>): z.ZodType<BattleEvent> {
  const plot = z.strictObject({ gait, steps: z.array(z.strictObject({ to: hex, facing })) });
  const kit = z.strictObject({
    held: weapon.nullable(),
    stowed: z.array(weapon),
    dropped: z.array(z.strictObject({ weapon, at: hex })),
    arrows: amount,
    toLoad: amount,
    aimedAt: figure.nullable(),
    bracedSince: z.int().nullable(),
    evading: z.boolean(),
  });
  return z.discriminatedUnion('type', [
    event('round', { round: z.int().min(1), lot: z.int() }),
    event('phase', { phase: z.int().min(1).max(PHASES) }),
    event('order', {
      figure,
      order: orderSchema(engineTerms(figure)),
      plot: plot.nullable(),
      alert: z.boolean(),
    }),
    event(['alert', 'hold-blow', 'footing-checked'], { figure }),
    event('step', { figure, to: hex, facing, drifted: z.boolean(), time: share }),
    event('turn', { figure, facing }),
    event('gait', { figure, gait, abrupt: z.boolean() }),
    event('shove', { figure, to: hex }),
    event('place', { figure, to: hex, facing }),
    event('posture', { figure, posture: z.enum(['standing', 'prone']) }),
    event('mount', { figure, horse: figure }),
    event('dismount', { figure, horse: figure, to: hex, fell: z.boolean() }),
    event('bolt', { figure, facing: facing.nullable() }),
    event('leave', { figure, how: z.enum(['escaped', 'fled']) }),
    event('kit', { figure, changes: kit.partial() }),
    event('sheet', { figure, changes: sheet, summary }),
    event('harm', { figure, harm: z.strictObject({ by: figure.nullable(), cause }), lost: share }),
    event('attack', {
      kind: z.enum(['strike', 'shoot', 'throw', 'unseat', 'bash', 'trample', 'kick']),
      figure,
      target: figure,
      weapon: weapon.nullable(),
      charge: z.boolean(),
      result: z.enum(['hit', 'miss', 'defended']),
    }),
    event('end', { outcome }),
    event('roll', {
      figure,
      label: z.string(),
      dice,
      use: z.enum(['target', 'bonus', 'pool']),
      base: z.number(),
      modifiers: z.array(modifier),
      ...rolled,
      key: z.string().optional(),
      result: z.string(),
    }),
    event('line', {
      figure: figure.nullable(),
      text: z.string(),
      caption: z.string().optional(),
      minor: z.boolean().optional(),
    }),
  ]);
}
