import { isPolearm, type MeleeWeapon } from '../../engine/words.js';
import { modifier, ruling } from '../modifier.js';
import { addsOf, type Damage } from './damage.js';
import { BLUNT_LANCE_SNAPS_ABOVE, canCouch, lanceDice } from './lance.js';
import type { Figure, Horse, Person, View } from './sheet.js';
import { armOf, weaponDamage, type Mode } from './weapons.js';

export const FAST_PASS = 7;
const SPEED_BONUS = [modifier('Relative speed of 7 or more', 1, 'gurps/relative-speed')];

export interface Blow {
  damage: Damage;
  style: 'thrust' | 'swing' | 'couched' | 'stop-thrust' | 'braced';
}

export interface Motion {
  /** The yards that the attacker's mount covered last turn. */
  run: number;
  /** The mount's, against the target's; 0 on foot. */
  relativeSpeed: number;
  /** The yards that the target has come on at a waiting attacker. */
  onrush: number;
}

/** A horse that starts the battle on the move has been doing so for a turn. */
export function lastTurnsRun(view: View, horse: Horse): number {
  if (horse.gait === 'halt') return 0;
  return view.state.round === 1 ? view.speedOf(horse) : horse.stride.movedLastRound;
}

/** How far a foe has come straight on, in the last second, at someone who stands and Waits. */
export function onrushAt(view: View, person: Person, foe: Figure): number {
  const waits = person.mount === null && person.gait === 'halt' && person.stride.moved === 0;
  if (!waits || person.posture === 'prone') return 0;
  if (Math.abs(view.bearing(person, foe)) > 1 || Math.abs(view.bearing(foe, person)) > 1) return 0;
  return Math.min(view.speedOf(foe), view.moverOf(foe).stride.straight);
}

export function blowWith(
  view: View,
  attacker: Person,
  target: Figure,
  weapon: MeleeWeapon,
  mode: Mode,
  motion: Motion,
): Blow {
  const arm = armOf(attacker, weapon);
  const damage = weaponDamage(attacker.sheet.st, arm, mode);
  const horse = view.mountOf(attacker);
  let style: Blow['style'] = mode.motion;
  if (weapon === 'lance') {
    const dice = horse && canCouch(horse) ? lanceDice(horse.sheet.st, motion.run) : 0;
    if (dice > 0) {
      damage.dice = dice;
      damage.adds = mode.adds;
      style = 'couched';
    }
    if (view.options['blunt-lances']) {
      damage.type = 'crushing';
      damage.snapsAbove = BLUNT_LANCE_SNAPS_ABOVE;
    }
  }
  if (motion.relativeSpeed >= FAST_PASS && (style !== 'couched' || view.options['lance-speed-bonus']))
    damage.bonuses = SPEED_BONUS;
  if (motion.onrush < 2 || mode.motion !== 'thrust') return { damage, style };

  damage.bonuses = [modifier('Stop thrust', Math.floor(motion.onrush / 2), 'gurps/stop-thrust')];
  const isBraced = attacker.kit.bracedSince !== null && isPolearm(weapon) && arm.reach[1] >= 2;
  const dice = isBraced ? lanceDice(view.moverOf(target).sheet.st, motion.onrush) : 0;
  const braced = {
    ...damage,
    dice,
    adds: 0,
    bonuses: [ruling('Braced point', mode.adds, 'gurps/braced-spear')],
  };
  return dice > 0 && meanDamage(braced) >= meanDamage(damage)
    ? { damage: braced, style: 'braced' }
    : { damage, style: 'stop-thrust' };
}

function meanDamage(damage: Damage): number {
  return 3.5 * damage.dice + addsOf(damage);
}
