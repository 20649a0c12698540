/** From a scenario's words, and any real character's numbers, to a sheet. */
import * as z from 'zod';
import type { MountSetup, UnitSetup } from '../../engine/setup.js';
import { PHASES } from '../../engine/state.js';
import { isBow, type Grade } from '../../engine/words.js';
import { firstResolution } from './actions.js';
import { ast, groupOf } from './attributes.js';
import { SHOD_HOOF_WDM } from './bash.js';
import { ARMS, BOW_TABLE, SUITS } from './equipment.js';
import type { Options } from './options.js';
import type { HorseSheet, PersonSheet, Sheet } from './sheet.js';

const SKILL_SCORES: Record<Grade, number> = { untrained: 25, green: 40, trained: 55, veteran: 70, elite: 85 };

const ATTRIBUTES: Record<Grade, Attributes & { wl: number }> = {
  untrained: { str: 15, dft: 10, spd: 10, hlh: 10, wl: 8 },
  green: { str: 15, dft: 12, spd: 12, hlh: 12, wl: 10 },
  trained: { str: 16, dft: 15, spd: 14, hlh: 13, wl: 12 },
  veteran: { str: 20, dft: 18, spd: 16, hlh: 18, wl: 14 },
  elite: { str: 25, dft: 22, spd: 20, hlh: 22, wl: 16 },
};

const AVERAGE_BULK = 4;

/** The one horse, whatever the scenario's type. Its DRT is printed as 6, a slip for 60. */
export const HORSE = { str: 30, dft: 14, spd: 24, hlh: 24, drt: 60, sf: 12, encCap: 12, mass: 32, av: 3 };

const whole = (least: number, most: number, meaning: string): z.ZodOptional<z.ZodInt> =>
  z.int().min(least).max(most).optional().describe(meaning);

const COMMON = {
  str: whole(1, 74, 'Strength'),
  dft: whole(1, 74, 'Deftness'),
  spd: whole(2, 74, 'Speed'),
  hlh: whole(1, 74, 'Health'),
  drt: whole(1, 200, 'Damage Resistance Total'),
  sf: whole(1, 50, 'Shock Factor'),
  av: whole(0, 30, 'Armour Value, at every location'),
};

export const personNumbers = z.strictObject({
  ...COMMON,
  wl: whole(1, 74, 'Will'),
  skill: whole(0, 100, 'Weapon skill score; a fifth of it is the BCS'),
  riding: whole(0, 100, 'Beast Riding score; a fifth of it is the BCS'),
  mass: whole(1, 40, 'Mass: Personal ENC plus the ENC of all gear'),
});

export const horseNumbers = z.strictObject({
  ...COMMON,
  encCap: whole(1, 40, 'ENC capacity: it cannot gallop under a rider of greater Mass'),
  hoofWdm: z.number().min(0.5).max(3).optional().describe('Hoof damage multiplier: 1.7 shod, 1.5 unshod'),
});

export interface Attributes {
  str: number;
  dft: number;
  spd: number;
  hlh: number;
}

export function timing(dft: number, spd: number): Pick<Sheet, 'bap' | 'mna' | 'pca' | 'cda'> {
  const bap = ast(spd);
  const mna = groupOf(dft);
  return { bap, mna, pca: Math.max(1, Math.floor(bap / mna)), cda: Math.round((dft + spd) / 20) };
}

const FRESH = {
  lethal: 0,
  subdual: 0,
  unconscious: false,
  taken: 0,
  waitUntil: -PHASES,
  jarred: 0,
  shakenUntil: 0,
};

function clockOf(
  dft: number,
  spd: number,
  options: Options,
): ReturnType<typeof timing> & { readyAt: number } {
  const figure = timing(dft, spd);
  return { ...figure, readyAt: options['attacks-in-hand'] ? -1 : PHASES - firstResolution(figure) };
}

function massOf({ weapons, armour }: UnitSetup): number {
  let enc = AVERAGE_BULK + SUITS[armour].enc;
  for (const weapon of weapons) enc += isBow(weapon) ? BOW_TABLE[weapon].enc : ARMS[weapon].enc;
  // Tenths first, so that a sum which should end in a half is not rounded down.
  return Math.round(Math.round(enc * 10) / 10);
}

export function personSheet(unit: UnitSetup, options: Options): PersonSheet {
  const own = unit.sheet as z.output<typeof personNumbers>;
  const usual = ATTRIBUTES[unit.skill];
  const { str = usual.str, dft = usual.dft, spd = usual.spd, hlh = usual.hlh, wl = usual.wl } = own;
  const { skill = SKILL_SCORES[unit.skill], riding = SKILL_SCORES[unit.riding] } = own;
  return {
    str,
    dft,
    spd,
    hlh,
    ...clockOf(dft, spd, options),
    drt: own.drt ?? Math.round(hlh + str / 2 + wl / 2),
    sf: own.sf ?? 10 + groupOf(hlh),
    av: own.av ?? SUITS[unit.armour].av,
    mass: own.mass ?? massOf(unit),
    ...FRESH,
    wl,
    skill,
    riding,
    bcs: Math.floor(skill / 5),
    ridingBcs: Math.floor(riding / 5),
    wda: Math.round(skill / 20),
  };
}

export function horseSheet(mount: MountSetup, options: Options): HorseSheet {
  const own = mount.sheet as z.output<typeof horseNumbers>;
  const { str = HORSE.str, dft = HORSE.dft, spd = HORSE.spd, hlh = HORSE.hlh } = own;
  const {
    drt = HORSE.drt,
    sf = HORSE.sf,
    av = HORSE.av,
    encCap = HORSE.encCap,
    hoofWdm = SHOD_HOOF_WDM,
  } = own;
  return {
    str,
    dft,
    spd,
    hlh,
    ...clockOf(dft, spd, options),
    drt,
    sf,
    av,
    mass: HORSE.mass,
    ...FRESH,
    encCap,
    hoofWdm,
    risesAt: 0,
    faced: [],
  };
}
