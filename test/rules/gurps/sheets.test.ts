import { describe, expect, it } from 'vitest';
import { commandEveryone } from '../../../src/ai/commander.js';
import { gurps } from '../../../src/rules/gurps/rulebook.js';
import { duel } from './scenes.js';

const extreme = (schema, end) =>
  Object.fromEntries(Object.entries(schema.shape).map(([key, field]) => [key, field.unwrap()[end]]));

describe('GURPS sheets', () => {
  it('weighs a knight down with arms and armour', () => {
    const { sheet } = duel(
      { skill: 'veteran', armour: 'plate', shield: true, weapons: ['lance', 'sword'] },
      {},
    );
    expect(sheet('Red')).toMatchObject({ hp: 12, speed: 6, encumbrance: 2, move: 3, dodge: 7 });
  });

  it("works out the rest from a character's own numbers", () => {
    const { sheet } = duel({ sheet: { st: 15, dx: 14, ht: 13, combatReflexes: 1 } }, {});
    expect(sheet('Red')).toMatchObject({ hp: 15, speed: 6.75, move: 6, dodge: 10 });
  });

  it('wounds a figure to a condition, and heals it again', () => {
    const { battle, named } = duel({ condition: 0.5 }, {});
    const red = named('Red');
    expect(red.summary.condition).toBeCloseTo(0.5, 1);
    const after = (condition) => (battle.amend(red, gurps.woundedTo(red, condition)), red.summary);
    expect([after(0).vitality, after(1)]).toEqual(['down', { vitality: 'able', condition: 1, tags: [] }]);
  });

  it.each([
    ['minValue', 'maxValue'],
    ['maxValue', 'minValue'],
    ['maxValue', 'maxValue'],
    ['minValue', 'minValue'],
  ])('fights with every number of the rider at its %s and of the horse at its %s', (person, horse) => {
    const sheet = extreme(gurps.sheets.person, person);
    const mount = { sheet: extreme(gurps.sheets.horse, horse) };
    const options = { 'mount-encumbrance': true, 'hit-locations': true, 'blunt-lances': true };
    const fight = duel(
      { at: [12, 20], gait: 'gallop', weapons: ['lance', 'mace'], sheet, mount },
      { weapons: ['pike', 'axe'] },
      { options },
    );
    for (let phase = 0; phase < 240 && !fight.battle.state.outcome; phase++) {
      commandEveryone(fight.battle);
      fight.phases(1);
    }
    expect(fight.ofType('attack').length).toBeGreaterThan(0);
    expect(JSON.parse(JSON.stringify(fight.events))).toEqual(fight.events);
  });
});
