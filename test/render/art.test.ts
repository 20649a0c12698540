import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ARMOURS, GAITS, WEAPONS } from '../../src/engine/words.js';
import { liveryOf } from '../../src/render/sides.js';

const art = readdirSync('assets')
  .filter((name) => name.endsWith('.svg'))
  .map((name) => readFileSync(`assets/${name}`, 'utf8'))
  .join('');
const found = (pattern) => [...art.matchAll(pattern)].map((match) => match[1]);
const ids = found(/ id="([^"]+)"/g);

test('no two things in the art share a name, and all that it refers to is there', () => {
  expect(ids.filter((id, index) => ids.indexOf(id) !== index)).toEqual([]);
  expect(ids).toEqual(expect.arrayContaining(found(/(?:url\(|href=")#([\w-]+)/g)));
});

test('every weapon, armour and gait has a drawing', () => {
  const people = ARMOURS.map((armour) => `person-${armour}`);
  const chevrons = GAITS.slice(1).map((gait) => `gait-${gait}`);
  expect(found(/<svg id="([^"]+)"/g)).toEqual(expect.arrayContaining([...WEAPONS, ...people, ...chevrons]));
});

test('seven sides differ both by colour and by emblem', () => {
  const liveries = Array.from({ length: 7 }, (_, side) => liveryOf(side));
  expect(new Set(liveries.map(({ colour }) => colour)).size).toBe(7);
  expect(new Set(liveries.map(({ emblem }) => emblem.path)).size).toBe(7);
});
