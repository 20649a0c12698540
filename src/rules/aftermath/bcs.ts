/** The modifiers to a Basic Chance of Success that every attack shares. */
import type { Modifier } from '../../engine/rolls.js';
import type { Figure, Person } from '../../engine/state.js';
import type { BattleView } from '../../engine/view.js';
import { isBow, type Gait, type Weapon } from '../../engine/words.js';
import { ARMS, SHIELD_DEFENCE } from './equipment.js';
import { woundPenalty, type Aftermath } from './sheet.js';

type View = BattleView<Aftermath>;

const CDA_MULTIPLIER: Record<Gait, number> = { halt: 1, walk: 2, trot: 3, canter: 3, gallop: 3 };

export function modifier(label: string, value: number, rule: string, ruling = false): Modifier {
  return ruling
    ? { label, value, rule: `aftermath/${rule}`, ruling }
    : { label, value, rule: `aftermath/${rule}` };
}

/** In the saddle, poor riding drags a weapon skill down, and good riding never lifts it. */
export function mountedBcs(skill: number, riding: number): number {
  return Math.min(skill, Math.floor((skill + riding) / 2));
}

export function averaging(skill: number, riding: number): Modifier {
  return modifier(`Averaged with Beast Riding ${riding}`, mountedBcs(skill, riding) - skill, 'mounted-skill');
}

export function needsBothHands(weapon: Weapon | null, mounted: boolean): boolean {
  return weapon !== null && (isBow(weapon) || ARMS[weapon].hands === 2 || (weapon === 'lance' && !mounted));
}

function isShaken(view: View, figure: Figure<Aftermath>): boolean {
  return view.tick < figure.sheet.shakenUntil;
}

/** What the attacker's own state does to `bcs`. */
export function attackerModifiers(view: View, attacker: Figure<Aftermath>, bcs: number): Modifier[] {
  const modifiers: Modifier[] = [];
  const { sheet } = attacker;
  let net = bcs;
  if (attacker.kind === 'person' && attacker.mount !== null) {
    net = mountedBcs(bcs, attacker.sheet.ridingBcs);
    if (net < bcs) modifiers.push(averaging(bcs, attacker.sheet.ridingBcs));
  }
  if (isShaken(view, attacker))
    modifiers.push(modifier('Shaken by a fall', Math.round(net / 2) - net, 'fall'));
  if (woundPenalty(sheet) < 0) modifiers.push(modifier('Wounds', woundPenalty(sheet), 'wounds'));
  if (sheet.jarred > 0) modifiers.push(modifier('Bashed in mid-attack', -sheet.jarred, 'bash'));
  return modifiers;
}

/** Adds the target's overall defence. A weapon and a shield guard only the front, and a weapon only in melee. */
export function addDefence(
  modifiers: Modifier[],
  view: View,
  target: Figure<Aftermath>,
  attack: { melee: boolean; frontal: boolean },
): void {
  const dodging = view.personOf(target)?.kit.evading === true;
  const times = CDA_MULTIPLIER[view.gaitOf(target)] + (dodging ? 1 : 0);
  const { cda } = target.sheet;
  const guard = target.kind === 'person' && attack.frontal ? target : null;
  const wda = guard && attack.melee && canParry(guard) ? guard.sheet.wda : 0;
  const shield = guard?.shield && !needsBothHands(guard.kit.held, guard.mount !== null) ? SHIELD_DEFENCE : 0;
  if (cda > 0) modifiers.push(modifier(`Target's CDA ${cda} × ${times}`, -cda * times, 'defence'));
  if (wda > 0) modifiers.push(modifier("Target's WDA", -wda, 'defence'));
  if (shield > 0) modifiers.push(modifier("Target's shield", -shield, 'defence', true));
  if (isShaken(view, target))
    modifiers.push(modifier('Target shaken by a fall', Math.floor((cda * times + wda + shield) / 2), 'fall'));
}

function canParry({ kit }: Person): boolean {
  return kit.held !== null && !isBow(kit.held);
}

export function isFrontal(view: View, figure: Figure<Aftermath>, other: Figure<Aftermath>): boolean {
  return Math.abs(view.bearing(figure, other)) <= 1;
}
