import { wrap } from 'comlink';
import type { Reckoning } from '../../odds/batch/reckoning.js';
import { shareOut, type Hand } from '../../odds/batch/share-out.js';
import type { Fighter } from './worker.js';

const MOST_WORKERS = 8;

/** Fights a batch on Web Workers, and ends them when it is over or stopped, even in mid-battle. */
export async function fightOnWorkers(reckoning: Reckoning, signal: AbortSignal): Promise<void> {
  const { variants, runs } = reckoning.batch;
  const setups = variants.map(({ setup }) => setup);
  const workers = Array.from(
    { length: Math.min(MOST_WORKERS, navigator.hardwareConcurrency, runs) },
    () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
  );
  // Comlink would wait for ever on a worker whose script did not arrive.
  const failure = new Promise<never>((_, reject) => {
    for (const worker of workers) worker.onerror = () => reject(new Error('A worker could not be started.'));
  });
  const hands = workers.map((worker): Hand => {
    const fighter = wrap<Fighter>(worker);
    void fighter.prepare(setups);
    return (stint) => fighter.fight(stint);
  });
  try {
    await Promise.race([shareOut(reckoning, hands, signal), failure]);
  } finally {
    for (const worker of workers) worker.terminate();
  }
}
