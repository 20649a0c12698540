/**
 * Script time per frame, with 200 figures in a headless Chromium that has no graphics card.
 * Usage: npx tsx bench/frame.ts [rulebook]
 */
import { chromium } from 'playwright-core';
import { build } from 'vite';
import { findChromium } from '../test/support/chromium.js';

const BUDGET_MS = 4;
const FRAMES = 900;

const bundle = await build({
  configFile: false,
  logLevel: 'error',
  build: {
    write: false,
    lib: { entry: `${import.meta.dirname}/frame-page.ts`, formats: ['iife'], name: 'bench' },
  },
  define: { 'process.env.NODE_ENV': '"production"' },
});
const script = [bundle].flat().flatMap((result) => ('output' in result ? result.output[0].code : []));

const browser = await chromium.launch({ executablePath: findChromium(), args: ['--disable-gpu'] });
try {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await page.addScriptTag({ content: script.join('') });
  const figures = await page.evaluate(`bench.prepare(${JSON.stringify(process.argv[2])})`);

  // By the thread's own clock, which stops while other programs have the processor.
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  await page.evaluate(`bench.play(${FRAMES})`);
  const { metrics } = await session.send('Performance.getMetrics');
  const perFrame = (name: string): number =>
    (1000 * (metrics.find((metric) => metric.name === name)?.value ?? NaN)) / FRAMES;

  const scriptTime = perFrame('ScriptDuration');
  console.log(`${String(figures)} figures, mean of ${FRAMES} frames at 1280 × 800:`);
  console.log(`${scriptTime.toFixed(2)} ms of script a frame (the budget is ${BUDGET_MS} ms)`);
  console.log(`${perFrame('TaskDuration').toFixed(2)} ms with the browser's painting`);
  if (!(scriptTime > 0 && scriptTime < BUDGET_MS)) process.exitCode = 1;
} finally {
  await browser.close();
}
