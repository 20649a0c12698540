import type { AttackEvent } from '../../engine/events.js';
import type { Modifier } from '../../engine/rolls.js';
import type { Harm } from '../../engine/state.js';
import { isSuccess } from '../degree.js';
import { modifier } from '../modifier.js';
import { LOCATIONS, type Damage, type Location } from './damage.js';
import { defend, type Threat } from './defence.js';
import { landHit } from './hit.js';
import { isBucking } from './movement.js';
import { isNearMiss, nearMissVictim } from './near-miss.js';
import { SLIPPED_GIRTH } from './riding.js';
import type { Fight, Figure, Person, View } from './sheet.js';
import { rollCheck, type Check } from './success-roll.js';

export const HORSE_SIZE = 1;
const DEFENDS = { dodge: 'dodges', parry: 'parries', block: 'blocks' };

export interface Attack {
  kind: AttackEvent['kind'];
  threat: Threat;
  check: Check;
  damage: Damage;
  cause: Harm['cause'];
  location?: Location;
  charge?: boolean;
  /** What comes at the target, such as "couched lance". */
  noun: string;
}

/** What the target's size and antics, and the attacker's saddle, do to any attack. */
export function attackModifiers(
  view: View,
  attacker: Figure,
  target: Figure,
  location: Location = 'torso',
): Modifier[] {
  const mover = view.moverOf(target);
  const modifiers: Modifier[] = [];
  if (target.kind === 'horse' && attacker.kind === 'person')
    modifiers.push(modifier('Size of a horse', HORSE_SIZE, 'gurps/size'));
  if (mover.kind === 'horse' && isBucking(mover))
    modifiers.push(modifier('Target is bucking', -2, 'gurps/spooking'));
  if (location !== 'torso')
    modifiers.push(modifier(`At the ${location}`, LOCATIONS[location].toHit, 'gurps/location'));
  if (view.mountOf(attacker)?.sheet.girthRepair) modifiers.push(SLIPPED_GIRTH);
  return modifiers;
}

/** A rider attacks at the lower of weapon skill and Riding. */
export function ridingCap(skill: number, riding: number): Modifier {
  return modifier('Limited to Riding', Math.min(0, riding - skill), 'gurps/lower-skill');
}

/** A mount's legs are always fair game; a person's vitals and skull only under the house rule. */
export function chooseLocation(
  battle: Fight,
  attacker: Person,
  target: Figure,
  damage: Damage,
  skill: number,
): Location {
  const onHorse = target.kind === 'horse';
  if (!onHorse && !battle.options['hit-locations']) return 'torso';
  const places: Location[] = onHorse ? ['torso', 'leg'] : ['torso', 'skull'];
  if (!onHorse && damage.type === 'impaling') places.push('vitals');
  const tempting = onHorse ? (damage.type === 'impaling' ? 'torso' : 'leg') : (places.at(-1) ?? 'torso');
  return battle.ask(attacker, {
    id: onHorse ? 'horse-location' : 'location',
    usual: skill + LOCATIONS[tempting].toHit >= 11 ? tempting : 'torso',
    pose: () => ({
      prompt: `Where does ${attacker.name} try to hit ${target.name}?`,
      choices: places.map((value) => ({
        value,
        label: `The ${value} (skill ${skill + LOCATIONS[value].toHit})`,
      })),
    }),
  });
}

/** The attack roll, any near miss, the defence and the damage. */
export function resolveAttack(battle: Fight, attacker: Figure, target: Figure, attack: Attack): void {
  const { kind, charge = false } = attack;
  const other = nearMissVictim(battle, target);
  const margin = other ? battle.options['near-miss-margin'] : 0;
  const roll = rollCheck(battle, attacker, attack.check, (degree, missedBy) => {
    if (isSuccess(degree)) return degree === 'success' ? 'hit' : 'critical-hit';
    return degree === 'failure' && isNearMiss(missedBy, margin) ? 'near-miss' : 'miss';
  });
  const blow = (article = 'A'): string =>
    attacker.kind === 'horse'
      ? `${article} ${attack.noun} from ${attacker.name}`
      : `${attacker.name}'s ${attack.noun}`;
  if (roll === 'miss') {
    battle.attack(attacker, target, { kind, charge, result: 'miss' });
    return battle.say(attacker, () => `${blow()} misses ${target.name}.`, { caption: 'misses' });
  }
  const victim = (roll === 'near-miss' ? other : null) ?? target;
  const strays = victim !== target;
  const defence = roll === 'critical-hit' ? null : defend(battle, victim, attacker, attack.threat);
  battle.attack(attacker, victim, { kind, charge, result: defence ? 'defended' : 'hit' });
  if (defence) {
    const meant = strays ? `, which was meant for ${target.name}` : '';
    return battle.say(victim, () => `${victim.name} ${DEFENDS[defence]} ${blow('a')}${meant}.`, {
      caption: DEFENDS[defence],
    });
  }
  const location = strays ? 'torso' : (attack.location ?? 'torso');
  landHit(battle, attacker, victim, attack.damage, {
    cause: attack.cause,
    location,
    tell(effect) {
      const how = strays
        ? `just misses ${target.name} and hits`
        : roll === 'hit'
          ? 'hits'
          : 'lands a critical hit on';
      return `${blow()} ${how} ${victim.name}${location === 'torso' ? '' : ` in the ${location}`}${effect}.`;
    },
  });
}
