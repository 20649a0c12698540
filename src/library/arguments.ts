/** A script may pass in anything, so all of it is checked as a file would be. */
import type { Setup } from '../engine/setup.js';
import { conformed } from '../scenario/conform.js';
import { shown } from '../scenario/problems.js';
import { checkScenario, readScenario } from '../scenario/read-scenario.js';
import { scenarioSchema, type Scenario } from '../scenario/schema.js';
import { setUp } from '../scenario/set-up.js';

/** These stand in for the scenario's own. */
export interface BattleOptions {
  rules?: string | undefined;
  seed?: string | number | undefined;
}

const optionsSchema = scenarioSchema.pick({ rules: true, seed: true });

export function scenarioOf(source: Scenario | string): Scenario {
  if (ArrayBuffer.isView(source)) throw notText('a scenario', source);
  return typeof source === 'string' ? readScenario(source) : checkScenario(source);
}

export function setupOf(source: Scenario | string, options: BattleOptions): Setup {
  return setUp(scenarioOf(source), conformed(optionsSchema, options));
}

export function replayText(text: unknown): string {
  if (typeof text !== 'string') throw notText('a replay', text);
  return text;
}

function notText(what: string, given: unknown): TypeError {
  const found = ArrayBuffer.isView(given) ? "bytes. Read the file with 'utf8'" : shown(given);
  return new TypeError(`Expected the text of ${what}, not ${found}.`);
}
