import { statSync } from 'node:fs';
import { LIMITS } from '../scenario/limits.js';
import { describeProblem, ScenarioError } from '../scenario/problems.js';
import { readScenario } from '../scenario/read-scenario.js';
import type { Scenario } from '../scenario/schema.js';
import { suggestion, wordAmong } from '../scenario/spelling.js';
import { readUpTo } from './files.js';
import { bundledScenarios } from './installation.js';
import { InputError } from './terminal.js';

export const SCENARIO_HELP = "a YAML or JSON file, a bundled scenario's name, or - for standard input";

/** Reads the scenario that a command's argument names. A file wins over a bundled scenario of the same name. */
export async function loadScenario(argument: string): Promise<Scenario> {
  const bytes = await readUpTo(pathOf(argument), LIMITS.bytes);
  try {
    return readScenario(bytes.toString());
  } catch (error) {
    if (!(error instanceof ScenarioError)) throw error;
    throw new InputError(...error.problems.map((problem) => `${argument}: ${describeProblem(problem)}`));
  }
}

function pathOf(argument: string): string {
  const looksLikePath = argument === '-' || /[./\\]/.test(argument);
  if (looksLikePath || statSync(argument.slice(0, 200), { throwIfNoEntry: false })?.isFile()) return argument;
  const bundled = bundledScenarios();
  const names = [...bundled.keys()];
  const path = bundled.get(wordAmong(names, argument) ?? '');
  if (path) return path;
  throw new InputError(`No file or bundled scenario is called "${argument}". ${suggestion(names, argument)}`);
}
