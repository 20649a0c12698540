import type { Battle } from '../../engine/battle.js';
import type { Chore } from '../../engine/rulebook.js';
import { isActive, type Figure, type Person } from '../../engine/state.js';
import { costOf, riddenSoFar, spend } from './action-points.js';
import { NEW_TURN } from './characters.js';
import { restHorse } from './control.js';
import { bleed } from './damage.js';
import { initiativeDie } from './engagement.js';
import type { Blackbirds } from './sheet.js';

export function chore(battle: Battle<Blackbirds>, actor: Person<Blackbirds>, kind: Chore): boolean {
  spend(battle, actor, costOf(kind) + (kind === 'dismount' ? riddenSoFar(battle, actor) : 0));
  return true;
}

export function endTurn(battle: Battle<Blackbirds>, figure: Figure<Blackbirds>): void {
  bleed(battle, figure);
  if (!isActive(figure)) return;
  if (figure.kind === 'horse') return restHorse(battle, figure);
  if (figure.sheet.initiativeDie === null)
    battle.amend(figure, { initiativeDie: initiativeDie(battle, figure) });
  const { spent, provokedBy, floored, running } = figure.sheet;
  if (spent > 0 || provokedBy.length > 0 || floored || running) battle.amend(figure, NEW_TURN);
}
