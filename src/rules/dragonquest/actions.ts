import { knockDown } from '../../engine/effects.js';
import type { Fight, Figure, Person } from './sheet.js';

/** Each figure has one action a pulse. */
export function spendAction(battle: Fight, figure: Figure): void {
  if (figure.sheet.actedIn < battle.state.round) battle.amend(figure, { actedIn: battle.state.round });
}

/** Ruling: whoever is knocked down loses the pulse's action, and so cannot get up until the next. */
export function floor(battle: Fight, person: Person): void {
  knockDown(battle, person);
  spendAction(battle, person);
}
