import { readFile } from 'node:fs/promises';
import { AxeBuilder } from '@axe-core/playwright';
import { chromium, type Browser, type BrowserContextOptions, type Page } from 'playwright-core';
import { afterAll, inject, onTestFinished } from 'vitest';

const DISABLED_FEATURES = [
  // Each new profile would load the address bar's own pages, which cost nearly as much as the app.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'SpareRendererForSitePerProcess',
  // Playwright's own choices, since the flag replaces its list.
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsUpgrades',
  'HttpsFirstBalancedModeAutoEnable',
  'LensOverlay',
  'MediaRouter',
  'PaintHolding',
  'SuppressFullscreenFromUnfocusedView',
  'ThirdPartyStoragePartitioning',
  'AvoidCorsURLLoaderRestartOnRedirect',
  'OptimizationHints',
  'NetworkTimeServiceQuerying',
  'AimEnabled',
  'PreconnectToSearch',
];

const FLAGS = [
  `--disable-features=${DISABLED_FEATURES.join()}`,
  '--disable-gpu',
  '--enable-unsafe-swiftshader',
  '--disable-quic',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--no-first-run',
];

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

let browser: Promise<Browser> | undefined;
afterAll(async () => (await browser)?.close());

/** A clean profile, closed when the test ends. The test fails if any of its pages logs an error or throws. */
export async function newProfile(options: BrowserContextOptions = {}) {
  browser ??= chromium.launch({ executablePath: inject('chromium'), args: FLAGS });
  const profile = await (
    await browser
  ).newContext({
    viewport: { width: 1280, height: 800 },
    permissions: ['clipboard-read', 'clipboard-write'],
    ...options,
  });
  profile.setDefaultTimeout(20_000);
  const errors: string[] = [];
  profile.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  profile.on('weberror', (error) => errors.push(error.error().stack ?? error.error().message));
  onTestFinished(async () => {
    await profile.close();
    if (errors.length > 0) throw new Error(`The page reported errors:\n${errors.join('\n')}`);
  });
  return profile;
}

/** Opens the app, or a link to it, in a clean profile. */
export async function openApp({
  url = inject('appUrl'),
  ...options
}: BrowserContextOptions & { url?: string } = {}) {
  const page = await (await newProfile(options)).newPage();
  await page.goto(url);
  return page;
}

export function button(page: Page, name: string | RegExp) {
  return page.getByRole('button', { name, exact: true });
}

export async function showTab(page: Page, name: string) {
  await page.getByRole('tab', { name, exact: true }).click();
}

/** Seeks to the end of the battle on show, and reads the closing report's hash. */
export async function finalHash(page: Page) {
  await page.getByRole('slider', { name: 'Timeline' }).press('End');
  return page.getByTestId('hash').innerText();
}

/** The file that an action makes the page hand over. */
export async function downloaded(page: Page, action: () => Promise<unknown>) {
  const [download] = await Promise.all([page.waitForEvent('download'), action()]);
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
}

/** What axe finds wrong with the page as it stands, in a form that reads well in a failed assertion. */
export async function violations(page: Page) {
  // The page has no frames, so axe needs no second page to gather its results in.
  const results = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .analyze();
  return results.violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
}
