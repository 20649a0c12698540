import type { Modifier } from '../../engine/rolls.js';
import {
  gaitRank,
  isMeleeWeapon,
  weaponName,
  type Gait,
  type MeleeWeapon,
  type Weapon,
} from '../../engine/words.js';
import { modifier, ruling } from '../modifier.js';
import { blowVerb } from '../wording.js';
import { spendAction } from './actions.js';
import { resolveAttack } from './attack.js';
import { effectDie, groupOf } from './attributes.js';
import { addDefence, attackerModifiers, isFrontal, needsBothHands } from './bcs.js';
import type { Blow } from './damage.js';
import type { Fight, Figure, Horse, Person, View } from './sheet.js';
import { ARMS, LENGTHS } from './weapons.js';

/** A stand-in: the figure that is given for a horse's bite. */
export const KICK_BCS = 7;

export function reachOf(weapon: Weapon | null): number {
  return isMeleeWeapon(weapon) ? LENGTHS[ARMS[weapon].length].reach : 1;
}

/** The Strength die: a Group lower for each that the weapon is too heavy, and one higher for a second hand. */
export function meleeBlow(view: View, attacker: Person, weapon: MeleeWeapon, gait: Gait): Blow {
  const { wdm, type, hands, group } = ARMS[weapon];
  const own = groupOf(attacker.sheet.str);
  const horse = view.mountOf(attacker);
  const bothHands = hands === 1.5 && !horse && !attacker.shield;
  const wielded = own - Math.max(0, group - own) + (bothHands ? 1 : 0);
  const couched = horse && weapon === 'lance' && gaitRank(gait) >= 3 && view.options['lance-uses-horse'];
  return { die: effectDie(couched ? Math.max(wielded, groupOf(horse.sheet.str)) : wielded), wdm, type };
}

export function hoofBlow({ sheet }: Horse): Blow {
  return { die: effectDie(groupOf(sheet.str)), wdm: sheet.hoofWdm, type: 'crushing' };
}

/** All but the attacker's own posture and facing, which a commander expects to mend. */
export function meleeModifiers(
  view: View,
  attacker: Figure,
  target: Figure,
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
    modifiers.push(ruling(above ? 'From above' : 'From below', above ? 1 : -1, 'aftermath/height'));
  }
  if (view.mountOf(attacker) && needsBothHands(weapon, true))
    modifiers.push(ruling('Two-handed weapon in the saddle', -1, 'aftermath/restriction'));
  if (target.posture === 'prone') modifiers.push(modifier('Target prone', 2, 'aftermath/position'));
  if (view.bearing(target, attacker) === 3) modifiers.push(modifier('From behind', 10, 'aftermath/position'));
  addDefence(modifiers, view, target, { melee: true, frontal: isFrontal(view, target, attacker) });
  return modifiers;
}

/** A blow with the weapon in hand, whether it is an action or the free attack of a zone. */
export function swing(battle: Fight, attacker: Person, target: Figure, free: boolean): void {
  const weapon = attacker.kit.held;
  if (!isMeleeWeapon(weapon)) return;
  const gait = battle.gaitOf(attacker);
  const charge = !free && gaitRank(gait) >= 3 && isFrontal(battle, attacker, target);
  const modifiers = meleeModifiers(battle, attacker, target, weapon);
  if (attacker.posture === 'prone') modifiers.push(modifier('Prone', -10, 'aftermath/position'));
  if (battle.bearing(attacker, target) === 3)
    modifiers.push(modifier('To the rear', -10, 'aftermath/position'));
  if (!free) spendAction(battle, attacker, 'strike');
  const verb = free ? 'takes a free attack on' : charge ? 'charges' : blowVerb(weapon);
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

export function kick(battle: Fight, horse: Horse, target: Figure): void {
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
