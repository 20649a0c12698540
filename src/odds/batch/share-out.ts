/** Shares a batch among workers of any kind. */
import type { Run, Stint } from './fight-run.js';
import type { Reckoning } from './reckoning.js';

/** Has a worker fight a stint. */
export type Hand = (stint: Stint) => Promise<Run[][]>;

/** Long enough to hide the cost of a message, and short enough that stopping loses little. */
const STINT_MILLISECONDS = 100;
/** For each hand, how many finished stints may wait on an earlier one. This is what bounds memory. */
const MOST_WAITING = 32;

/**
 * Runs are counted in order, whoever fights them. So the figures never depend on the workers, and a stopped batch is
 * just a shorter one, with no bias toward the battles that end soonest. It ends at once on `signal`, leaving the caller
 * to end the workers.
 */
export function shareOut(reckoning: Reckoning, hands: readonly Hand[], signal: AbortSignal): Promise<void> {
  const { firstRun, runs } = reckoning.batch;
  const end = firstRun + runs;
  let next = firstRun;
  let waiting = 0;
  let counted = Promise.resolve();

  const work = async (hand: Hand): Promise<void> => {
    let size = 1;
    while (next < end && !signal.aborted) {
      // The last stints are short, so that the hands finish together.
      const stint = { first: next, count: Math.min(size, Math.ceil((end - next) / hands.length)) };
      next += stint.count;
      const start = Date.now();
      const fighting = hand(stint);
      waiting += 1;
      counted = Promise.all([fighting, counted]).then(([fought]) => {
        waiting -= 1;
        if (!signal.aborted) for (const run of fought) reckoning.add(run);
      });
      // A failure is reported once, by the hand that meets it.
      counted.catch(() => undefined);
      await fighting;
      const pace = STINT_MILLISECONDS / Math.max(1, Date.now() - start);
      size = Math.ceil(stint.count * Math.min(2, pace));
      if (waiting > MOST_WAITING * hands.length) await counted;
    }
    await counted;
  };

  return new Promise((resolve, reject) => {
    signal.addEventListener('abort', () => resolve(), { once: true });
    Promise.all(hands.map(work)).then(() => resolve(), reject);
  });
}
