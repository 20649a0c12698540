import { isActive } from '../../engine/state.js';
import { gaitRank } from '../../engine/words.js';
import type { Hex } from '../../hex/hex.js';
import { isCharging } from '../dragonquest/charge.js';
import { stopIfEngaged } from '../dragonquest/engagement.js';
import { initiative as dragonquestInitiative } from '../dragonquest/initiative.js';
import { strike } from '../dragonquest/melee.js';
import { hasTime, whyNotStrike } from '../dragonquest/restrictions.js';
import { isSetAgainst, privilege, weaponToward, type Privilege } from '../riddle-of-steel/privilege.js';
import type { Fight, Figure, Horse, Person, View } from './sheet.js';

const PRIVILEGED_FIRST = 1000;

/** How two weapons meet, if the first of these is charging the second. */
function meeting(view: View, charger: Person, defender: Person): Privilege | null {
  if (!view.options['privileged-attack'] || !isCharging(view, charger, defender)) return null;
  return privilege({
    chargerWeapon: charger.kit.held,
    defenderWeapon: weaponToward(view, defender, charger),
    defenderSet: isSetAgainst(view, defender, charger),
  });
}

export function initiative(view: View, figure: Figure, against: Figure | null): number {
  const usual = dragonquestInitiative(view, figure, against);
  const foe = against && view.personOf(against);
  if (!foe || figure.kind === 'horse') return usual;
  // A set pike goes first even against a lance, since it reaches further.
  const first = meeting(view, figure, foe)?.privileged === 'charger' || impaledOn(view, figure, foe) !== null;
  return first ? PRIVILEGED_FIRST + usual : usual;
}

/** Whether a charger's longer weapon keeps someone on foot from the horse. */
export function isScreened(view: View, attacker: Person, target: Figure): boolean {
  const rider = view.riderOf(target);
  return rider !== null && attacker.mount === null && meeting(view, rider, attacker)?.horseScreened === true;
}

/** The horse that carries `target` onto a set pike or long spear, at a trot or faster, if any does. */
export function impaledOn(view: View, pikeman: Person, target: Figure): Horse | null {
  if (pikeman.kit.bracedSince === null || !view.options['privileged-attack']) return null;
  const horse = view.moverOf(target);
  const comesOn =
    horse.kind === 'horse' && gaitRank(horse.gait) > 1 && Math.abs(view.bearing(horse, pikeman)) <= 1;
  return comesOn && isSetAgainst(view, pikeman, horse) ? horse : null;
}

/** A set weapon needs no order to strike the horse that runs onto it. */
export function afterStep(battle: Fight, mover: Figure, from: Hex, foes: readonly Person[]): void {
  if (mover.kind === 'horse' && gaitRank(mover.gait) > 1) {
    for (let pikeman = nextPike(battle, mover, foes); pikeman; pikeman = nextPike(battle, mover, foes))
      strike(battle, pikeman, mover);
  }
  if (isActive(mover)) stopIfEngaged(battle, mover, from, foes);
}

function nextPike(view: View, horse: Horse, foes: readonly Person[]): Person | null {
  let next: Person | null = null;
  for (const foe of foes) {
    if (impaledOn(view, foe, horse) === null || foe.holdingBlow || !hasTime(view, foe, 'strike')) continue;
    if (!isActive(horse) || !view.ground.inSight(view.hexOf(foe), horse.at)) continue;
    if (whyNotStrike(view, foe, horse) === null && (!next || view.lotOf(foe) < view.lotOf(next))) next = foe;
  }
  return next;
}
