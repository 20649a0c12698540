import type { Battle } from '../../engine/battle.js';
import type { Modifier } from '../../engine/rolls.js';
import type { Figure, Horse, Person } from '../../engine/state.js';
import type { BattleView } from '../../engine/view.js';
import {
  gaitRank,
  isMeleeWeapon,
  isPolearm,
  weaponName,
  type Gait,
  type MeleeWeapon,
  type Weapon,
} from '../../engine/words.js';
import { spendAction } from './actions.js';
import { resolveAttack } from './attack.js';
import { effectDie, groupOf } from './attributes.js';
import { addDefence, attackerModifiers, isFrontal, modifier, needsBothHands } from './bcs.js';
import type { Blow } from './damage.js';
import { ARMS, LENGTHS } from './equipment.js';
import type { Aftermath } from './sheet.js';

type View = BattleView<Aftermath>;

/** A stand-in: the figure that is given for a horse's bite. */
export const KICK_BCS = 7;

export function reachOf(weapon: Weapon | null): number {
  return isMeleeWeapon(weapon) ? LENGTHS[ARMS[weapon].length].reach : 1;
}

/** The Strength die: a Group lower for each that the weapon is too heavy, and one higher for a second hand. */
export function meleeBlow(view: View, attacker: Person<Aftermath>, weapon: MeleeWeapon, gait: Gait): Blow {
  const { wdm, type, hands, group } = ARMS[weapon];
  const own = groupOf(attacker.sheet.str);
  const horse = view.mountOf(attacker);
  const bothHands = hands === 1.5 && !horse && !attacker.shield;
  const wielded = own - Math.max(0, group - own) + (bothHands ? 1 : 0);
  const couched = horse && weapon === 'lance' && gaitRank(gait) >= 3 && view.options['lance-uses-horse'];
  return { die: effectDie(couched ? Math.max(wielded, groupOf(horse.sheet.str)) : wielded), wdm, type };
}

export function hoofBlow({ sheet }: Horse<Aftermath>): Blow {
  return { die: effectDie(groupOf(sheet.str)), wdm: sheet.hoofWdm, type: 'crushing' };
}

/** All but the attacker's own posture and facing, which a commander expects to mend. */
export function meleeModifiers(
  view: View,
  attacker: Figure<Aftermath>,
  target: Figure<Aftermath>,
  weapon: Weapon | null,
): Modifier[] {
  const modifiers = attackerModifiers(
    view,
    attacker,
    attacker.kind === 'horse' ? KICK_BCS : attacker.sheet.bcs,
  );
  if (
    attacker.kind === 'person' &&
    target.kind === 'person' &&
    (attacker.mount === null) !== (target.mount === null)
  ) {
    const above = attacker.mount !== null;
    modifiers.push(modifier(above ? 'From above' : 'From below', above ? 1 : -1, 'height', true));
  }
  if (view.mountOf(attacker) && needsBothHands(weapon, true))
    modifiers.push(modifier('Two-handed weapon in the saddle', -1, 'restriction', true));
  if (target.posture === 'prone') modifiers.push(modifier('Target prone', 2, 'position'));
  if (view.bearing(target, attacker) === 3) modifiers.push(modifier('From behind', 10, 'position'));
  addDefence(modifiers, view, target, { melee: true, frontal: isFrontal(view, target, attacker) });
  return modifiers;
}

/** A blow with the weapon in hand, whether it is an action or the free attack of a zone. */
export function swing(
  battle: Battle<Aftermath>,
  attacker: Person<Aftermath>,
  target: Figure<Aftermath>,
  free: boolean,
): void {
  const weapon = attacker.kit.held;
  if (!isMeleeWeapon(weapon)) return;
  const gait = battle.gaitOf(attacker);
  const charge = !free && gaitRank(gait) >= 3 && isFrontal(battle, attacker, target);
  const modifiers = meleeModifiers(battle, attacker, target, weapon);
  if (attacker.posture === 'prone') modifiers.push(modifier('Prone', -10, 'position'));
  if (battle.bearing(attacker, target) === 3) modifiers.push(modifier('To the rear', -10, 'position'));
  if (!free) spendAction(battle, attacker, 'strike');
  const thrusts = isPolearm(weapon) || weapon === 'dagger' || weapon === 'javelin';
  const verb = free ? 'takes a free attack on' : charge ? 'charges' : thrusts ? 'thrusts at' : 'swings at';
  resolveAttack(battle, attacker, target, {
    kind: 'strike',
    weapon,
    bcs: attacker.sheet.bcs,
    modifiers,
    blow: meleeBlow(battle, attacker, weapon, gait),
    charge,
    attempt: () => `${attacker.name} ${verb} ${target.name} with the ${weaponName(weapon)}`,
  });
}

export function kick(battle: Battle<Aftermath>, horse: Horse<Aftermath>, target: Figure<Aftermath>): void {
  const modifiers = meleeModifiers(battle, horse, target, null);
  spendAction(battle, horse, 'kick');
  resolveAttack(battle, horse, target, {
    kind: 'kick',
    weapon: null,
    bcs: KICK_BCS,
    modifiers,
    blow: hoofBlow(horse),
    charge: false,
    attempt: () => `${horse.name} lashes out at ${target.name}`,
  });
}
