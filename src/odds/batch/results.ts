/** What a batch finds, as `tiltyard odds --json` prints it. Chances run from 0 to 1, and means are per battle. */
import type { Figure, Harm, Tally } from '../../engine/state.js';
import type { Fate } from './fight-run.js';
import type { Estimate } from './intervals.js';
import type { Changes } from './plan.js';

export interface Odds {
  /** One for each rulebook and sweep value. Empty if no run was finished. */
  results: OddsResult[];
  /** The scenario as written under each rulebook, where the results are compared with that. */
  asWritten: OddsResult[];
  /** Whether it was stopped short of the runs asked for. */
  stopped: boolean;
}

export interface OddsResult {
  rules: string;
  changes: Changes;
  seed: string;
  firstRun: number;
  runs: number;
  /** By side's name. */
  wins: Record<string, number>;
  /** Includes `timeLimits`. */
  draws: number;
  timeLimits: number;
  meanTally: Tally;
  length: Length;
  /** The seed of a battle with the commonest result, and of ordinary length and cost. */
  typical: string;
  sides: SideOdds[];
}

export interface Length {
  meanSeconds: number;
  meanRounds: number;
  medianRounds: number;
  /** How many battles each side won, or nobody did, in so many rounds. The shortest come first. */
  counts: LengthCount[];
}

export interface LengthCount {
  rounds: number;
  winner: string | null;
  battles: number;
}

export interface SideOdds {
  name: string;
  winRate: Estimate;
  /** In its win rate, from the baseline's on the same seeds. Null for a baseline. */
  difference: Estimate | null;
  /** People killed or down. */
  meanFallen: number;
  /** Horses killed or down. */
  meanHorsesLost: number;
  /** What hurt this side, the worst first. */
  damage: Damage[];
  /** The seeds of its best and worst battles. */
  best: string;
  worst: string;
  figures: FigureOdds[];
}

/** Mean condition lost, where 1 is one figure's whole condition. */
export interface Damage {
  cause: Harm['cause'];
  people: number;
  horses: number;
}

export interface FigureOdds extends Record<Fate, number> {
  name: string;
  kind: Figure['kind'];
  /** Whether it starts in the saddle. */
  mounted: boolean;
}
