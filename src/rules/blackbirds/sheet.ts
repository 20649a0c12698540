import type { Battle } from '../../engine/battle.js';
import type { FigureId } from '../../engine/state.js';
import type * as engine from '../../engine/state.js';
import type { BattleView } from '../../engine/view.js';
import type { Options } from './options.js';

export interface Sheet {
  brawnBonus: number;
  movement: number;
  /** The first Damage Threshold, armour included. */
  threshold: number;
  /** Steps down the `TRACK`. */
  steps: number;
  /** The worst suffered, as a place in `INJURIES`. */
  injury: number;
  /** Whole Turns left before Bleeding kills; null if not Bleeding. */
  bleeding: number | null;
}

export interface PersonSheet extends Sheet {
  combat: number;
  brawn: number;
  agility: number;
  intelligence: number;
  fellowship: number;
  combatBonus: number;
  agilityBonus: number;
  perceptionBonus: number;
  combatRanks: number;
  coordinationRanks: number;
  rideRanks: number;
  handleAnimalRanks: number;
  /** The D10 added to Initiative, kept from the first Turn; null until that ends. */
  initiativeDie: number | null;
  /** Action Points spent this Turn, besides those that movement is costing. */
  spent: number;
  attacked: boolean;
  /** Those who have drawn an opportunity attack from this person this Turn. */
  provokedBy: readonly FigureId[];
  /** Knocked Prone this Turn, and so unable to Get Up until the next. */
  floored: boolean;
  /** On foot, and giving the whole Turn to a Run. */
  running: boolean;
}

export interface HorseSheet extends Sheet {
  kick: number;
  dodge: number;
  awareness: number;
  dodged: boolean;
  /** Whether it refuses to move in this Turn, and in the next. */
  balking: boolean;
  balksNext: boolean;
  /** The disturbances that it has had its chance to sense, and those that it has faced. */
  scented: readonly number[];
  faced: readonly number[];
}

export interface Blackbirds {
  person: PersonSheet;
  horse: HorseSheet;
  options: Options;
}

export type Person = engine.Person<Blackbirds>;
export type Horse = engine.Horse<Blackbirds>;
export type Figure = engine.Figure<Blackbirds>;
export type View = BattleView<Blackbirds>;
export type Fight = Battle<Blackbirds>;
