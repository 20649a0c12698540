import { mkdirSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, it, onTestFinished } from 'vitest';
import { serveFolder } from '../../src/cli/serve.js';
import { scratchFolder } from './support.js';

/** Serves a stand-in app that has private files beside it. */
async function served() {
  const folder = scratchFolder();
  const app = join(folder, 'app');
  for (const [name, file] of [
    ['app', 'index.html'],
    ['app-notes', 'private.txt'],
    ['.', 'private.txt'],
  ]) {
    mkdirSync(join(folder, name), { recursive: true });
    writeFileSync(join(folder, name, file), file);
  }
  const server = await serveFolder(app, 0);
  onTestFinished(() => void server.close());
  const { address, port } = server.address();
  const ask = (path, options = {}) =>
    new Promise((resolve, reject) =>
      request({ host: address, port, path, agent: false, ...options }, async (response) =>
        resolve([response.statusCode, await text(response)]),
      )
        .on('error', reject)
        .end(),
    );
  return { app, address, port, ask };
}

it('serves the app to this machine alone', async () => {
  const { address, ask } = await served();
  expect(address).toBe('127.0.0.1');
  expect(await ask('/')).toEqual([200, 'index.html']);
  expect(await ask('/', { headers: { range: 'bytes=9-2' } })).toEqual([200, 'index.html']);
  expect(await ask('/', { method: 'PUT' })).toEqual([405, '']);
});

it('gives out nothing beyond the app', async () => {
  const { ask } = await served();
  const paths = [
    '/../private.txt',
    '/%2e%2e/private.txt',
    '/..%2fprivate.txt',
    '/../app-notes/private.txt',
    '/%00',
    '/%',
  ];
  for (const path of paths) expect([path, await ask(path)]).toEqual([path, [404, '']]);
});

it('explains a port in use, and an app that is not built', async () => {
  const { app, port } = await served();
  await expect(serveFolder(app, port)).rejects.toThrow(
    new RegExp(`Port ${port} is already in use[^]*--port`),
  );
  await expect(serveFolder(scratchFolder(), 0)).rejects.toThrow('The app is not built');
});
