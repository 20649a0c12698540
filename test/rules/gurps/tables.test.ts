import { describe, expect, it } from 'vitest';
import { basicDamage, diceText } from '../../../src/rules/gurps/damage.js';
import { encumberedMove, encumbranceLevel } from '../../../src/rules/gurps/encumbrance.js';
import { chanceToPass, degreeOf } from '../../../src/rules/gurps/success-roll.js';
import { ARMS, MISSILES, TWO_HANDED } from '../../../src/rules/gurps/weapons.js';
import { calculatorOf } from '../calculator.js';
import { duel } from './scenes.js';

const rule = calculatorOf('gurps');
const from = (first, count) => Array.from({ length: count }, (_, index) => first + index);

describe('GURPS tables', () => {
  it('gives thrust and swing for ST 8 to 25', () => {
    const column = (motion) =>
      from(8, 18)
        .map((st) => diceText(basicDamage(st, motion)))
        .join(' ');
    expect(column('thrust')).toBe(
      '1d-3 1d-2 1d-2 1d-1 1d-1 1d 1d 1d+1 1d+1 1d+2 1d+2 2d-1 2d-1 2d 2d 2d+1 2d+1 2d+2',
    );
    expect(column('swing')).toBe(
      '1d-2 1d-1 1d 1d+1 1d+2 2d-1 2d 2d+1 2d+2 3d-1 3d 3d+1 3d+2 4d-1 4d 4d+1 4d+2 5d-1',
    );
  });

  it('reads the Speed/Range table up to the next column', () => {
    [2, 3, 5, 7, 10, 15, 20, 30, 50, 70, 100, 150, 200, 300].forEach((yards, column) => {
      expect(rule('range', { yards }).modifier).toBe(0 - column);
      expect(rule('range', { yards: yards + 1 }).modifier).toBe(-1 - column);
    });
  });

  it.each([
    [4, 3, 'critical-success'],
    [5, 14, 'success'],
    [5, 15, 'critical-success'],
    [6, 15, 'success'],
    [6, 16, 'critical-success'],
    [16, 20, 'success'],
    [17, 16, 'failure'],
    [17, 15, 'critical-failure'],
    [18, 20, 'critical-failure'],
    [14, 5, 'failure'],
    [15, 5, 'critical-failure'],
  ])('reads %i against %i as %s', (total, skill, degree) => expect(degreeOf(total, skill)).toBe(degree));

  it('gives chances that agree with counting all 216 throws', () => {
    const totals = from(0, 216).map((n) => 3 + (n % 6) + (Math.floor(n / 6) % 6) + Math.floor(n / 36));
    for (const skill of from(-2, 24)) {
      const ways = totals.filter((total) => degreeOf(total, skill).endsWith('success')).length;
      expect(chanceToPass(skill, true)).toBe(ways / 216);
    }
    expect(chanceToPass(2)).toBe(0);
  });

  it('rounds collisions to the nearest die, and lances down', () => {
    const collisions = [25, 26, 50, 51, 99, 100, 149, 150].map((speed) =>
      diceText(rule('collision', { hitPoints: 1, speed })),
    );
    expect(collisions).toEqual(['1d-3', '1d-2', '1d-2', '1d-1', '1d-1', '1d', '1d', '2d']);
    expect(diceText(rule('lance', { strength: 25, speed: 8 }))).toBe('2d+3');
    expect(diceText(rule('lance', { strength: 24, speed: 8 }))).toBe('1d+3');
    expect(from(1, 5).map((yards) => rule('fall', { hitPoints: 50, yards }).dice)).toEqual([5, 7, 8, 9, 10]);
  });

  it.each([
    ['crushing', 9, 4, false, 5],
    ['cutting', 9, 4, false, 7],
    ['impaling', 9, 4, false, 10],
    ['crushing', 10, 10, true, 2],
    ['cutting', 10, 10, true, 1],
    ['crushing', 10, 10, false, 0],
  ])('turns %s %i against DR %i (flexible: %s) into %i injury', (type, damage, dr, flexible, injury) =>
    expect(rule('injury', { type, damage, dr, flexible }).injury).toBe(injury),
  );

  it('has the Loss of Control table', () => {
    expect(
      from(2, 11)
        .map((roll) => rule('loss-of-control', { roll }).result)
        .join(' '),
    ).toBe(
      'thrown slips-off drops-weapon bolts-toward spent spent fractious fractious bolts-away girth-slips mount-falls',
    );
    expect(rule('loss-of-control', { roll: 11, saddle: false }).result).toBe('slips-off');
  });

  it('has the encumbrance table', () => {
    const levels = [20, 21, 40, 41, 60, 61, 120, 121].map((pounds) => encumbranceLevel(10, pounds));
    expect(levels).toEqual([0, 1, 1, 2, 2, 3, 3, 4]);
    expect(from(0, 5).map((level) => encumberedMove(10, level))).toEqual([10, 8, 6, 4, 2]);
  });

  it('has the weapon tables', () => {
    const row = ([name, { modes, reach, parry, unbalanced, st, lb }]) =>
      [
        name,
        ...modes.map(({ motion, adds, type }) => `${motion} ${adds} ${type}`),
        reach.join('-'),
        `${parry}${unbalanced ? 'U' : ''}`,
        st,
        lb,
      ].join(', ');
    expect([...Object.entries(ARMS), ...Object.entries(TWO_HANDED)].map(row)).toEqual([
      'dagger, thrust -1 impaling, 1-1, -1, 5, 0.25',
      'sword, swing 1 cutting, thrust 2 impaling, 1-1, 0, 10, 3',
      'sabre, swing 1 cutting, thrust 1 impaling, 1-1, 0, 10, 3',
      'mace, swing 3 crushing, 1-1, 0U, 12, 5',
      'axe, swing 2 cutting, 1-1, 0U, 11, 4',
      'spear, thrust 2 impaling, 1-1, 0, 9, 4',
      'long-spear, thrust 2 impaling, 2-3, 0U, 10, 5',
      'lance, thrust 3 impaling, 4-4, null, 12, 6',
      'pike, thrust 3 impaling, 4-5, 0U, 12, 13',
      'javelin, thrust 1 impaling, 1-1, 0, 6, 2',
      'spear, thrust 3 impaling, 1-2, 0, 9, 4',
      'long-spear, thrust 3 impaling, 2-3, 0, 10, 5',
      'pike, thrust 3 impaling, 4-5, 0U, 12, 13',
    ]);
    expect(
      Object.entries(MISSILES).map(([name, cells]) => [name, ...Object.values(cells)].join(' ')),
    ).toEqual([
      'javelin 1 3 1.5 2.5 0 6 -4 2',
      'spear 3 2 1 1.5 0 9 -6 4',
      'short-bow 0 1 10 15 2 7 -6 2',
      'longbow 2 3 15 20 2 11 -8 3',
      'composite-bow 3 3 20 25 2 10 -7 4',
      'crossbow 4 4 20 25 4 7 -6 6',
    ]);
  });

  it.each([
    ['rouncy', [21, 9, 11, 10, 5, 8, 9], [2, 3, 6, 12]],
    ['dray', [25, 9, 12, 10, 5.25, 8, 9], [2, 3, 6, 12]],
    ['palfrey', [21, 9, 11, 10, 5, 8, 9], [2, 4, 8, 16]],
    ['courser', [22, 9, 11, 11, 5, 9, 10], [2, 4, 8, 16]],
    ['destrier', [24, 9, 12, 11, 5.25, 9, 12], [2, 4, 7, 14]],
  ])('gives a %s its statistics and paces', (type, statistics, paces) => {
    const { battle, named } = duel({ mount: { type } }, {});
    const horse = named("Red's horse");
    expect(['st', 'dx', 'ht', 'will', 'speed', 'dodge', 'brawling'].map((key) => horse.sheet[key])).toEqual(
      statistics,
    );
    expect(['walk', 'trot', 'canter', 'gallop'].map((gait) => battle.book.pace(battle, horse, gait))).toEqual(
      paces,
    );
  });

  it.each([
    ['none', 0, 0],
    ['padded', 1, 1],
    ['leather', 2, 2],
    ['mail', 4, 2],
    ['plate', 6, 6],
  ])('gives %s DR %i, and %i against crushing', (armour, dr, crushingDr) =>
    expect(duel({ armour }, {}).sheet('Red')).toMatchObject({ dr, crushingDr }),
  );
});
