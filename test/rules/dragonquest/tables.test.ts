import { describe, expect, test } from 'vitest';
import { describeInjury, injuryFor } from '../../../src/rules/dragonquest/grievous.js';
import { levelOf } from '../../../src/rules/dragonquest/levels.js';
import { fatigueFor, tmrFor } from '../../../src/rules/dragonquest/people.js';
import { dragonquest } from '../../../src/rules/dragonquest/rulebook.js';
import { agOf, protOf } from '../../../src/rules/dragonquest/sheet.js';
import { ARMS } from '../../../src/rules/dragonquest/weapons.js';
import { calculatorOf } from '../calculator.js';
import { pair } from './scenes.js';

const rule = calculatorOf('dragonquest');
const ROLL = { n: 'none', r: 'round', a: 'action' };

/** Each line is a rank, then a cell for each Combat Level from 3 down: penalties and the roll, or `x` for a ban. */
function cells(table) {
  return table
    .trim()
    .split('\n')
    .flatMap((line) => {
      const [rank, ...row] = line.trim().split(/\s+/);
      return row.map((cell, column) => {
        const [strike, defence] = (cell.match(/\d+/g) ?? []).map((penalty) => 0 - Number(penalty));
        const expected =
          cell === 'x' ? { allowed: false } : { allowed: true, strike, roll: ROLL[cell.at(-1)] };
        return { rank: Number(rank), level: 3 - column, expected, defence };
      });
    });
}

describe('the mounted tables', () => {
  const MELEE = cells(`
    9  0/0n   5/0r   5/3r   10/5a
    8  0/0n   5/0r   5/3r   10/5a
    7  5/0r   10/3a  15/6a  25/10a
    6  10/0r  15/3a  20/6a  30/12a
    5  15/3a  20/6a  25/9a  x
    4  20/6a  25/9a  30/12a x
    3  25/9a  30/12a 35/15a x
    2  30/12a 35/15a 40/18a x
    1  35/15a 40/18a 45/21a x
    0  50/20a 60/25a 75/30a x`);
  const IN_PLACE = cells(`
    8  0n  0n  5r  10r
    7  5r  5r  10r 15a
    6  10r 10r 15r 20a
    5  15r 15r 20a 25a
    4  20a 20a 25a x
    3  25a 25a 30a x
    2  30a 30a 35a x
    1  35a 35a 40a x
    0  45a 45a 55a x`);
  const MOVING = cells(`
    8  0n  5r  10r 20a
    7  5r  10a 15a 25a
    6  10a 15a 20a 30a
    5  15a 20a 25a 35a
    4  x x x x
    3  x x x x
    2  x x x x
    1  x x x x
    0  x x x x`);

  test('melee, against riders and against foot', () => {
    for (const { rank, level, expected, defence } of MELEE) {
      expect(rule('melee', { rank, level }), `${rank}/${level}`).toMatchObject(expected);
      if (!expected.allowed) continue;
      expect(rule('melee', { rank, level }).defence).toBe(defence);
      expect(rule('melee', { rank, level, against: 'foot' })).toMatchObject({
        strike: expected.strike + 10,
        defence: defence + 5,
      });
    }
  });

  test('a rider barred from melee defends at 6 worse than on Combat Level 1', () => {
    const defences = [0, 1, 2, 3, 4, 5].map((rank) => rule('melee', { rank, level: 0 }).defence);
    expect(defences).toEqual([-36, -27, -24, -21, -18, -15]);
  });

  test('shooting in place, one Combat Level better when not under fire', () => {
    for (const { rank, level, expected } of IN_PLACE) {
      expect(rule('ranged', { rank, level, underFire: true }), `${rank}/${level}`).toMatchObject(expected);
      if (level > 0) expect(rule('ranged', { rank, level: level - 1 })).toMatchObject(expected);
    }
  });

  test('shooting on the move, under fire or not', () => {
    for (const { rank, level, expected } of MOVING)
      for (const underFire of [true, false])
        expect(rule('ranged', { rank, level, underFire, gait: 'walk' }), `${rank}/${level}`).toMatchObject(
          expected,
        );
  });

  test.each([
    [{ targetGait: 'halt' }, 10],
    [{ targetGait: 'halt', targetMounted: true }, 10],
    [{ targetGait: 'walk' }, 0],
    [{ targetGait: 'trot' }, -10],
    [{ targetGait: 'canter' }, -20],
    [{ targetGait: 'gallop' }, -30],
    [{ targetDodging: true }, -20],
    [{ targetMounted: true }, -10],
    [{ gait: 'walk' }, 0],
    [{ gait: 'trot' }, -10],
    [{ gait: 'canter' }, -30],
    [{ gait: 'gallop' }, -60],
    [{ backwards: true }, -10],
  ])('movement %o gives %i', (inputs, strike) => {
    expect(rule('ranged', { rank: 8, level: 3, ...inputs }).strike).toBe(strike);
  });
});

test('the seven levels change at their bounds', () => {
  expect([-25, -24, 5, 6, 75, 76, 90, 91, 110, 111, 175, 176].map(levelOf)).toEqual([
    'blunder',
    ...['absolute-failure', 'failure', 'partial-success', 'near-success', 'success'].flatMap((level) => [
      level,
      level,
    ]),
    'absolute-success',
  ]);
});

