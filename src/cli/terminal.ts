/** All that the command line writes goes through here, so that no name in a file can steer the terminal. */

/** The user's mistake, to be reported without a stack trace. */
export class InputError extends Error {
  readonly lines: readonly string[];

  constructor(...lines: string[]) {
    super(lines.join('\n'));
    this.lines = lines;
  }
}

export const EXIT = { differs: 1, badInput: 2, ourFault: 70 } as const;

/** Control characters, and those that reorder or break a line, written out as JSON would write them. */
function harmless(text: string): string {
  return text.replace(
    /[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

function textOf(lines: readonly string[]): string {
  return lines.map((line) => `${harmless(line)}\n`).join('');
}

/** Results, to standard output. */
export function print(lines: readonly string[]): void {
  process.stdout.write(textOf(lines));
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value, null, 2).split('\n'));
}

/** Progress and errors, to standard error. */
export function warn(lines: readonly string[]): void {
  process.stderr.write(textOf(lines));
}

/** Rows as lines, with each column as wide as its widest cell. */
export function columns(rows: readonly (readonly string[])[], indent = ''): string[] {
  const widths: number[] = [];
  for (const row of rows)
    row.forEach((cell, index) => (widths[index] = Math.max(widths[index] ?? 0, cell.length)));
  return rows.map(
    (row) =>
      indent +
      row
        .map((cell, index) => cell.padEnd(widths[index] ?? 0))
        .join('  ')
        .trimEnd(),
  );
}
