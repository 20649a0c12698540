/** The peak resident memory of `tiltyard odds` on two workers. */
import { effort, node, oddsCommand, options, preload, report } from './harness.js';

const SCENARIO = options.scenario ?? 'ford';
const [FEW, MANY] = [10_000 * effort, 100_000 * effort];
const PRINT_PEAK = preload("process.on('exit', () => console.log(process.resourceUsage().maxRSS / 1024));");

const peakOver = (runs: number): number =>
  Number(
    node(...PRINT_PEAK, ...oddsCommand(SCENARIO, runs, 2))
      .trim()
      .split('\n')
      .at(-1),
  );

const [few, many] = [peakOver(FEW), peakOver(MANY)];
report(
  `Peak memory, ${MANY} runs against ${FEW}`,
  `${(many / few).toFixed(2)} times (${many.toFixed(0)} MB, ${few.toFixed(0)} MB)`,
  '1.2 times or less',
  many / few <= 1.2,
);
report(`Peak memory, ${MANY} runs of ${SCENARIO}`, `${many.toFixed(0)} MB`, 'under 400 MB', many < 400);