test('the chance of a fall, with every stat at 15', () => {
  const falls = (pattern) =>
    [0, 2, 4, 6, 8].map((rank) => Math.round(100 * rule('horsemanship', { rank, pattern }).fall));
  expect(falls('classic')).toEqual([27, 20, 13, 6, 3]);
  expect(falls('blue-mountain')).toEqual([33, 29, 24, 20, 16]);
});

test.each([
  [68, false, 10, 3],
  [70, false, 11, 4],
  [1, false, 1, 0],
  [0, false, 0, 0],
  [200, false, 20, 7],
  [70, true, 14, 7],
])(
  'a Strike Chance of %i (aimed: %s) tells on %i and may be grievous on %i',
  (strikeChance, aimed, endurance, grievous) => {
    expect(rule('telling-blows', { strikeChance, aimed })).toMatchObject({
      enduranceUpTo: endurance,
      grievousUpTo: grievous,
    });
  },
);

test('TMR follows AG, and Fatigue follows Endurance', () => {
  expect([3, 4, 5, 8, 9, 12, 13, 17, 18, 21, 22, 25, 26, 27].map(tmrFor)).toEqual([
    2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8,
  ]);
  expect([5, 7, 8, 10, 11, 13, 14, 16, 17, 19, 20, 22, 23, 25].map(fatigueFor)).toEqual([
    17, 17, 18, 18, 19, 19, 20, 20, 21, 21, 22, 22, 23, 23,
  ]);
});

test.each([
  ['dagger', '40 0 A 7 10 9'],
  ['sword', '55 4 B 15 15 6'],
  ['sabre', '60 3 B 14 15 7'],
  ['mace', '50 4 C 16 9 5'],
  ['axe', '60 4 B 14 14 7'],
  ['spear', '50 3 A 15 14 5 6'],
  ['lance', '45 6 A 16 12 5'],
  ['pike', '45 5 A 18 16 5'],
  ['javelin', '45 2 A 12 15 10 12'],
  ['short-bow', '45 2 A 14 15 8 60'],
  ['composite-bow', '55 4 A 17 15 8 225'],
  ['longbow', '55 4 A 16 15 8 180'],
  ['crossbow', '60 3 A 14 14 5 80'],
])('the %s has base, damage, class, PS, MD, Rank and range %s', (weapon, numbers) => {
  const arm = ARMS[weapon];
  const row = [arm.base, arm.damage, arm.class, arm.minPs, arm.minMd, arm.maxRank, arm.range || ''];
  expect(row.join(' ').trim()).toBe(numbers);
});

test.each([
  ['none', 0, 16],
  ['padded', 1, 16],
  ['leather', 4, 15],
  ['mail', 6, 14],
  ['plate', 7, 14],
])('%s armour gives PROT %i and leaves AG %i', (armour, prot, ag) => {
  const red = pair(dragonquest, { red: { armour } }).named('Red');
  expect([protOf(red), agOf(red)]).toEqual([prot, ag]);
});

test.each([
  ['rouncy', 12, -10],
  ['dray', 10, -5],
  ['palfrey', 13, 15],
  ['courser', 12, -5],
  ['destrier', 10, -5],
])('a %s covers 1 to 4 times its TMR of %i in a pulse', (type, tmr, ridingModifier) => {
  ['walk', 'trot', 'canter', 'gallop'].forEach((gait, index) => {
    const fight = pair(dragonquest, { red: { gait, mount: { type } }, blue: { at: [0, 0] } });
    fight.rounds(1);
    expect(fight.ofType('step')).toHaveLength((index + 1) * tmr);
    expect(fight.named("Red's horse").sheet.ridingModifier).toBe(ridingModifier);
  });
});

test('every grievous injury, and the rolls that each class of weapon can give', () => {
  const rows = `1 5 1 bleeds-en|6 10 2 shield-arm|11 11 0 dead|12 13 3 stunned|14 18 3 bleeds-en|19 25 2 lame|26 30 2 weapon-arm bleeds|31 34 0|35 40 4 bleeds|41 50 2 bleeds|51 52 4 cannot-stand|53 60 2 weapon-arm|61 67 2 shield-arm|68 69 4 may-die|70 80 4 clumsy|81 84 2 bleeds|85 89 2 drops-weapon|90 94 5 cannot-stand|95 100 8 unconscious`;
  for (const [from, to, en, ...effects] of rows.split('|').map((row) => row.split(' '))) {
    for (let roll = Number(from); roll <= Number(to); roll++) {
      const classes = ['A', 'B', 'C'].filter((each) => injuryFor(roll, each));
      expect(classes.join('')).toBe(roll <= 20 ? 'A' : roll < 70 ? 'B' : roll <= 80 ? 'BC' : 'C');
      expect(injuryFor(roll, classes[0])).toMatchObject({ en: Number(en), effects });
    }
  }
  expect(describeInjury(injuryFor(26, 'B'))).toBe('a useless weapon arm and bleeding, for 2 more Endurance');
  expect(rule('grievous', { roll: 26, blow: 'piercing' }).injury).toBe('none');
});
