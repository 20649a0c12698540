import { describe, expect, test } from 'vitest';
import { GAITS } from '../../../src/engine/words.js';
import { ARMOUR, SHIELDS } from '../../../src/rules/riddle-of-steel/armour.js';
import { HORSES } from '../../../src/rules/riddle-of-steel/horses.js';
import { pace } from '../../../src/rules/riddle-of-steel/movement.js';
import { ARMS, MISSILES } from '../../../src/rules/riddle-of-steel/weapons.js';
import { woundOf } from '../../../src/rules/riddle-of-steel/wound-table.js';
import { calculatorOf } from '../calculator.js';
import { duel } from './scenes.js';

const rowsOf = (table) =>
  Object.fromEntries(Object.entries(table).map(([key, row]) => [key, Object.values(row)]));
const rule = calculatorOf('riddle-of-steel');

test('melee weapons', () => {
  expect(rowsOf(ARMS)).toMatchObject({
    dagger: [1, 7, 7, 1, 'thrust'],
    sword: [3, 6, 6, 1, 'cut'],
    sabre: [3, 6, 6, 2, 'cut'],
    mace: [2, 6, 7, 1, 'blunt'],
    axe: [3, 7, 8, 2, 'cut'],
    spear: [4, 7, 7, 2, 'thrust'],
    'long-spear': [5, 7, 8, 2, 'thrust'],
    lance: [6, 7, null, 2, 'thrust'],
    pike: [6, 8, 9, 2, 'thrust'],
  });
});

test('missiles', () => {
  expect(rowsOf(MISSILES)).toMatchObject({
    javelin: [1, 7, 4, 1, true],
    'short-bow': [2, 6, 10, 5, false],
    longbow: [3, 7, 20, 7, false],
    crossbow: [6, 5, 10, 6, false],
  });
});

test('armour and shields', () => {
  expect(rowsOf(ARMOUR)).toEqual({
    none: [0, 0],
    padded: [1, 0],
    leather: [2, 0],
    mail: [4, 1],
    plate: [5, 2],
  });
  expect(rowsOf(SHIELDS)).toEqual({
    hand: [7, 9, 0],
    small: [6, 8, 0],
    medium: [5, 7, 0.5],
    large: [5, 6, 0.5],
  });
});

test('horses', () => {
  expect(rowsOf(HORSES)).toEqual({
    rouncy: [7, 6, 6, 5, 3, 4, 6, 5, 22],
    dray: [9, 6, 6, 5, 3, 4, 6, 5, 16],
    palfrey: [7, 6, 6, 5, 3, 4, 6, 5, 24],
    courser: [8, 6, 7, 6, 4, 5, 7, 7, 24],
    destrier: [9, 7, 6, 6, 5, 5, 8, 8, 20],
  });
  expect(GAITS.map((gait) => pace({ kind: 'horse', sheet: HORSES.rouncy }, gait))).toEqual([0, 4, 7, 15, 22]);
});

test('wounds, at Will Power 1, as level, shock, pain and blood loss', () => {
  const column = (table) => [1, 2, 3, 4, 5].map((level) => Object.values(woundOf(table, level, 1)).join(' '));
  expect(column('weapon')).toEqual(['1 3 3 0', '2 4 4 1', '3 6 6 3', '4 8 8 5', '5 10 10 8']);
  expect(column('generic')).toEqual(['1 2 4 0', '2 5 7 0', '3 8 11 0', '4 11 15 0', '5 all 19 0']);
  expect(woundOf('weapon', 1, 6)).toMatchObject({ shock: 0, pain: 0 });
});

test('derived values round down', () => {
  const { sheet } = duel({ ann: { sheet: { st: 6, ag: 5, en: 4, wit: 8, per: 2, proficiency: 7 } } }).named(
    'Ann',
  );
  expect(sheet).toMatchObject({ reflex: 6, aim: 3, kd: 5, move: 7, cp: 13 });
});

describe('the calculator', () => {
  test.each([
    ['lance', 'spear', true, 'charger', true],
    ['lance', 'long-spear', false, 'none', false],
    ['long-spear', 'pike', true, 'none', false],
    ['sabre', 'pike', true, 'defender', false],
    ['sabre', 'pike', false, 'none', false],
    ['sabre', 'spear', true, 'none', false],
  ])('%s against %s, set: %s', (chargerWeapon, defenderWeapon, defenderSet, privileged, horseScreened) => {
    expect(rule('privilege', { chargerWeapon, defenderWeapon, defenderSet })).toMatchObject({
      privileged,
      horseScreened,
    });
  });

  test('works out each of its other rules', () => {
    expect(rule('defences', { from: 'shield-side' })).toMatchObject({ block: true, parry: false });
    expect(rule('pass', { agility: 2, ride: 6 })).toMatchObject({
      oneExchange: expect.closeTo(0.75),
      twoExchanges: expect.closeTo(0.24),
      falls: expect.closeTo(0.01, 6),
    });
    expect(rule('exchange', { attackDice: 1, atn: 6, defenceDice: 1, dtn: 7 })).toMatchObject({
      hit: expect.closeTo(0.3),
      tie: expect.closeTo(0.5),
      defended: expect.closeTo(0.2),
    });
    expect(
      rule('exchange', { attackDice: 1, atn: 15, defenceDice: 30, dtn: 2 }).defended,
    ).toBeLessThanOrEqual(1);
    expect(
      [false, true].map((movingHorse) => rule('shot', { weapon: 'longbow', movingHorse }).allowed),
    ).toEqual([true, false]);
    expect(rule('reach', { weapon: 'dagger', against: 'spear' }).cost).toBe(3);
    expect(rule('wound', { weapon: 'lance', horseStrength: 9, margin: 1, armourValue: 5 })).toMatchObject({
      level: 3,
      shock: 6,
      pain: 3,
      bloodLoss: 3,
      knockdownTn: 2,
    });
    expect(rule('fall', { gait: 'canter', successes: 1 })).toMatchObject({ level: 1, shock: 2, pain: 1 });
    expect(rule('shot', { yards: 51, aim: 4, movingHorse: true })).toMatchObject({
      allowed: false,
      dice: 8,
      atn: 11,
    });
  });
});
