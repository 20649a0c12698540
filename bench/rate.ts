/** Prints the battles a second of one rulebook, or of `yardstick`, on one thread and once it is warm. */
import { loadScenario } from '../src/cli/load-scenario.js';
import { MOST_RUNS } from '../src/odds/batch/plan.js';
import { runOdds } from '../src/odds/batch/run-odds.js';
import { effort, options } from './harness.js';

const [, , rules] = process.argv;
// Both to warm up and to be timed. Either program takes several seconds to reach its pace.
const SECONDS = effort * 8;

/** Fights for at least so long, and gives how many battles that was. */
async function fightFor(seconds: number): Promise<number> {
  const end = performance.now() + 1000 * seconds;
  let battles = 0;
  const carriesOn = (): boolean => (battles++, performance.now() < end);
  if (yardstick) {
    do await yardstick.randomBattle(battles);
    while (carriesOn());
  } else runOdds(scenario, { rules, runs: MOST_RUNS }, carriesOn);
  return battles;
}

const scenario = await loadScenario(options.scenario ?? 'ford');
const yardstick = rules === 'yardstick' ? await import('./yardstick/random-battle.js') : null;
await fightFor(SECONDS);
const start = performance.now();
const battles = await fightFor(SECONDS);
console.log((1000 * battles) / (performance.now() - start));
