import { PHASES } from '../../engine/state.js';
import type { Film } from '../../render/film.js';

/** Rounds without a wound after which standing orders are plainly not ending the fight. */
export const LONG_LULL = 20;

/** Whether nobody has been hurt in the `LONG_LULL` rounds before a tick. */
export function isLull(film: Film, tick: number): boolean {
  const from = tick - LONG_LULL * PHASES;
  if (from < 0) return false;
  for (let at = from; at < tick; at++)
    if (film.eventsAt(at).some((event) => event.type === 'harm' && event.lost > 0)) return false;
  return true;
}
