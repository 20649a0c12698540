import type { HorseType } from '../../engine/words.js';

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
