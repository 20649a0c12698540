import type { Chore } from '../../engine/rulebook.js';
import { costOf, riddenSoFar, spend } from './action-points.js';
import type { Fight, Person } from './sheet.js';

export function chore(battle: Fight, actor: Person, kind: Chore): boolean {
  spend(battle, actor, costOf(kind) + (kind === 'dismount' ? riddenSoFar(battle, actor) : 0));
  return true;
}
