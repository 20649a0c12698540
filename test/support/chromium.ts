import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** The path of a Chromium, installed first if there is none. Throws rather than let browser tests be skipped. */
export function findChromium() {
  const named = process.env.TILTYARD_CHROMIUM;
  if (named && !existsSync(named)) throw new Error(`TILTYARD_CHROMIUM names ${named}, which does not exist.`);
  const found = named || installed() || (install(), installed());
  if (!found) throw new Error('Chromium could not be installed. Name one in TILTYARD_CHROMIUM.');
  return found;
}

function installed() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return [...onPath, chromium.executablePath()].find((path) => existsSync(path));
}

function install() {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  const run = (command: string, ...args: string[]) => execFileSync(command, args, { stdio: 'inherit', env });
  const onDebian =
    existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));
  if (onDebian && process.getuid?.() === 0) {
    run('apt-get', 'update');
    run('apt-get', 'install', '--yes', '--no-install-recommends', 'chromium');
  } else {
    run(process.execPath, 'node_modules/playwright-core/cli.js', 'install', '--no-shell', 'chromium');
  }
}
