/** The script that Chromium has fetched from the built app by the time that the field is first drawn, gzipped. */
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { gzipSync } from 'node:zlib';
import { chromium } from 'playwright-core';
import sirv from 'sirv';
import { findChromium } from '../test/support/chromium.js';
import { DIST, report } from './harness.js';

const APP = `${DIST}/app`;
// The field's canvas is drawn within two frames of joining the page.
const WATCH_FOR_FIELD = `window.fetched = new Promise((resolve) => {
  let frames = 0;
  requestAnimationFrame(function look() {
    if (document.querySelector('canvas') && ++frames > 2) resolve(performance.getEntriesByType('resource').map(({ name }) => name));
    else requestAnimationFrame(look);
  });
})`;

const server = createServer(sirv(APP)).listen(0, '127.0.0.1');
await once(server, 'listening');
const browser = await chromium.launch({ executablePath: findChromium(), args: ['--disable-gpu'] });
try {
  const page = await browser.newPage();
  await page.addInitScript(WATCH_FOR_FIELD);
  await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
  await page.waitForSelector('canvas');
  const paths = (await page.evaluate<string[]>('fetched')).map((url) => new URL(url).pathname);
  const scripts = [...new Set(paths)].filter((path) => path.endsWith('.js'));
  const size = scripts.reduce((sum, path) => sum + gzipSync(readFileSync(APP + path)).length / 1000, 0);
  const figure = `${size.toFixed(0)} kB gzipped (${scripts.length} files)`;
  report('Script loaded before the first frame', figure, 'under 350 kB', size > 0 && size < 350);
} finally {
  await browser.close();
  server.close();
}
