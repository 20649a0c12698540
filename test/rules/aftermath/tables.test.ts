import { describe, expect, test } from 'vitest';
import { ARMOUR } from '../../../src/rules/aftermath/armour.js';
import { ast, cst, effectDie, effectDieName, groupOf } from '../../../src/rules/aftermath/attributes.js';
import { damageThrough } from '../../../src/rules/aftermath/damage.js';
import { landingOf } from '../../../src/rules/aftermath/falls.js';
import { drawOf, longestRange, rangeStep } from '../../../src/rules/aftermath/ranges.js';
import { aftermath } from '../../../src/rules/aftermath/rulebook.js';
import { rowOf } from '../../../src/rules/aftermath/stopping.js';
import { ARMS } from '../../../src/rules/aftermath/weapons.js';
import { stage } from '../../support/staged.js';
import { calculatorOf } from '../calculator.js';

const rule = calculatorOf('aftermath');
const mustered = (unit) =>
  stage(aftermath, { red: [{ name: 'Ann', at: [5, 5], ...unit }], blue: [{ name: 'Bob', at: [50, 5] }] });

test.each([
  [1, 4, 1, '1d3'],
  [5, 14, 2, '1d6'],
  [15, 24, 3, '1d10'],
  [25, 34, 4, '2d6'],
  [35, 44, 5, '2d10'],
  [45, 54, 6, '2d10+1'],
  [55, 64, 7, '2d10+2'],
  [65, 74, 8, '2d10+2'],
])('ratings %i-%i are Group %i and roll %s', (least, most, group, die) => {
  expect([groupOf(least), groupOf(most)]).toEqual([group, group]);
  expect(effectDieName(effectDie(group))).toBe(die);
});

test('an AST is half, rounded down, and a CST a third, to the nearest', () => {
  expect([13, 14, 15].map(ast)).toEqual([6, 7, 7]);
  expect([13, 14, 15, 16].map(cst)).toEqual([4, 5, 5, 5]);
});

describe('sheets', () => {
  test.each(['rouncy', 'dray', 'palfrey', 'courser', 'destrier'])('a %s has the one stat block', (type) => {
    expect(mustered({ mount: { type } }).named("Ann's horse").sheet).toMatchObject({
      ...{ str: 30, dft: 14, spd: 24, hlh: 24, bap: 12, mna: 2, pca: 6 },
      ...{ cda: 2, drt: 60, sf: 12, encCap: 12, mass: 32, av: 3 },
    });
  });

  test.each([
    [
      { wl: 8, str: 15, dft: 15, spd: 14, hlh: 20 },
      { bap: 7, mna: 3, pca: 2, cda: 1, drt: 32, sf: 13 },
    ],
    [
      { wl: 12, str: 16, dft: 15, spd: 14, hlh: 13 },
      { bap: 7, mna: 3, pca: 2, cda: 1, drt: 27, sf: 12 },
    ],
    [
      { skill: 69, riding: 44 },
      { bcs: 13, ridingBcs: 8, wda: 3 },
    ],
  ])('%o gives %o', (sheet, derived) => {
    expect(mustered({ sheet }).named('Ann').sheet).toMatchObject(derived);
  });

  test('Mass is bulk and gear, rounded', () => {
    const knight = { weapons: ['lance', 'sword'], shield: true };
    const massOf = (unit) => mustered({ ...knight, ...unit }).named('Ann').sheet.mass;
    expect(massOf({ armour: 'mail' })).toBe(11);
    expect(massOf({ armour: 'plate', weapons: ['lance'] })).toBe(12);
    expect(massOf({ armour: 'plate' })).toBe(13);
  });
});

test('equipment', () => {
  const rows = Object.entries(ARMS).map(([name, arm]) => [name, ...Object.values(arm)].join(' '));
  expect(rows).toEqual([
    'dagger 1.2 lethal short 1 1 0.2',
    'sword 1.7 lethal average 1 3 1',
    'sabre 1.5 lethal average 1 2 0.8',
    'mace 1.7 crushing average 1 3 1',
    'axe 1.8 lethal average 1.5 3 1.3',
    'spear 1.7 lethal long 1.5 2 1.3',
    'long-spear 1.8 lethal extra-long 2 3 1.8',
    'lance 2 lethal extra-long 1 3 2',
    'pike 2 lethal extra-long 2 3 2.5',
    'javelin 1.5 lethal average 1 2 1.8',
  ]);
  expect(Object.values(ARMOUR).map(({ av, enc }) => [av, enc])).toEqual([
    [0, 0],
    [2, 0.8],
    [3, 1.2],
    [6, 4],
    [9, 5.5],
  ]);
});

