import { expect, test } from 'vitest';
import { csvOf } from '../../../src/odds/batch/csv.js';
import { runOdds } from '../../../src/odds/batch/run-odds.js';
import { SKIRMISH } from './support.js';

const linesWith = (set) => csvOf(runOdds(SKIRMISH, { runs: 1, set }).results);

test.each([
  ['=1+1', `'=1+1`],
  ['+Levy', `'+Levy`],
  ['-2', `'-2`],
  ['@SUM(A1)', `'@SUM(A1)`],
  ['=A1,"x"', `"'=A1,""x"""`],
  ['a;=1', `"a;=1"`],
  ['Ælfred', 'Ælfred'],
])('the name %s stays text', (name, cell) => {
  const lines = linesWith({ 'sides.0.name': name, 'sides.0.units.0.name': name, seed: name });
  expect(lines[1]).toContain(`,${cell},1,1,side,${cell},,`);
  expect(lines[3]).toContain(`,person,${cell},${cell},`);
});

test('figures stand under their headings, and a negative one stays a number', () => {
  const [result] = runOdds(SKIRMISH, { runs: 10, set: { 'sides.0.units.0.condition': 0.01 } }).results;
  const [head, riders] = csvOf([result]).map((line) => line.split(','));
  const row = Object.fromEntries(head.map((column, index) => [column, riders[index]]));
  expect(riders).toHaveLength(head.length);
  expect(Number(row.wins)).toBe(result.wins.Riders);
  expect(Number(row.winHigh)).toBeCloseTo(result.sides[0].winRate.high, 5);
  expect(Number(row.differenceLow)).toBeLessThan(0);
});
