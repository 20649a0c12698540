import { existsSync, statSync } from 'node:fs';
import { looksLikeReplay } from '../play/files/replay-file.js';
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
  const text = (await readUpTo(scenarioPath(argument), LIMITS.bytes)).toString();
  if (looksLikeReplay(text))
    throw new InputError(`${argument} is a replay, not a scenario. "tiltyard replay" reads it.`);
  try {
    return readScenario(text);
  } catch (error) {
    if (!(error instanceof ScenarioError)) throw error;
    throw new InputError(...error.problems.map((problem) => `${argument}: ${describeProblem(problem)}`));
  }
}

export function scenarioPath(argument: string): string {
  const looksLikePath = argument === '-' || /[./\\]/.test(argument);
  if (looksLikePath || (existsSync(argument) && statSync(argument).isFile())) return argument;
  const bundled = bundledScenarios();
  const names = [...bundled.keys()];
  const path = bundled.get(wordAmong(names, argument) ?? '');
  if (path) return path;
  throw new InputError(`No file or bundled scenario is called "${argument}". ${suggestion(names, argument)}`);
}
