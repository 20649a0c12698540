import type { Modifier } from '../../engine/rolls.js';
import { isWarTrained } from '../../engine/state.js';
import { shockOf } from './manoeuvres.js';
import { handsOnReins, REINS, type Hands } from './reins.js';
import { modifier, type Check } from './success-roll.js';
import type { Fighter, Mount, View } from './types.js';

export const RIDING_CAUSES = ['control', 'obstacle', 'stun', 'knockback', 'mount-hit'] as const;

export interface RidingCause {
  cause: (typeof RIDING_CAUSES)[number];
  /** Of knockback. */
  yards?: number;
  /** The mount's. */
  shock?: number;
}

export const SLIPPED_GIRTH = modifier('loss-of-control', 'Slipped girth', -3);

export function ridingModifiers(hands: Hands, warTrained: boolean, why: RidingCause): Modifier[] {
  const { cause, yards = 0, shock = 0 } = why;
  const modifiers = [modifier('reins', REINS[hands].label, REINS[hands].penalty)];
  if (!warTrained) modifiers.push(modifier('untrained-mount', 'Mount not war-trained', -3));
  if (cause === 'obstacle') modifiers.push(modifier('untrained-mount', 'Urging it on', 2));
  if (cause === 'stun') modifiers.push(modifier('stun', 'Stunned', -4));
  if (cause === 'knockback') modifiers.push(modifier('knockback', `Knockback of ${yards} yd`, -4 * yards));
  if (cause === 'mount-hit') modifiers.push(modifier('mount-hit', "The mount's shock", -shock));
  return modifiers;
}

/** A Riding roll to control the mount, which the rider's own shock hinders. */
export function controlCheck(view: View, rider: Fighter, horse: Mount, why: RidingCause): Check {
  const more = [shockOf(rider)];
  if (view.options['tack-bonuses']) {
    const hands = handsOnReins(rider, view.options['shield-hand-reins']);
    more.push(
      modifier('tack', 'Bridle', hands === 0 ? 0 : hands + 1),
      modifier('tack', 'Stirrups', horse.saddle && horse.stirrups ? 1 : 0),
    );
  }
  return seatCheck(view, rider, horse, why, ...more);
}

/** A Riding roll to stay on, which a bridle does not help and, as a defence, shock does not hinder. */
export function seatCheck(
  view: View,
  rider: Fighter,
  horse: Mount,
  why: RidingCause,
  ...more: Modifier[]
): Check {
  const hands = handsOnReins(rider, view.options['shield-hand-reins']);
  const modifiers = ridingModifiers(hands, isWarTrained(horse), why);
  const { fractious, girthRepair } = horse.sheet;
  if (horse.training === 0 && view.options['unbroken-mounts'])
    modifiers.push(modifier('untrained-mount', 'Unbroken', -3));
  if (fractious > 0) modifiers.push(modifier('loss-of-control', 'Fractious mount', -fractious));
  if (rider.sheet.twisted) modifiers.push(modifier('backward-shot', 'Turned to shoot backward', -1));
  if (girthRepair > 0) modifiers.push(SLIPPED_GIRTH);
  return { label: 'Riding', base: rider.sheet.riding, modifiers: [...modifiers, ...more] };
}
