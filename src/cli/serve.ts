import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { InvalidArgumentError, type Command } from 'commander';
import sirv from 'sirv';
import { causeOf } from './files.js';
import { APP_FOLDER } from './installation.js';
import { InputError, print } from './terminal.js';

const HOST = '127.0.0.1';
// Always the same unless asked, since the browser keeps saved work by address and port.
const USUAL_PORT = 8458;

export function addServe(program: Command): void {
  program
    .command('serve')
    .description(`serve the app on ${HOST}; also what a bare "tiltyard" does`)
    .option('--port <number>', 'the port, or 0 for any free one', portOf, USUAL_PORT)
    .action(async ({ port }: { port: number }) => {
      const server = await serveFolder(APP_FOLDER, port);
      print([`Tiltyard is at http://${HOST}:${(server.address() as AddressInfo).port}/ (Ctrl+C stops it)`]);
    });
}

/** Gives out the files in `folder`, and nothing else. */
export async function serveFolder(folder: string, port: number): Promise<Server> {
  if (!existsSync(join(folder, 'index.html')))
    throw new InputError('The app is not built. Run "npm run build" first.');
  // `dev` looks at the disk for each request, so the app can be rebuilt while it is served.
  const files = sirv(folder, { dev: true, etag: true });
  const server = createServer((request, response) => {
    // The app needs no ranges, and sirv throws on one that runs backwards.
    delete request.headers.range;
    response.setHeader('X-Content-Type-Options', 'nosniff');
    if (request.method === 'GET' || request.method === 'HEAD') files(request, response);
    else response.writeHead(405, { Allow: 'GET, HEAD' }).end();
  });
  try {
    await once(server.listen(port, HOST), 'listening');
    return server;
  } catch (error) {
    const inUse = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
    throw new InputError(
      inUse
        ? `Port ${port} is already in use. If Tiltyard is running, it is at http://${HOST}:${port}/.`
        : `Cannot listen on port ${port}: ${causeOf(error)}.`,
      'Choose another port with --port, or any free one with --port 0.',
    );
  }
}

function portOf(text: string): number {
  if (/^\d+$/.test(text) && Number(text) < 2 ** 16) return Number(text);
  throw new InvalidArgumentError('A port is a whole number from 0 to 65535.');
}
