import type { Scenario } from '../../scenario/schema.js';
import { fightStint } from './fight-run.js';
import { planBatch, type OddsRequest } from './plan.js';
import { Reckoning } from './reckoning.js';
import type { Odds } from './results.js';

/**
 * Fights a scenario many times on this thread, and gives what `tiltyard odds --json` prints.
 * `onRun` hears how many runs are done, and stops the batch by returning false.
 */
export function runOdds(
  scenario: Scenario,
  request: OddsRequest = {},
  onRun?: (done: number) => unknown,
): Odds {
  const batch = planBatch(scenario, request);
  const setups = batch.variants.map(({ setup }) => setup);
  const reckoning = new Reckoning(batch);
  do {
    for (const run of fightStint(setups, { first: batch.firstRun + reckoning.runs, count: 1 }))
      reckoning.add(run);
  } while (onRun?.(reckoning.runs) !== false && reckoning.runs < batch.runs);
  return reckoning.odds();
}
