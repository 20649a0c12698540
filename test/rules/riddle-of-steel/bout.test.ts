import { describe, expect, test } from 'vitest';
import { netOf } from '../../support/staged.js';
import { offered } from '../questions.js';
import { attacks, duel, pools, strike } from './scenes.js';

describe('two exchanges', () => {
  test('one Combat Pool covers both, the winner attacks next, and the pool refills each round', () => {
    const fight = duel({
      choices: { 'Ann: attack-dice': ['6'], 'Bob: defence-dice': ['7'] },
      dice: { 'Ann: Attack': [2], 'Bob: Parry': [3], 'Bob: Attack': [1], 'Ann: Parry': [1] },
    });
    fight.phases(11);
    expect(attacks(fight)).toEqual(['Ann > Bob: defended', 'Bob > Ann: defended']);
    expect(fight.rolls('Attack').map(netOf)).toEqual([6, 3]);
    expect(pools(fight, 'Parry')).toEqual([
      [7, 6],
      [4, 6],
    ]);
    expect(fight.named('Ann').sheet.spent).toBe(10);
    fight.phases(1);
    expect(fight.named('Ann').sheet.spent).toBe(0);
    fight.expectScriptUsed();

    // The tie left Bob with the initiative, though only Ann is ordered to strike.
    fight.phases(1);
    expect(fight.ofType('attack')[2].figure).toBe(fight.id('Bob'));
  });

  test('two who are both ordered to strike fight two exchanges, not four', () => {
    const fight = duel({
      choices: { 'attack-dice': ['1', '1'], defence: ['parry', 'parry'], 'defence-dice': ['1', '1'] },
      dice: { Attack: [0, 0], Parry: [0, 0] },
    });
    fight.order('Bob', strike(fight.id('Ann')));
    fight.rounds(1);
    expect(attacks(fight)).toHaveLength(2);
  });
});

describe('red and white', () => {
  test('white against white strikes no blow', () => {
    const fight = duel({ choices: { 'red-or-white': ['white', 'white', 'white', 'white'] } });
    fight.rounds(1);
    expect(attacks(fight)).toEqual([]);
    fight.expectScriptUsed();
  });

  test("in red against red the quicker lands first, and its shock comes off the other's dice", () => {
    const fight = duel({
      choices: { 'Bob: red-or-white': ['red'] },
      dice: { 'Ann: Reflex': [1], 'Bob: Reflex': [2], 'Bob: Attack': [1], 'Ann: Attack': [0] },
    });
    fight.phases(1);
    expect(pools(fight, 'Reflex', 'Ann')).toEqual([[4, 6]]);
    expect(attacks(fight)).toEqual(['Bob > Ann: hit', 'Ann > Bob: miss']);
    // ST 4 + 1 + margin 1 - TO 4 is level 2, whose shock is 4.
    expect(pools(fight, 'Attack', 'Ann')).toEqual([[6, 6]]);
    expect(fight.rolls('Parry')).toEqual([]);
  });

  test('a tie goes to the thrust, and between equals both blows land', () => {
    const words = { choices: { 'Bob: red-or-white': ['red'] }, dice: { Reflex: [2, 2], Attack: [6, 6] } };
    const thrust = duel({ ...words, bob: { weapons: ['javelin'] } });
    thrust.phases(1);
    expect(attacks(thrust)).toEqual(['Bob > Ann: hit']);

    const equals = duel(words);
    equals.phases(1);
    expect(['Ann', 'Bob'].map((name) => equals.named(name).summary.vitality)).toEqual(['dead', 'dead']);
  });
});

