import type { Chore } from '../../engine/rulebook.js';
import type { Fight, Person } from './sheet.js';

/** Each chore is the round's action, except setting a polearm, which takes a round's standing to count. */
export function chore(battle: Fight, actor: Person, kind: Chore): boolean {
  if (kind !== 'brace') battle.amend(actor, { acted: true, rising: kind === 'stand' });
  return true;
}
