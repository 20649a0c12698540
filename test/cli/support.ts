import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { runProgram } from '../../src/cli/program.js';

/** Runs a command line in this process, and gives what it wrote and its exit code. */
export async function tiltyard(...words: string[]) {
  const written = { stdout: '', stderr: '' };
  const spies = (['stdout', 'stderr'] as const).map((name) =>
    vi.spyOn(process[name], 'write').mockImplementation((text) => Boolean((written[name] += text))),
  );
  try {
    await runProgram(words);
    return { ...written, code: process.exitCode ?? 0 };
  } finally {
    process.exitCode = undefined;
    for (const spy of spies) spy.mockRestore();
  }
}

/** An empty folder, removed when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'tiltyard-cli-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}
