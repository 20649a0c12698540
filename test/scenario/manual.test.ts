import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { readScenario } from '../../src/scenario/read-scenario.js';
import { problemsOf } from './support.js';
import { describeProblem } from '../../src/scenario/problems.js';

const manual = readFileSync(new URL('../../docs/scenarios.md', import.meta.url), 'utf8');
const [, example] = /```yaml\n(name:[^`]+)```/.exec(manual);

it("reads the manual's example, and reports its spoilt copy as the manual says", () => {
  expect(readScenario(example).sides).toHaveLength(2);
  const problems = problemsOf(example.replace('mail', 'mial').replace('[52, 19]', '[8, 19]'));
  expect(manual).toContain(problems.map((problem) => `bridge.yaml: ${describeProblem(problem)}\n`).join(''));
});
