import { gunzipSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { stream } from '../../../src/dice/stream.js';
import { FileError } from '../../../src/play/files/file-error.js';
import { FILE_LIMITS } from '../../../src/play/files/limits.js';
import { linkTo, openLink } from '../../../src/play/files/link.js';
import { readReplay, writeReplay } from '../../../src/play/files/replay-file.js';
import { readScenario } from '../../../src/scenario/read-scenario.js';
import { inMidAttack } from '../by-hand.js';

const PAGE = 'https://example.org/tiltyard/';
const text = 'name: 関ヶ原 🐎\nsides:\n  - units: [{ at: [1, 1] }]\n  - units: [{ at: [9, 1] }]\n';
const opened = { kind: 'scenario', scenario: readScenario(text) };
const { url } = linkTo(`${PAGE}#old`, text);
const linkOf = (content) => `#open=${gzipSync(content).toString('base64url')}`;

test('a link is plain gzip in base64url, as other tools write and read it', () => {
  const [page, data] = url.split('#open=');
  expect(page).toBe(PAGE);
  expect(gunzipSync(Buffer.from(data, 'base64url')).toString()).toBe(text);
  expect(openLink(linkOf(text))).toEqual(opened);
});

test('a link holds a battle in mid-attack', () => {
  const file = writeReplay(inMidAttack().save());
  expect(openLink(linkTo(PAGE, file).url)).toEqual({ kind: 'replay', replay: readReplay(file) });
});

test('a link survives being folded or ending a sentence, and a plain address holds nothing', () => {
  for (const pasted of [
    `${url}).`,
    `${url.slice(0, 60)}\r\n ${url.slice(60)}`,
    `${url.slice(0, 60)}%20${url.slice(60)}`,
  ])
    expect(openLink(pasted)).toEqual(opened);
  expect(openLink(`${PAGE}#main`)).toBeNull();
});

test('what is too long for a link says so', () => {
  const random = stream('noise', 0);
  const noise = Array.from({ length: 12_000 }, random).join();
  expect(linkTo(PAGE, noise).tooLong).toContain('over the limit of 100,000 characters');
  expect(linkTo(PAGE, ' '.repeat(FILE_LIMITS.linkBytes + 1)).tooLong).toContain('over the limit of 4 MB');
});

test('a link past a limit is refused, even one that only inflates past it', () => {
  expect(() => openLink(url.padEnd(FILE_LIMITS.linkCharacters + 1, 'A'))).toThrow(
    'limit of 100,000 characters',
  );
  expect(() => openLink(linkOf(Buffer.alloc(3 * FILE_LIMITS.linkBytes)))).toThrow(
    'unpacks to more than the limit of 4 MB',
  );
});

test('a link that is cut off says so', () => {
  for (let length = url.indexOf('=') + 1; length < url.length; length += 7)
    expect(() => openLink(url.slice(0, length))).toThrow('This link is cut off or damaged.');
});

test('a mangled link is refused, or gives the very same scenario', () => {
  const start = url.indexOf('=') + 1;
  fc.assert(
    fc.property(
      fc.integer({ min: start, max: url.length }),
      fc.nat(3),
      fc.string({ maxLength: 3 }),
      (at, lost, put) => {
        let found;
        try {
          found = openLink(url.slice(0, at) + put + url.slice(at + lost));
        } catch (error) {
          return error instanceof FileError;
        }
        expect(found).toEqual(opened);
      },
    ),
    { seed: 1, numRuns: 200 },
  );
});
