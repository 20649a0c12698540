/** Narration that more than one book shares. */
import { isPolearm, type Weapon } from '../engine/words.js';

export function blowVerb(weapon: Weapon): string {
  return isPolearm(weapon) || weapon === 'dagger' || weapon === 'javelin' ? 'thrusts at' : 'swings at';
}

/** What follows the name of a rider who falls because they, or their horse, went down. */
export const FALLS = {
  'rider-down': 'topples from the saddle',
  'mount-down': 'is thrown as the horse goes down',
};
