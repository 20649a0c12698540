import type { Reckoning } from '../odds/batch/reckoning.js';
import { counted, figureOf } from '../scenario/limits.js';

const MILLISECONDS = { terminal: 200, log: 2000 };
const CLEAR_LINE = '\r\u001b[K';

/** Reports on standard error until the returned function is called: on one line of a terminal, or now and then in a log. */
export function showProgress(reckoning: Reckoning): () => void {
  const { stderr } = process;
  const start = Date.now();
  const report = (): void => {
    const { runs: done, batch } = reckoning;
    const seconds = Math.ceil((((Date.now() - start) / 1000) * (batch.runs - done)) / done);
    const left = done > 0 ? `, about ${counted(seconds, 'second')} to go` : '';
    const text = `${figureOf(done)} of ${counted(batch.runs, 'run')}${left}. Ctrl-C stops.`;
    stderr.write(stderr.isTTY ? CLEAR_LINE + text : `${text}\n`);
  };
  report();
  const timer = setInterval(report, MILLISECONDS[stderr.isTTY ? 'terminal' : 'log']);
  return () => {
    clearInterval(timer);
    if (stderr.isTTY) stderr.write(CLEAR_LINE);
  };
}
