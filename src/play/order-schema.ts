import * as z from 'zod';
import type { Order } from '../engine/orders.js';
import type { FigureId } from '../engine/state.js';
import { EDGES, GAITS, WEAPONS } from '../engine/words.js';
import { coordinate } from '../scenario/parts.js';
import type { Deed } from './record.js';

const MOST_WAYPOINTS = 1000;
const MOST_INTENTS = 100;

export const hex = z.strictObject({ q: coordinate, r: coordinate });
export const facing = z.literal([0, 1, 2, 3, 4, 5]);
export const gait = z.enum(GAITS);
export const weapon = z.enum(WEAPONS);

/** The shape of an order. `figure` accepts the ids that it may name. */
export function orderSchema(figure: z.ZodType<FigureId>): z.ZodType<Order> {
  const anyone = figure.nullable();
  const route = { waypoints: z.array(hex).max(MOST_WAYPOINTS), then: z.enum(['halt', 'run-on']) };
  const course = z.discriminatedUnion('kind', [
    z.strictObject({ kind: z.literal('hold'), facing: facing.optional() }),
    z.strictObject({ kind: z.literal('onward') }),
    z.strictObject({ kind: z.literal(['path', 'toward']), ...route }),
    z.strictObject({ kind: z.literal(['charge', 'flee']), target: figure }),
    z.strictObject({ kind: z.literal('follow'), target: figure, distance: z.number() }),
    z.strictObject({ kind: z.literal('leave'), edge: z.enum(EDGES) }),
  ]);
  const intent = z.discriminatedUnion('kind', [
    z.strictObject({
      kind: z.literal('strike'),
      target: anyone,
      prefer: z.enum(['rider', 'mount']).optional(),
    }),
    z.strictObject({ kind: z.literal(['shoot', 'throw', 'aim', 'unseat']), target: anyone }),
    z.strictObject({ kind: z.literal(['load', 'brace', 'evade', 'dismount', 'pick-up', 'stand']) }),
    z.strictObject({ kind: z.literal('mount'), target: figure }),
    z.strictObject({ kind: z.literal('ready'), weapon }),
    z.strictObject({ kind: z.literal('special'), name: z.string() }),
  ]);
  return z.strictObject({
    gait,
    course,
    mountIntent: z.strictObject({ kind: z.enum(['bash', 'trample', 'kick']), target: anyone }).nullable(),
    intents: z.array(intent).max(MOST_INTENTS),
    riskTurns: z.boolean().optional(),
    rout: z.boolean().optional(),
    reason: z.string().optional(),
  });
}

export function deedSchema(figure: z.ZodType<FigureId>): z.ZodType<Deed> {
  return z.discriminatedUnion('kind', [
    z.strictObject({ kind: z.literal('order'), figure, order: orderSchema(figure) }),
    z.strictObject({ kind: z.literal('move'), figure, to: hex, facing: facing.optional() }),
    z.strictObject({ kind: z.literal('wound'), figure, condition: z.number() }),
    z.strictObject({ kind: z.literal('remount'), figure, horse: figure }),
    z.strictObject({ kind: z.literal('unhorse'), figure }),
  ]);
}
