/** What people and horses have alike on a fresh sheet. */
import * as z from 'zod';
import { stat } from '../fields.js';

export const bodyNumbers = {
  dx: stat(6, 20, 'Dexterity'),
  ht: stat(6, 20, 'Health'),
  will: stat(3, 20, 'Will'),
  hp: stat(5, 50, 'Hit Points; ST unless given'),
  speed: z.number().min(3).max(10).optional().describe('Basic Speed; (DX + HT) / 4 unless given'),
  move: stat(1, 12, 'Basic Move, before encumbrance'),
  dodge: stat(3, 16, 'Dodge, before any shield'),
  dr: stat(0, 15, 'Damage Resistance of armour or barding'),
};

// Spread last: a sheet that starts from a spread is slow to read and to copy.
export const UNHURT = {
  out: null,
  stunned: false,
  shock: 0,
  shockTurns: 0,
  manoeuvre: null,
  defended: false,
};
