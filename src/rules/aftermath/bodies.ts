import { reel, startAfresh } from './actions.js';
import { land } from './damage.js';
import { overbalance, throwRider } from './falls.js';
import { hoofBlow } from './melee.js';
import type { Aftermath } from './sheet.js';
import type { Bodies } from './stopping.js';

/** This book's own sheets and wounds, as bashing and unseating see them. */
export const BODIES: Bodies<Aftermath> = {
  buildOf: ({ sheet }) => ({ strength: sheet.str, deftness: sheet.dft, mass: sheet.mass }),
  hoof: (battle, horse, victim) =>
    land(battle, [horse, victim], hoofBlow(horse), 'bash', () => `A hoof catches ${victim.name}`),
  fall: (battle, rider, by) =>
    throwRider(battle, rider, { by: by.id, cause: by.kind === 'horse' ? 'bash' : 'grapple' }),
  overbalance,
  floored: startAfresh,
  reel,
};
