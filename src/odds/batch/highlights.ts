import type { Run } from './fight-run.js';

/** How many battles of each result are kept to pick the typical one from. */
const SAMPLE = 200;

interface Pick {
  seed: string;
  merit: number;
}

/** Picks the battles worth watching. Ties go to the earlier run. */
export class Highlights {
  private readonly extremes: { best: Pick; worst: Pick }[] = [];
  private readonly byWinner = new Map<
    Run['winner'],
    { battles: number; sample: { seed: string; traits: number[] }[] }
  >();

  add(run: Run): void {
    const { seed, winner, rounds, strengths } = run;
    strengths.forEach((_, side) => {
      const pick = { seed, merit: meritOf(run, side) };
      const extremes = (this.extremes[side] ??= { best: pick, worst: pick });
      if (pick.merit > extremes.best.merit) extremes.best = pick;
      if (pick.merit < extremes.worst.merit) extremes.worst = pick;
    });
    const alike = this.byWinner.get(winner) ?? { battles: 0, sample: [] };
    if (++alike.battles <= SAMPLE) alike.sample.push({ seed, traits: [Math.log(rounds), ...strengths] });
    this.byWinner.set(winner, alike);
  }

  of(side: number): { best: string; worst: string } {
    const extremes = this.extremes[side];
    if (!extremes) throw new RangeError('No battle has been fought.');
    return { best: extremes.best.seed, worst: extremes.worst.seed };
  }

  /** Of the battles with the commonest result, the nearest to their average in length and in each side's strength. */
  typical(): string {
    const { sample } = [...this.byWinner.values()].reduce((a, b) => (b.battles > a.battles ? b : a));
    const means: number[] = [];
    for (const { traits } of sample)
      traits.forEach((trait, index) => (means[index] = (means[index] ?? 0) + trait / sample.length));
    return sample
      .map(({ seed, traits }) => ({
        seed,
        oddness: Math.hypot(...traits.map((trait, index) => trait - (means[index] ?? 0))),
      }))
      .reduce((a, b) => (b.oddness < a.oddness ? b : a)).seed;
  }
}

/** Any win beats any draw, and any draw any loss. Then comes the lead in strength over the strongest foe. */
function meritOf({ winner, strengths }: Run, side: number): number {
  const result = winner === null ? 0 : winner === side ? 1 : -1;
  const strongestFoe = Math.max(...strengths.filter((_, other) => other !== side));
  return 3 * result + (strengths[side] ?? 0) - strongestFoe;
}
