/** All that the library does in one call. */
import * as z from 'zod';
import type { Outcome } from '../engine/state.js';
import type { OddsRequest } from '../odds/batch/plan.js';
import type { Odds } from '../odds/batch/results.js';
import { runOdds as runBatch } from '../odds/batch/run-odds.js';
import { fight as fightSetup } from '../play/fight.js';
import { readReplay } from '../play/files/replay-file.js';
import { verifyReplay as verify, type Difference } from '../play/files/verify.js';
import type { Result } from '../play/result.js';
import { conformed } from '../scenario/conform.js';
import type { Scenario } from '../scenario/schema.js';
import { setUp, type BattleOptions } from '../scenario/set-up.js';
import { writeScenario as write } from '../scenario/write-scenario.js';
import { replayText, scenarioOf } from './arguments.js';

const checkedLater = z.unknown().optional();
const requestSchema = z.strictObject({
  runs: checkedLater,
  firstRun: checkedLater,
  rules: checkedLater,
  seed: checkedLater,
  set: z.record(z.string(), z.unknown(), 'Expected a value for each path.').optional(),
  sweep: z
    .record(
      z.string(),
      z.array(z.unknown(), 'Expected a list for each path.'),
      'Expected a list for each path.',
    )
    .optional(),
});

/** A scenario as tidy YAML. */
export function writeScenario(scenario: Scenario | string): string {
  return write(scenarioOf(scenario));
}

/** Fights a battle to its end under the commanders, and gives what `tiltyard run --json` prints. */
export function fight(
  scenario: Scenario | string,
  options: BattleOptions = {},
): Result & { outcome: Outcome } {
  return fightSetup(setUp(scenarioOf(scenario), options));
}

/**
 * Fights a scenario many times on this thread, and gives what `tiltyard odds --json` prints.
 * `onRun` hears how many runs are done, and stops the batch by returning false.
 */
export function runOdds(
  scenario: Scenario | string,
  request: OddsRequest = {},
  onRun?: (done: number) => unknown,
): Odds {
  return runBatch(scenarioOf(scenario), conformed(requestSchema, request) as OddsRequest, onRun);
}

/** Fights a replay file's orders and answers again under today's rules. Gives the first difference, or null. */
export function verifyReplay(text: string): Difference | null {
  return verify(readReplay(replayText(text)));
}
