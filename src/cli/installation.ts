/** Where the package's own files are. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

// This file lies deeper in a build than in the source.
function packageAbove(path: string): string {
  const folder = dirname(path);
  return folder === path || existsSync(join(folder, 'package.json')) ? folder : packageAbove(folder);
}

const ROOT = packageAbove(fileURLToPath(import.meta.url));

export const APP_FOLDER = join(ROOT, 'dist', 'app');

export function installedVersion(): string {
  return (JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')) as { version: string }).version;
}

/** Each bundled scenario's path, by its name. */
export function bundledScenarios(): Map<string, string> {
  const folder = join(ROOT, 'scenarios');
  const files = readdirSync(folder).filter((file) => file.endsWith('.yaml'));
  return new Map(files.sort().map((file) => [basename(file, '.yaml'), join(folder, file)]));
}
