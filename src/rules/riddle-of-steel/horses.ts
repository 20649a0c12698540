import * as z from 'zod';
import type { MountSetup } from '../../engine/setup.js';
import type { HorseType } from '../../engine/words.js';
import { stat } from '../fields.js';
import { FRESH, UNHURT, type HorseSheet } from './sheet.js';

type Breed = Pick<HorseSheet, 'st' | 'to' | 'en' | 'ht' | 'wp' | 'reflex' | 'kd' | 'cp' | 'speed'>;

const RIDING_HORSE: Breed = { st: 7, to: 6, en: 6, ht: 5, wp: 3, reflex: 4, kd: 6, cp: 5, speed: 22 };

export const HORSES: Record<HorseType, Breed> = {
  rouncy: RIDING_HORSE,
  dray: { ...RIDING_HORSE, st: 9, speed: 16 },
  palfrey: { ...RIDING_HORSE, speed: 24 },
  courser: { st: 8, to: 6, en: 7, ht: 6, wp: 4, reflex: 5, kd: 7, cp: 7, speed: 24 },
  destrier: { st: 9, to: 7, en: 6, ht: 6, wp: 5, reflex: 5, kd: 8, cp: 8, speed: 20 },
};

export const horseNumbers = z.strictObject({
  st: stat(1, 15, 'Strength'),
  to: stat(1, 15, 'Toughness'),
  en: stat(1, 15, 'Endurance'),
  ht: stat(1, 15, 'Health'),
  wp: stat(1, 10, 'Will Power'),
  kd: stat(1, 15, 'Knockdown'),
  cp: stat(1, 20, 'Combat Pool'),
  speed: stat(6, 48, 'Yards a round at the gallop'),
  av: stat(0, 8, "The barding's armour value"),
  armourPenalty: stat(0, 6, 'Dice that the barding costs the rider'),
});

export function horseSheet(mount: MountSetup): HorseSheet {
  return {
    ...HORSES[mount.type],
    av: 0,
    armourPenalty: 0,
    ...(mount.sheet as Partial<HorseSheet>),
    committed: false,
    scented: [],
    ...UNHURT,
    ...FRESH,
  };
}
