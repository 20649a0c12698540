/** The whole of `tiltyard odds`, start-up and all, on two workers against one. */
import { effort, node, oddsCommand, options, report } from './harness.js';
import { timed } from './timing.js';

// Each thread spends its first few seconds compiling, which a short batch would mostly measure.
const RUNS = 30_000 * effort;

const printed = new Set<string>();
const [one = NaN, two = NaN] = [1, 2].map(
  (workers) =>
    timed(() => printed.add(node(...oddsCommand(options.scenario ?? 'ford', RUNS, workers)))) / 1000,
);
if (printed.size > 1) throw new Error('Two workers gave other results than one.');
report(
  `Two workers against one, ${RUNS} runs`,
  `${(one / two).toFixed(2)} times (${two.toFixed(1)} s, ${one.toFixed(1)} s)`,
  '1.7 times or more',
  one / two >= 1.7,
);
