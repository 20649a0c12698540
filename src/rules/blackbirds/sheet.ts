import type { Figure, FigureId, Summary } from '../../engine/state.js';
import type { Options } from './options.js';

export const TRACK = [
  'Unharmed',
  'Lightly Wounded',
  'Moderately Wounded',
  'Seriously Wounded',
  'Grievously Wounded',
  'Slain',
] as const;
export const SLAIN = TRACK.length - 1;

export const INJURIES = ['No Injury', 'Moderate Injury', 'Serious Injury', 'Grievous Injury'] as const;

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

export function summarise(figure: Figure<Blackbirds>): Summary {
  const { steps, injury, bleeding } = figure.sheet;
  if (steps >= SLAIN) return { vitality: 'dead', condition: 0, tags: [] };
  const tags: string[] = [];
  if (steps > 0) tags.push(trackName(steps).toLowerCase());
  if (injury > 0) tags.push(injuryName(injury).toLowerCase());
  if (bleeding !== null) tags.push('bleeding');
  if (figure.kind === 'horse' && (figure.sheet.balking || figure.sheet.balksNext)) tags.push('balking');
  return { vitality: 'able', condition: (SLAIN - steps) / SLAIN, tags };
}

export function trackName(steps: number): string {
  return TRACK[steps] ?? 'Slain';
}

export function injuryName(injury: number): string {
  return INJURIES[injury] ?? 'Grievous Injury';
}

export function woundedTo(_figure: Figure<Blackbirds>, condition: number): Partial<Sheet> {
  if (condition <= 0) return { steps: SLAIN };
  const steps = Math.min(SLAIN - 1, Math.round((1 - condition) * SLAIN));
  return steps === 0 ? { steps, injury: 0, bleeding: null } : { steps };
}
