import { additionsOf } from './additions.js';
import { SMALL_ROUND_SHIELD } from './armour.js';
import { agOf, type Figure, type View } from './sheet.js';
import { term, type Terms } from './terms.js';
import { ARMS } from './weapons.js';
import { bearsShield } from './wielding.js';

const RULE = 'dragonquest/defence';

export type Arc = 'front' | 'flank' | 'rear';

/** On foot there are three front hexes and three rear. A horse has three front, two flanks and one rear. */
export function arcOf(view: View, figure: Figure, other: Figure): Arc {
  const side = Math.abs(view.bearing(figure, other));
  if (side <= 1) return 'front';
  return side === 2 && view.moverOf(figure).kind === 'horse' ? 'flank' : 'rear';
}

/** AG and shield, as a term of the attacker's Strike Chance. A stunned figure has neither. */
export function againstDefence(view: View, target: Figure, attacker: Figure, arc: Arc, terms: Terms): number {
  if (target.sheet.stunned) return 0;
  const agility = term(terms, 'Defence: Agility', -agOf(target), RULE);
  if (target.kind === 'horse' || arc !== 'front') return agility;
  const { held } = target.kit;
  if (!bearsShield(target, held && ARMS[held]) || additionsOf(view).shieldIsBypassed(view, target, attacker))
    return agility;
  return (
    agility + term(terms, 'Defence: shield', -SMALL_ROUND_SHIELD.value * (target.sheet.shieldRank + 1), RULE)
  );
}

export function isWithdrawing(view: View, figure: Figure): boolean {
  return figure.kind === 'person' && figure.sheet.withdrewIn === view.state.round;
}
