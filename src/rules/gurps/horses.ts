import * as z from 'zod';
import type { MountSetup } from '../../engine/setup.js';
import type { HorseType } from '../../engine/words.js';
import { stat } from '../fields.js';
import { MOST_ST } from './damage.js';
import { bodyNumbers, UNHURT } from './fresh-sheet.js';
import type { HorseSheet } from './sheet.js';

export interface HorseStats {
  breed: string;
  st: number;
  dx: number;
  ht: number;
  will: number;
  speed: number;
  move: number;
  /** Combat Reflexes included. */
  dodge: number;
  /** DX, for a horse without the skill. */
  brawling: number;
}

// prettier-ignore
export const HORSES: Record<HorseType, HorseStats> = {
  rouncy:   { breed: 'Saddle horse',   st: 21, dx: 9, ht: 11, will: 10, speed: 5,    move: 6, dodge: 8, brawling: 9 },
  dray:     { breed: 'Draft horse',    st: 25, dx: 9, ht: 12, will: 10, speed: 5.25, move: 6, dodge: 8, brawling: 9 },
  palfrey:  { breed: 'Saddle horse',   st: 21, dx: 9, ht: 11, will: 10, speed: 5,    move: 8, dodge: 8, brawling: 9 },
  courser:  { breed: 'Cavalry horse',  st: 22, dx: 9, ht: 11, will: 11, speed: 5,    move: 8, dodge: 9, brawling: 10 },
  destrier: { breed: 'Heavy warhorse', st: 24, dx: 9, ht: 12, will: 11, speed: 5.25, move: 7, dodge: 9, brawling: 12 },
};

export const horseNumbers = z.strictObject({
  st: stat(16, MOST_ST, 'Strength'),
  ...bodyNumbers,
  brawling: stat(3, 20, 'Brawling, for slams, kicks and trampling'),
});

export function horseSheet(mount: MountSetup): HorseSheet {
  const own = mount.sheet as z.output<typeof horseNumbers>;
  const stock = HORSES[mount.type];
  const { st = stock.st, dx = stock.dx, ht = stock.ht, dr = 0 } = own;
  const { hp = st, speed = (dx + ht) / 4 } = own;
  return {
    st,
    dx,
    ht,
    speed,
    hp,
    dr,
    will: own.will ?? stock.will,
    maxHp: hp,
    move: own.move ?? stock.move,
    dodge: own.dodge ?? stock.dodge + Math.floor(speed) - Math.floor(stock.speed),
    crushingDr: dr,
    flexible: false,
    brawling: own.brawling ?? stock.brawling + dx - stock.dx,
    crippledLegs: 0,
    spooked: false,
    calming: 0,
    fractious: 0,
    spent: false,
    girthRepair: 0,
    footingRound: -1,
    sensed: [],
    ...UNHURT,
  };
}
