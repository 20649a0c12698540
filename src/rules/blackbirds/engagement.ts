/** Opportunity attacks: on a foe who leaves an Engagement, or who Charges or Runs into a weapon with Reach that waits for them. */
import { isActive } from '../../engine/state.js';
import { isMeleeWeapon } from '../../engine/words.js';
import { distance, type Hex } from '../../hex/hex.js';
import { isRush, pointsKept, pointsLeft, spend } from './action-points.js';
import { initiative } from './initiative.js';
import { opportunityAttack } from './melee.js';
import type { Fight, Figure, Person, View } from './sheet.js';
import { has } from './weapons.js';

export function isEngaged(view: View, figure: Figure): boolean {
  return view.foesWithin(figure, 1).length > 0;
}

/** Steps are interleaved, so a foe who is being chased would otherwise leave the Engagement at every stride. */
function isAlert({ sheet, posture, kit, order }: Person, foe: Person): boolean {
  return (
    posture === 'standing' && isMeleeWeapon(kit.held) && !order.rout && !sheet.provokedBy.includes(foe.id)
  );
}

export function provoke(battle: Fight, mover: Figure, from: Hex, foes: readonly Person[]): void {
  const person = battle.personOf(mover);
  if (!person || !battle.options['opportunity-attacks']) return;
  const at = battle.hexOf(mover);
  const leaves = (foe: Person): boolean =>
    distance(battle.hexOf(foe), from) <= 1 && distance(battle.hexOf(foe), at) === 2;
  const rushesIn = (foe: Person): boolean =>
    isRush(mover, mover.gait) &&
    has(foe.kit.held, 'reach') &&
    !isRush(battle.moverOf(foe), battle.gaitOf(foe)) &&
    distance(battle.hexOf(foe), from) > 2 &&
    distance(battle.hexOf(foe), at) <= 2;
  const takers = foes.filter(
    (foe) =>
      isAlert(foe, person) && (leaves(foe) || rushesIn(foe)) && battle.ground.inSight(battle.hexOf(foe), at),
  );
  if (takers.length === 0 || (mover.gait === 'walk' && maneuvers(battle, person))) return;
  takers.sort((a, b) => initiative(battle, b) - initiative(battle, a) || battle.lotOf(a) - battle.lotOf(b));
  for (const foe of takers) {
    if (!isActive(person) || !isActive(mover) || battle.moverOf(person) !== mover) return;
    const verb = leaves(foe) ? 'takes a parting blow at' : 'meets the rush of';
    battle.amend(foe, { provokedBy: [...foe.sheet.provokedBy, person.id] });
    opportunityAttack(battle, foe, chooseTarget(battle, foe, person), verb);
  }
}

/** A Maneuver costs 2 AP, which is 1 more than the walk that it replaces. */
function maneuvers(battle: Fight, person: Person): boolean {
  const points = pointsLeft(battle, person);
  if (points < 1) return false;
  const answer = battle.ask(person, {
    id: 'maneuver',
    usual: points > pointsKept(person, person.order) ? 'maneuver' : 'risk',
    pose: () => ({
      prompt: `${person.name} is leaving an Engagement, with ${points} AP left.`,
      choices: [
        { value: 'maneuver', label: 'Maneuver away safely (1 more AP)' },
        { value: 'risk', label: 'Risk an opportunity attack' },
      ],
    }),
  });
  if (answer === 'risk') return false;
  spend(battle, person, 1);
  battle.say(person, () => `${person.name} backs carefully out of the Engagement.`, { minor: true });
  return true;
}

function chooseTarget(battle: Fight, attacker: Person, person: Person): Figure {
  const horse = battle.mountOf(person);
  if (!horse) return person;
  const answer = battle.ask<'rider' | 'mount'>(attacker, {
    id: 'opportunity-attack',
    // A horse is no easier to hit, and Dodges for free.
    usual: 'rider',
    pose: () => ({
      prompt: `${attacker.name} has an opportunity attack. At whom?`,
      choices: [person, horse].map((each) => ({
        value: each === horse ? 'mount' : 'rider',
        label: each.name,
      })),
    }),
  });
  return answer === 'mount' ? horse : person;
}
