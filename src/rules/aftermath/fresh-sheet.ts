/** What people and horses have alike on a fresh sheet. */
import { PHASES } from '../../engine/state.js';
import { stat } from '../fields.js';
import { firstResolution } from './actions.js';
import { ast, groupOf } from './attributes.js';
import type { Options } from './options.js';
import type { Sheet } from './sheet.js';

export const bodyNumbers = {
  str: stat(1, 74, 'Strength'),
  dft: stat(1, 74, 'Deftness'),
  spd: stat(2, 74, 'Speed'),
  hlh: stat(1, 74, 'Health'),
  drt: stat(1, 200, 'Damage Resistance Total'),
  sf: stat(1, 50, 'Shock Factor'),
  av: stat(0, 30, 'Armour Value, at every location'),
};

export const FRESH = {
  lethal: 0,
  subdual: 0,
  unconscious: false,
  taken: 0,
  waitUntil: -PHASES,
  jarred: 0,
  shakenUntil: 0,
};

export function timing(dft: number, spd: number): Pick<Sheet, 'bap' | 'mna' | 'pca' | 'cda'> {
  const bap = ast(spd);
  const mna = groupOf(dft);
  return { bap, mna, pca: Math.max(1, Math.floor(bap / mna)), cda: Math.round((dft + spd) / 20) };
}

export function clockOf(
  dft: number,
  spd: number,
  options: Options,
): ReturnType<typeof timing> & { readyAt: number } {
  const figure = timing(dft, spd);
  return { ...figure, readyAt: options['attacks-in-hand'] ? -1 : PHASES - firstResolution(figure) };
}
