import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { readScenario } from '../../src/scenario/read-scenario.js';

// The page takes these as plain JSON, without the forgiving reader.
test.each(readdirSync('scenarios'))('%s needs no tidying to be a scenario', (file) => {
  const text = readFileSync(`scenarios/${file}`, 'utf8');
  expect(parse(text)).toEqual(readScenario(text));
});
