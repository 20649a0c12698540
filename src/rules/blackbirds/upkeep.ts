import { isActive } from '../../engine/state.js';
import { restHorse } from './control.js';
import { bleed } from './damage.js';
import { initiativeDie } from './initiative.js';
import { NEW_TURN } from './people.js';
import type { Fight, Figure } from './sheet.js';

export function upkeep(battle: Fight, figure: Figure): void {
  bleed(battle, figure);
  if (!isActive(figure)) return;
  if (figure.kind === 'horse') return restHorse(battle, figure);
  if (figure.sheet.initiativeDie === null)
    battle.amend(figure, { initiativeDie: initiativeDie(battle, figure) });
  const { spent, provokedBy, floored, running } = figure.sheet;
  if (spent > 0 || provokedBy.length > 0 || floored || running) battle.amend(figure, NEW_TURN);
}
