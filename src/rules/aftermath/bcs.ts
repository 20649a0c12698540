/** The modifiers to a Basic Chance of Success that every attack shares. */
import type { Modifier } from '../../engine/rolls.js';
import type { Person } from '../../engine/state.js';
import { isBow, type Gait, type Weapon } from '../../engine/words.js';
import { modifier, ruling } from '../modifier.js';
import { SHIELD_DEFENCE } from './armour.js';
import { woundPenalty } from './condition.js';
import type { Figure, View } from './sheet.js';
import { ARMS } from './weapons.js';

const CDA_MULTIPLIER: Record<Gait, number> = { halt: 1, walk: 2, trot: 3, canter: 3, gallop: 3 };

/** In the saddle, poor riding drags a weapon skill down, and good riding never lifts it. */
export function mountedBcs(skill: number, riding: number): number {
  return Math.min(skill, Math.floor((skill + riding) / 2));
}

export function averaging(skill: number, riding: number): Modifier {
  return modifier(
    `Averaged with Beast Riding ${riding}`,
    mountedBcs(skill, riding) - skill,
    'aftermath/mounted-skill',
  );
}

export function needsBothHands(weapon: Weapon | null, mounted: boolean): boolean {
  return weapon !== null && (isBow(weapon) || ARMS[weapon].hands === 2 || (weapon === 'lance' && !mounted));
}

function isShaken(view: View, figure: Figure): boolean {
  return view.tick < figure.sheet.shakenUntil;
}

/** What the attacker's own state does to `bcs`. */
export function attackerModifiers(view: View, attacker: Figure, bcs: number): Modifier[] {
  const modifiers: Modifier[] = [];
  const { sheet } = attacker;
  let net = bcs;
  if (attacker.kind === 'person' && attacker.mount !== null) {
    net = mountedBcs(bcs, attacker.sheet.ridingBcs);
    if (net < bcs) modifiers.push(averaging(bcs, attacker.sheet.ridingBcs));
  }
  if (isShaken(view, attacker))
    modifiers.push(modifier('Shaken by a fall', Math.round(net / 2) - net, 'aftermath/fall'));
  if (woundPenalty(sheet) < 0) modifiers.push(modifier('Wounds', woundPenalty(sheet), 'aftermath/wounds'));
  if (sheet.jarred > 0) modifiers.push(modifier('Bashed in mid-attack', -sheet.jarred, 'aftermath/bash'));
  return modifiers;
}

/** Adds the target's overall defence. A weapon and a shield guard only the front, and a weapon only in melee. */
export function addDefence(
  modifiers: Modifier[],
  view: View,
  target: Figure,
  attack: { melee: boolean; frontal: boolean },
): void {
  const dodging = view.personOf(target)?.kit.evading === true;
  const times = CDA_MULTIPLIER[view.gaitOf(target)] + (dodging ? 1 : 0);
  const { cda } = target.sheet;
  const guard = target.kind === 'person' && attack.frontal ? target : null;
  const wda = guard && attack.melee && canParry(guard) ? guard.sheet.wda : 0;
  const shield = guard?.shield && !needsBothHands(guard.kit.held, guard.mount !== null) ? SHIELD_DEFENCE : 0;
  if (cda > 0) modifiers.push(modifier(`Target's CDA ${cda} × ${times}`, -cda * times, 'aftermath/defence'));
  if (wda > 0) modifiers.push(modifier("Target's WDA", -wda, 'aftermath/defence'));
  if (shield > 0) modifiers.push(ruling("Target's shield", -shield, 'aftermath/defence'));
  if (isShaken(view, target))
    modifiers.push(
      modifier('Target shaken by a fall', Math.floor((cda * times + wda + shield) / 2), 'aftermath/fall'),
    );
}

function canParry({ kit }: Person): boolean {
  return kit.held !== null && !isBow(kit.held);
}

export function isFrontal(view: View, figure: Figure, other: Figure): boolean {
  return Math.abs(view.bearing(figure, other)) <= 1;
}
