import { gurps } from '../../../src/rules/gurps/rulebook.js';
import { netOf, stage } from '../../support/staged.js';

export const HIT = 8;
export const FAIL = 16;

/** Red against Blue, side by side unless placed, with a distant Reserve so that one fall ends nothing. */
export function duel(red, blue, rest = {}) {
  const fight = stage(gurps, {
    red: [{ name: 'Red', at: [20, 20], ...red }],
    blue: [
      { name: 'Blue', at: [21, 20], ...blue },
      { name: 'Reserve', at: [190, 55] },
    ],
    ...rest,
  });
  return {
    ...fight,
    sheet: (name) => fight.named(name).sheet,
    /** Orders Red to attack, and plays until it has. */
    attack(kind = 'strike', target = 'Blue', order = {}) {
      fight.order('Red', { intents: [{ kind, target: fight.id(target) }], ...order });
      fight.until(() => fight.ofType('attack').length > 0);
    },
    /** Orders Red's horse straight at Blue. */
    slam(gait, kind = 'bash', intents = []) {
      const target = fight.id('Blue');
      fight.order('Red', {
        gait,
        course: { kind: 'charge', target },
        mountIntent: { kind, target },
        intents,
      });
    },
    /** What each roll of that name had to beat. */
    targets: (label, name?) => fight.rolls(label, name).map(netOf),
  };
}
