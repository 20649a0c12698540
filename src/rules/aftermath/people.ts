import * as z from 'zod';
import type { UnitSetup } from '../../engine/setup.js';
import { isBow, type Grade } from '../../engine/words.js';
import { stat } from '../fields.js';
import { ARMOUR } from './armour.js';
import { groupOf } from './attributes.js';
import { bodyNumbers, clockOf, FRESH } from './fresh-sheet.js';
import type { Options } from './options.js';
import type { PersonSheet } from './sheet.js';
import { ARMS, BOW_TABLE } from './weapons.js';

const SKILL_SCORES: Record<Grade, number> = { untrained: 25, green: 40, trained: 55, veteran: 70, elite: 85 };

const ATTRIBUTES: Record<Grade, Pick<PersonSheet, 'str' | 'dft' | 'spd' | 'hlh' | 'wl'>> = {
  untrained: { str: 15, dft: 10, spd: 10, hlh: 10, wl: 8 },
  green: { str: 15, dft: 12, spd: 12, hlh: 12, wl: 10 },
  trained: { str: 16, dft: 15, spd: 14, hlh: 13, wl: 12 },
  veteran: { str: 20, dft: 18, spd: 16, hlh: 18, wl: 14 },
  elite: { str: 25, dft: 22, spd: 20, hlh: 22, wl: 16 },
};

const AVERAGE_BULK = 4;

export const personNumbers = z.strictObject({
  ...bodyNumbers,
  wl: stat(1, 74, 'Will'),
  skill: stat(0, 100, 'Weapon skill score; a fifth of it is the BCS'),
  riding: stat(0, 100, 'Beast Riding score; a fifth of it is the BCS'),
  mass: stat(1, 40, 'Mass: Personal ENC plus the ENC of all gear'),
});

function massOf({ weapons, armour }: UnitSetup): number {
  let enc = AVERAGE_BULK + ARMOUR[armour].enc;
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
    av: own.av ?? ARMOUR[unit.armour].av,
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