test('the stopping rows are 2-5, 6-10 and 11 or more', () => {
  expect([-9, 1, 2, 5, 6, 10, 11].map(rowOf).join(' ')).toBe(
    'none none pushed pushed staggered staggered felled',
  );
});

test('damage rounds halves up before armour', () => {
  expect([damageThrough(5, 1.7, 0), damageThrough(15, 1.7, 6), damageThrough(1, 1.7, 9)]).toEqual([9, 20, 0]);
});

test('a short fall with Health 20', () => {
  expect([7, 8, 10, 11, 19, 20].map((face) => landingOf(face, 20)).join(' ')).toBe(
    'unhurt shaken shaken hurt hurt unconscious',
  );
});

describe('missiles', () => {
  const steps = (weapon, strength, ranges) =>
    ranges.map((metres) => rangeStep(weapon, strength, metres)).map((step) => step && [step.bcs, step.group]);

  test('a short bow at Strength Group 3', () => {
    expect(steps('short-bow', 15, [5, 6, 12, 13, 60, 61, 120, 121])).toEqual([
      [1, 1],
      [0, 0],
      [0, 0],
      [-1, -1],
      [-1, -1],
      [-2, -2],
      [-2, -2],
      null,
    ]);
  });

  test('a crossbow has its own Strength', () => {
    expect(steps('crossbow', 5, [10, 11, 84, 85])).toEqual([
      [1, 1],
      [0, 0],
      [0, 0],
      [-1, -1],
    ]);
    expect(drawOf('crossbow', 15)).toEqual({ bcs: -3, reload: 3 });
  });

  test('a throw at Strength 18', () => {
    expect(steps('javelin', 18, [2, 6, 9, 18, 36, 37])).toEqual([
      [1, 1],
      [0, 0],
      [-1, -1],
      [-2, -1],
      [-4, -2],
      null,
    ]);
  });

  test('a pull of two, three and four times the Group', () => {
    expect(drawOf('short-bow', 15)).toEqual({ bcs: 0, reload: 0 });
    expect(drawOf('longbow', 25)).toEqual({ bcs: -2, reload: 1 });
    expect(drawOf('longbow', 10)).toBeNull();
    expect(longestRange('longbow', 10)).toBe(0);
  });
});

describe('the calculator', () => {
  test.each([
    ['walk', 0.5, 0.344, 0.153, 0.003, 0.023],
    ['trot', 0.011, 0.144, 0.442, 0.403, 0.095],
    ['canter', 0, 0, 0, 1, 0.255],
    ['gallop', 0, 0, 0, 1, 0.415],
    ['halt', 1, 0, 0, 0, 0],
  ])('a bash at a %s against Mass 8 and a d10', (gait, ...chances) => {
    const { none, pushed, staggered, felled, hoofDamage } = rule('bash', { gait, mass: 8, strength: 15 });
    expect([none, pushed, staggered, felled, hoofDamage]).toEqual(
      chances.map((chance) => expect.closeTo(chance, 3)),
    );
  });

  test.each([
    ['walk', 0, 0],
    ['trot', 0.2, 0.08],
    ['canter', 0.4, 0.16],
    ['gallop', 0.6, 0.24],
  ])('slipping at a %s', (gait, slip, fall) => {
    expect(rule('slip', { gait, speed: 24 })).toMatchObject({ slip, fall: expect.closeTo(fall) });
  });

  test('a certainty is exactly 1', () => {
    expect(rule('bash', { gait: 'gallop', mass: 1, strength: 1 }).felled).toBe(1);
    expect(rule('bash', { gait: 'gallop', mass: 100, strength: 74 }).none).toBe(1);
  });

  test('averaging rounds down and never raises a skill', () => {
    expect(rule('mounted-skill', { skill: 13, riding: 10 }).bcs).toBe(11);
    expect(rule('mounted-skill', { skill: 13, riding: 18 }).bcs).toBe(13);
  });

  test('a grappler too heavy to lose unseats with every leg that they take', () => {
    const grab = 0.05 + 0.3 * 0.27;
    expect(rule('unseat', { deftness: 15, mass: 40, riderMass: 5 })).toMatchObject({
      grab: expect.closeTo(grab, 9),
      unseated: expect.closeTo(grab, 9),
      grapplerFalls: expect.closeTo(0.05 + 0.6 * 0.65, 9),
    });
  });

  test('a man acts on 6, 4 and 2, and a horse on 7 and 1', () => {
    expect(rule('actions', { deftness: 15, speed: 14 }).phases).toEqual([6, 4, 2]);
    expect(rule('actions', { deftness: 14, speed: 24 }).phases).toEqual([7, 1]);
  });

  test('no Speed costs a figure an action', () => {
    for (let speed = 6; speed <= 74; speed++)
      expect(rule('actions', { deftness: 15, speed }).phases).toHaveLength(3);
  });
});
