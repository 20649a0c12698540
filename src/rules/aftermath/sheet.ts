import type { Figure, Summary } from '../../engine/state.js';
import { groupOf } from './attributes.js';
import type { Options } from './options.js';

/** What people and horses both have, under the game's own abbreviations. */
export interface Sheet {
  str: number;
  dft: number;
  spd: number;
  hlh: number;
  /** Base Action Phase: the first phase in which an action may start. */
  bap: number;
  /** Maximum Number of Actions a turn. */
  mna: number;
  /** Phases Consumed in Action. */
  pca: number;
  /** Combat Dodge Ability. */
  cda: number;
  /** Damage Resistance Total. */
  drt: number;
  /** Shock Factor. */
  sf: number;
  av: number;
  mass: number;
  lethal: number;
  subdual: number;
  unconscious: boolean;
  /** The tick from which the next action is complete. */
  readyAt: number;
  /** Actions already taken in the turn in which `readyAt` falls. */
  taken: number;
  /** The tick at which the phases lost to a bash are over. */
  waitUntil: number;
  /** What a bash takes from the attack that was under way. */
  jarred: number;
  /** The tick at which a hard fall stops halving BCS and defence; 0 once it has. */
  shakenUntil: number;
}

export interface PersonSheet extends Sheet {
  wl: number;
  /** The scores behind the two BCSs. */
  skill: number;
  riding: number;
  /** Basic Chance of Success, with any weapon. */
  bcs: number;
  ridingBcs: number;
  /** Weapon Defence Ability. */
  wda: number;
}

export interface HorseSheet extends Sheet {
  /** The heaviest rider that it can gallop under. */
  encCap: number;
  hoofWdm: number;
  /** The tick by which a fallen horse has had an action to rise in; 0 once it has. */
  risesAt: number;
  /** The disturbances that it has already faced. */
  faced: readonly number[];
}

export interface Aftermath {
  person: PersonSheet;
  horse: HorseSheet;
  options: Options;
}

function damageOf(sheet: Sheet): number {
  return sheet.lethal + sheet.subdual;
}

export function woundPenalty(sheet: Sheet): 0 | -2 | -4 {
  const share = damageOf(sheet) / sheet.drt;
  return share > 0.75 ? -4 : share > 0.5 ? -2 : 0;
}

export function summarise({ sheet }: Figure<Aftermath>): Summary {
  if (sheet.lethal > sheet.drt + groupOf(sheet.hlh)) return { vitality: 'dead', condition: 0, tags: [] };
  if (sheet.lethal > sheet.drt) return { vitality: 'down', condition: 0, tags: ['in a coma'] };
  if (sheet.unconscious || damageOf(sheet) > sheet.drt)
    return { vitality: 'down', condition: 0, tags: ['unconscious'] };
  const tags: string[] = [];
  const penalty = woundPenalty(sheet);
  if (penalty < 0) tags.push(penalty === -2 ? 'wounded' : 'badly wounded');
  if (sheet.shakenUntil > 0) tags.push('shaken');
  return { vitality: 'able', condition: 1 - damageOf(sheet) / (sheet.drt + 1), tags };
}

export function woundedTo({ sheet }: Figure<Aftermath>, condition: number): Partial<Sheet> {
  if (condition <= 0) return { lethal: sheet.drt, subdual: 1, unconscious: true };
  const lethal = Math.min(sheet.drt, Math.round((1 - condition) * (sheet.drt + 1)));
  return { lethal, subdual: 0, unconscious: false, shakenUntil: 0 };
}
