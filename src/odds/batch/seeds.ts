/** The seed that fights one run of a batch on its own. Without the word, a spreadsheet would take `1-12` for a date. */
export function seedOfRun(seed: string, run: number): string {
  return `${seed}-run${run}`;
}
