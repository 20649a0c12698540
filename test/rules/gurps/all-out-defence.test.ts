import { describe, expect, it } from 'vitest';
import { duel, FAIL, HIT } from './scenes.js';

const evade = { intents: [{ kind: 'evade' }] };

/** Blue, with Dodge 8 and Parry 9, makes an All-Out Defence, and then Red's blow is on target. */
function defending(guard, defence, dice) {
  const fight = duel(
    {},
    {},
    { choices: { 'all-out-defence': [guard], defence }, dice: { Attack: [HIT], ...dice } },
  );
  fight.order('Blue', evade);
  fight.phases(1);
  fight.attack();
  fight.expectScriptUsed();
  return fight;
}

describe('All-Out Defence', () => {
  it.each([
    ['dodge', 'Dodge', 10],
    ['dodge', 'Parry', 9],
    ['parry', 'Dodge', 8],
    ['parry', 'Parry', 11],
  ])('that raises the %s makes %s %i, with no second try', (guard, label, target) => {
    const fight = defending(guard, [label.toLowerCase()], { [label]: [FAIL] });
    expect([...fight.targets('Dodge'), ...fight.targets('Parry')]).toEqual([target]);
  });

  it('or follows a failed defence with a different one', () => {
    const fight = defending('double', ['parry'], { Parry: [FAIL], Dodge: [8] });
    expect([fight.targets('Parry'), fight.targets('Dodge')]).toEqual([[9], [8]]);
    expect(fight.ofType('attack')).toMatchObject([{ result: 'defended' }]);
  });

  it('lets one retreat help both tries', () => {
    const fight = defending('double', ['parry-and-retreat'], { Parry: [FAIL], Dodge: [8] });
    expect([fight.targets('Parry'), fight.targets('Dodge')]).toEqual([[10], [11]]);
    expect(fight.ofType('shove')).toHaveLength(1);
  });

  it.each([
    ['dodge', 3],
    ['parry', 1],
  ])('that raises the %s allows %i of Move 5', (guard, yards) => {
    const fight = duel({}, { at: [60, 20] }, { choices: { 'all-out-defence': [guard] } });
    fight.order('Blue', { ...evade, gait: 'trot', course: { kind: 'onward' } });
    fight.rounds(1);
    expect(fight.ofType('step')).toHaveLength(yards);
  });
});