describe('buying initiative', () => {
  const buying = (will, wit) => {
    const fight = duel({
      ann: { sheet: { per: 3, ag: 6 } },
      choices: { 'Bob: defence': ['buy-initiative'], 'initiative-dice': ['2'], 'Ann: attack-dice': ['all'] },
      dice: { 'Will Power': [will], Wit: [wit], Attack: [0, 0] },
    });
    fight.phases(1);
    return fight;
  };

  test("costs the foe's Perception, and each further die raises the foe's target", () => {
    const fight = buying(2, 1);
    expect(pools(fight, 'Will Power')).toEqual([[4, 5]]);
    expect(pools(fight, 'Wit')).toEqual([[4, 6]]);
    expect(pools(fight, 'Attack', 'Bob')).toEqual([[5, 6]]);
    expect(attacks(fight)).toEqual(['Bob > Ann: miss', 'Ann > Bob: miss']);
  });

  test('a tie favours the attacker', () => {
    expect(attacks(buying(2, 2))).toEqual(['Ann > Bob: miss', 'Bob > Ann: miss']);
  });
});

describe('evasions', () => {
  const evading = (defence, choices = {}, words = {}) => {
    const fight = duel({
      choices: {
        'Bob: defence': [defence],
        'Ann: attack-dice': ['4'],
        'Bob: defence-dice': ['3'],
        ...choices,
      },
      dice: { Attack: [1, 0], 'Partial evade': [2], 'Full evade': [2], 'Duck and weave': [2] },
      ...words,
    });
    fight.phases(1);
    return fight;
  };

  test('a partial evade, at 7, takes the initiative only for 2 dice', () => {
    const paid = evading('partial-evade');
    expect(pools(paid, 'Partial evade', 'Bob')).toEqual([[3, 7]]);
    expect(pools(paid, 'Attack', 'Bob')).toEqual([[5, 6]]);
    expect(attacks(evading('partial-evade', { 'take-initiative': ['no'] }))[1]).toBe('Ann > Bob: miss');
  });

  test('a full evade, at 4, brings a new throw of red and white', () => {
    const fight = evading('full-evade');
    expect(pools(fight, 'Full evade')).toEqual([[3, 4]]);
    expect(fight.questions.filter(({ id }) => id === 'red-or-white')).toHaveLength(4);
  });

  test('a full evade that only ties leaves the attacker the initiative', () => {
    const fight = evading('full-evade', {}, { dice: { Attack: [2, 0], 'Full evade': [2] } });
    expect(attacks(fight)).toEqual(['Ann > Bob: defended', 'Ann > Bob: miss']);
    expect(fight.questions.filter(({ id }) => id === 'red-or-white')).toHaveLength(2);
  });

  test("no full evade follows one's own attack", () => {
    const { questions } = evading('partial-evade');
    const ofAnn = questions.find(({ id, figure }) => id === 'defence' && figure === 'Ann');
    expect(ofAnn.choices.map(({ value }) => value)).toEqual([
      'parry',
      'partial-evade',
      'duck-and-weave',
      'attack',
      'buy-initiative',
    ]);
  });

  test('a duck and weave, at 9, costs the foe half the attack and slips past reach', () => {
    const fight = evading('duck-and-weave', {}, { ann: { weapons: ['spear'] } });
    expect(pools(fight, 'Duck and weave')).toEqual([[3, 9]]);
    expect(pools(fight, 'Attack', 'Bob')).toEqual([[7, 6]]);
    expect(pools(fight, 'Parry', 'Ann')).toEqual([[4, 7]]);
  });
});

test('the shorter weapon pays for reach until it wounds, and then the longer pays', () => {
  const fight = duel({
    bob: { weapons: ['pike'], sheet: { wp: 10 } },
    choices: { 'attack-dice': ['2'], 'defence-dice': ['1', 'all'], defence: ['parry', 'parry'] },
    dice: { Attack: [1, 0], Parry: [0, 0] },
  });
  fight.phases(1);
  // Ann: 10 - 3 for reach - 2. Bob: 10 - 1 - shock 4 - 3 for reach.
  expect(pools(fight, 'Attack').map(([dice]) => dice)).toEqual([2, 5]);
  expect(pools(fight, 'Parry')[1]).toEqual([2, 9]);
});

test('nobody blocks or parries a blow from behind', () => {
  const fight = duel({ bob: { facing: 'east', shield: true } });
  fight.order('Bob', { course: { kind: 'hold', facing: 0 } });
  fight.phases(1);
  expect(offered(fight, 'defence')).toEqual(['partial-evade', 'duck-and-weave', 'full-evade']);
});
