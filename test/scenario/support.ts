import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { ScenarioError } from '../../src/scenario/problems.js';
import { readScenario } from '../../src/scenario/read-scenario.js';

export const bundled = (name) =>
  readFileSync(new URL(`../../scenarios/${name}.yaml`, import.meta.url), 'utf8');

/** A scenario whose first unit, on line 4, has these keys. */
export const withUnit = (keys, rest = '') => `sides:
  - name: Red
    units:
      - { ${keys} }
  - name: Blue
    units:
      - { at: [30, 5] }
${rest}`;

export function problemsOf(text) {
  try {
    readScenario(text);
  } catch (error) {
    if (error instanceof ScenarioError) return error.problems;
    throw error;
  }
  return expect.fail('The scenario was accepted');
}
