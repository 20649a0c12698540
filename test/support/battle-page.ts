/** Ways about the Battle tab, for browser tests. */
import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { readScenario } from '../../src/scenario/read-scenario.js';
import { button } from './browser.js';

/** With motion reduced the page opens paused, and takes each step at once. */
export const STILL = { reducedMotion: 'reduce', viewport: { width: 1120, height: 640 } } as const;

export function bundled(name: string) {
  return readScenario(readFileSync(`scenarios/${name}.yaml`, 'utf8'));
}

export function region(page: Page, name: string) {
  return page.getByRole('region', { name, exact: true });
}

export function timeline(page: Page) {
  return page.getByRole('slider', { name: 'Timeline' });
}

export async function tickOn(page: Page) {
  return Number(await timeline(page).inputValue());
}

export async function choose(page: Page, scenario: string, rules: string) {
  await region(page, 'Set-up').getByLabel('Scenario').selectOption(scenario);
  await region(page, 'Set-up').getByLabel('Rulebook').selectOption(rules);
}

export async function fromMenu(page: Page, item: string) {
  await button(page, 'File').click();
  await button(page, item).click();
}

export async function openFile(page: Page, name: string, text: string | Buffer) {
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    fromMenu(page, 'Open a scenario or replay…'),
  ]);
  await chooser.setFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
}

export async function autosaved(page: Page) {
  await page.getByText('Saved', { exact: true }).waitFor();
}

/** Sweeps the pointer leftward along the middle of the field until the page names `what` as lying under it. */
export async function findOnField(page: Page, what: RegExp) {
  const box = await region(page, 'Field').locator('canvas').boundingBox();
  for (let across = 0.9; box && across > 0; across -= 0.025) {
    const point = { x: box.x + across * box.width, y: box.y + box.height / 2 };
    await page.mouse.move(point.x, point.y);
    if (what.test((await page.locator('.under-pointer').allTextContents()).join())) return point;
  }
  throw new Error(`Nothing on the field matches ${what}.`);
}
