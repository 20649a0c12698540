import { pullUp } from '../../engine/effects.js';
import { isActive } from '../../engine/state.js';
import type { Hex } from '../../hex/hex.js';
import { isReeling } from './actions.js';
import { swing } from './melee.js';
import type { Fight, Figure, Person } from './sheet.js';
import { strikeWorth } from './worth.js';
import { inZone } from './zones.js';

/**
 * Entering a zone draws a free attack and halts the mover, though not a horse at a trot or faster. Someone
 * on foot at a walk is taking the careful step that an action allows, which does neither.
 */
export function enterZones(battle: Fight, mover: Figure, from: Hex, foes: readonly Person[]): void {
  if (mover.kind === 'person' && mover.gait === 'walk') return;
  const at = battle.hexOf(mover);
  const holders = foes.filter((foe) => inZone(battle, foe, at) && !inZone(battle, foe, from));
  if (holders.length === 0) return;
  holders.sort((a, b) => b.sheet.dft - a.sheet.dft || battle.lotOf(a) - battle.lotOf(b));
  for (const holder of battle.options['free-attacks'] ? holders : []) {
    const person = battle.personOf(mover);
    if (!person || !isActive(person) || !isActive(mover)) return;
    if (!isReeling(battle, holder) && !holder.kit.evading)
      swing(battle, holder, chooseTarget(battle, holder, person), true);
  }
  if (mover.kind === 'person' || mover.gait === 'walk') pullUp(battle, mover);
}

// Killing the horse only puts the rider on foot.
const HORSE_SHARE = 0.6;

function chooseTarget(battle: Fight, holder: Person, person: Person): Figure {
  const horse = battle.mountOf(person);
  if (!horse) return person;
  const worth = (target: Figure): number => strikeWorth(battle, holder, target, holder.kit.held, 'halt');
  const answer = battle.ask(holder, {
    id: 'free-attack',
    usual: HORSE_SHARE * worth(horse) > worth(person) ? 'mount' : 'rider',
    pose: () => ({
      prompt: `${person.name} rides into ${holder.name}'s zone. Where does the free attack go?`,
      choices: [
        { value: 'rider', label: `Strike ${person.name}` },
        { value: 'mount', label: `Strike ${horse.name}` },
      ],
    }),
  });
  return answer === 'mount' ? horse : person;
}
