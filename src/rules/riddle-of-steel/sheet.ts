import type { Battle } from '../../engine/battle.js';
import type * as engine from '../../engine/state.js';
import type { BattleView } from '../../engine/view.js';
import type { Shield } from './armour.js';
import type { Options } from './options.js';

/** What wounds have done to a person or a horse. */
export interface Hurts {
  vitality: engine.Summary['vitality'];
  /** The level of each wound taken. */
  wounds: readonly number[];
  pain: number;
  bloodLoss: number;
  healthLost: number;
  /** Shock that the pool could not pay, which waits for the refill. */
  shockOwed: number;
}

/** What this round has taken from the pool. */
export interface Round {
  /** The larger of pain and owed shock, as they stood at the refill. */
  drain: number;
  shock: number;
  spent: number;
  /** Whether it has had the round's one action: a bout, a shot or a chore. */
  acted: boolean;
  /** Whether the round goes on standing up. */
  rising: boolean;
}

interface Body extends Hurts, Round {
  st: number;
  to: number;
  en: number;
  ht: number;
  wp: number;
  reflex: number;
  kd: number;
  /** The Combat Pool before any penalty. */
  cp: number;
  av: number;
  armourPenalty: number;
}

/** How a bout with one foe stood when its round ended. */
export interface Standing {
  foe: engine.FigureId;
  /** The tick before which these two fight no more exchanges. */
  until: number;
  hasInitiative: boolean;
  /** Whether this fighter's shorter weapon has got inside the longer. */
  inside: boolean;
  /** Whether a duck and weave has freed the next attack from reach. */
  ducked: boolean;
  justAttacked: boolean;
  /** Rounds that the bout has lasted. */
  rounds: number;
}

export type Pass = 'success' | 'failure' | 'botch';

export interface PersonSheet extends Body {
  ag: number;
  wit: number;
  per: number;
  aim: number;
  move: number;
  missileProficiency: number;
  /** A target number, so lower is better. */
  ride: number;
  shield: Shield | null;
  leftHanded: boolean;
  bouts: readonly Standing[];
  /** This round's Ride roll for passing at speed, once made. */
  pass: Pass | null;
  /** Rounds for which a missile has been held ready. */
  roundsReady: number;
}

export interface HorseSheet extends Body {
  /** Yards a round at the gallop. */
  speed: number;
  /** It has made a frontal charge this round, and so cannot evade. */
  committed: boolean;
  /** The disturbances that it has already faced. */
  scented: readonly number[];
}

export interface RiddleOfSteel {
  person: PersonSheet;
  horse: HorseSheet;
  options: Options;
}

export type Person = engine.Person<RiddleOfSteel>;
export type Horse = engine.Horse<RiddleOfSteel>;
export type Figure = engine.Figure<RiddleOfSteel>;
export type View = BattleView<RiddleOfSteel>;
export type Fight = Battle<RiddleOfSteel>;

export const UNHURT: Hurts = {
  vitality: 'able',
  wounds: [],
  pain: 0,
  bloodLoss: 0,
  healthLost: 0,
  shockOwed: 0,
};
export const FRESH: Round = { drain: 0, shock: 0, spent: 0, acted: false, rising: false };
