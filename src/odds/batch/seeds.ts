/** The seed that fights run `run` of a batch on its own. */
export function seedOfRun(seed: string, run: number): string {
  return `${seed}-${run}`;
}
