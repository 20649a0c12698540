import { stage } from '../../support/staged.js';
import { STRIKE } from '../orders.js';

/**
 * Red stands at `HERE` and faces east. Everyone is trained: PS 17, MD 17, AG 16, EN 16, FT 20, WP 15,
 * weapon Rank 3 and Horsemanship 5. A destrier has TMR 10, PS 57, AG 17, EN 27, FT 55 and PROT 3.
 */
const HERE = [50, 30];
export const AHEAD = [51, 30];
export const LEFT = [50, 29];
export const RIGHT = [50, 31];
export const BEHIND = [49, 30];

export const ELITE_RIDER = { riding: 'elite', mount: {} };

/** Red, and Blue in the next hex facing back. `red` and `blue` change what they are. */
export function pair(book, { red = {}, blue = {}, ...rest }) {
  return stage(book, {
    red: [{ name: 'Red', at: HERE, ...red }],
    blue: [{ name: 'Blue', at: AHEAD, ...blue }],
    ...rest,
  });
}

/** Red strikes Blue, who stands to the right front and faces Red. */
export function blow(book, { blue = {}, target = 'Blue', ...rest }) {
  const fight = pair(book, { blue: { at: RIGHT, facing: 'north-west', ...blue }, ...rest });
  fight.order('Red', {
    course: { kind: 'hold', facing: 0 },
    intents: [{ kind: 'strike', target: fight.id(target) }],
  });
  fight.order('Blue', { course: { kind: 'hold', facing: fight.named('Blue').facing } });
  fight.phases(1);
  return fight;
}

/** Red rides east along its row with `order`, and Blue waits ten hexes on, in the next row unless placed. */
export function pass(book, { gait = 'canter', red = {}, blue = {}, order = STRIKE, ...rest }) {
  const fight = pair(book, {
    red: { gait, ...ELITE_RIDER, ...red },
    blue: { at: [60, 29], ...blue },
    ...rest,
  });
  fight.order('Red', { gait, course: { kind: 'onward' }, ...order });
  return fight;
}

/** Red rides straight at Blue, ten hexes on, with that intent for the horse. */
export function ram(book, kind, { gait = 'canter', blue = {}, intents = [], ...rest }) {
  const fight = pass(book, { gait, blue: { at: [60, 30], ...blue }, order: {}, ...rest });
  const course = { kind: 'charge', target: fight.id('Blue') };
  fight.order('Red', { gait, course, mountIntent: { kind, target: null }, intents });
  return fight;
}

/** A roll's modifiers by label. */
export const termsOf = (roll) => Object.fromEntries(roll.modifiers.map(({ label, value }) => [label, value]));
