/** What people and horses have alike on a fresh sheet. */
import * as z from 'zod';
import { stat } from '../fields.js';

export const bonus = (name: string): z.ZodOptional<z.ZodInt> =>
  stat(0, 20, `${name} Bonus, advances included`);

export const chance = (meaning: string): z.ZodOptional<z.ZodInt> => stat(1, 99, meaning);

export const bodyNumbers = {
  brawnBonus: bonus('Brawn'),
  movement: stat(1, 30, 'Movement, in strides'),
  threshold: stat(1, 40, 'The first Damage Threshold, armour included'),
};

export const UNHARMED = { steps: 0, injury: 0, bleeding: null };
