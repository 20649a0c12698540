import type { Tally } from '../../engine/state.js';
import { rulebookNamed } from '../../rules/rulebooks.js';
import { Casualties } from './casualties.js';
import type { Run } from './fight-run.js';
import { Highlights } from './highlights.js';
import { pairedDifference, rateOf } from './intervals.js';
import type { Variant } from './plan.js';
import type { Length, LengthCount, OddsResult } from './results.js';

const DEEDS = ['charges', 'bashes', 'shots', 'falls'] as const;

/** Running totals for one variant, in a space that does not grow with the runs. */
export class Ledger {
  private runs = 0;
  private timeLimits = 0;
  private readonly tally: Tally = { charges: 0, bashes: 0, shots: 0, falls: 0 };
  /** `gained` and `lost` count the seeds on which a side's winning differs from the baseline. */
  private readonly sides: { name: string; wins: number; gained: number; lost: number }[];
  private readonly lengths = new Map<string, LengthCount>();
  private readonly casualties: Casualties;
  private readonly highlights = new Highlights();

  constructor(readonly variant: Variant) {
    this.sides = variant.setup.sides.map(({ name }) => ({ name, wins: 0, gained: 0, lost: 0 }));
    this.casualties = new Casualties(variant.setup);
  }

  /** `twin` is the baseline's run on the same seed. */
  add(run: Run, twin: Run = run): void {
    this.runs += 1;
    if (run.reason === 'time-limit') this.timeLimits += 1;
    for (const deed of DEEDS) this.tally[deed] += run.tally[deed];
    const [winner, formerWinner] = [run, twin].map(({ winner }) =>
      winner === null ? null : this.sides[winner],
    );
    if (winner) winner.wins += 1;
    if (winner && winner !== formerWinner) winner.gained += 1;
    if (formerWinner && formerWinner !== winner) formerWinner.lost += 1;

    const key = `${run.rounds} ${run.winner}`;
    const length = this.lengths.get(key) ?? { rounds: run.rounds, winner: winner?.name ?? null, battles: 0 };
    length.battles += 1;
    this.lengths.set(key, length);
    this.casualties.add(run);
    this.highlights.add(run);
  }

  /** Needs at least one run. */
  result(firstRun: number): OddsResult {
    const { runs, timeLimits, sides } = this;
    const { setup, changes, baseline } = this.variant;
    const meanTally = { ...this.tally };
    for (const deed of DEEDS) meanTally[deed] /= runs;
    return {
      rules: setup.rules,
      changes,
      seed: setup.seed,
      firstRun,
      runs,
      wins: Object.fromEntries(sides.map(({ name, wins }) => [name, wins])),
      draws: sides.reduce((left, { wins }) => left - wins, runs),
      timeLimits,
      meanTally,
      typical: this.highlights.typical(),
      sides: sides.map(({ name, wins, gained, lost }, side) => ({
        name,
        winRate: rateOf(wins, runs),
        difference: baseline === null ? null : pairedDifference(gained, lost, runs),
        ...this.highlights.of(side),
        ...this.casualties.of(side, runs),
      })),
      length: this.length(),
    };
  }

  private length(): Length {
    const counts = [...this.lengths.values()]
      .map((count) => ({ ...count }))
      .sort((a, b) => a.rounds - b.rounds);
    const meanRounds = counts.reduce((sum, { rounds, battles }) => sum + rounds * battles, 0) / this.runs;
    let passed = 0;
    const median = counts.find(({ battles }) => (passed += battles) >= this.runs / 2);
    const { roundSeconds } = rulebookNamed(this.variant.setup.rules);
    return { meanSeconds: meanRounds * roundSeconds, meanRounds, medianRounds: median?.rounds ?? 0, counts };
  }
}
