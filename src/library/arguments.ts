/** A script may pass in anything, so all of it is checked as a file would be. */
import { shown } from '../scenario/problems.js';
import { checkScenario, readScenario } from '../scenario/read-scenario.js';
import type { Scenario } from '../scenario/schema.js';

/** A clean scenario from YAML, JSON or an object. Throws a `ScenarioError` that lists every problem. */
export function scenarioOf(source: Scenario | string): Scenario {
  if (ArrayBuffer.isView(source)) throw notText('a scenario', source);
  return typeof source === 'string' ? readScenario(source) : checkScenario(source);
}

export function replayText(text: unknown): string {
  if (typeof text !== 'string') throw notText('a replay', text);
  return text;
}

function notText(what: string, given: unknown): TypeError {
  const found = ArrayBuffer.isView(given) ? "bytes. Read the file with 'utf8'" : shown(given);
  return new TypeError(`Expected the text of ${what}, not ${found}.`);
}
