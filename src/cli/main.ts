#!/usr/bin/env node
import { causeOf } from './files.js';
import { runProgram } from './program.js';
import { EXIT, warn } from './terminal.js';

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader such as `head` has had all that it wants.
  if (error.code === 'EPIPE') process.exit();
  warn([`Cannot write the result: ${causeOf(error)}.`]);
  process.exit(EXIT.badInput);
});
process.stderr.on('error', () => undefined);

await runProgram(process.argv.slice(2));
