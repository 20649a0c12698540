import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as tiltyard from '../../src/index.js';

const AsyncFunction = (async () => undefined).constructor;
const page = readFileSync('docs/library.md', 'utf8');
const examples = page
  .split(/^## /m)
  .flatMap((section) =>
    [...section.matchAll(/```js\n(.*?)```/gs)].map(([, code]) => [section.split('\n')[0], code]),
  );

const PRINTS = {
  'Fight a battle': /^(Riders|Levy|Nobody) after \d+ rounds and \d+ charges$/,
  'Step through one': /^Chance to hit: \d+%.*\nRoll open-ended d100 for Lancer.*\nThe battle is over: \w+/s,
  // Strength 25 at 8 yards a second is 25 × 8 / 100 dice.
  'Work out a rule': /^The lance deals 2d\+3$/,
};

test('the page has its examples', () => {
  expect(examples.map(([heading]) => heading)).toEqual(expect.arrayContaining(Object.keys(PRINTS)));
});

test.each(examples)('the example under "%s" runs', async (heading, code) => {
  const printed = [];
  const body = code.replace(/^import (\{.*?\}) from 'tiltyard';/s, 'const $1 = tiltyard;');
  await AsyncFunction(
    'tiltyard',
    'console',
    body,
  )(tiltyard, { log: (...words) => printed.push(words.join(' ')) });
  expect(printed.join('\n')).toMatch(PRINTS[heading] ?? /\S/);
});

test('the page names all that the package exports', () => {
  const types = [...readFileSync('src/index.ts', 'utf8').matchAll(/export type \{(.*?)\}/g)].flatMap(
    ([, names]) => names.match(/\w+/g),
  );
  const battle = tiltyard.startBattle('sides: [{ units: { at: [1, 1] } }, { units: { at: [9, 1] } }]');
  const members = Object.getOwnPropertyNames(Object.getPrototypeOf(battle)).filter(
    (key) => key !== 'constructor',
  );
  const names = [...Object.keys(tiltyard), ...types, ...members];
  expect(names.filter((name) => !new RegExp(`\`${name}[\`(]`).test(page))).toEqual([]);
});
