import { d, explodingD6, type Dice } from '../../dice/dice.js';
import { meanOf } from '../../dice/distribution.js';
import type { Prospect } from '../../engine/rulebook.js';
import type { Figure, Horse, Person } from '../../engine/state.js';
import type { BattleView } from '../../engine/view.js';
import { gaitRank, isMeleeWeapon, slowerOf } from '../../engine/words.js';
import { ACTION_POINTS, affordableGait, isRush } from './action-points.js';
import { criticalDice, type Attack } from './attack.js';
import { stepsOf, thresholdOf } from './damage.js';
import { reactionsTo, type Threat } from './defence.js';
import { degreeChances, type Success } from './degrees.js';
import { isOnFoot } from './hindrances.js';
import { kickAttack, meleeAttack } from './melee.js';
import { rangedAttack } from './missiles.js';
import { SLAIN, type Blackbirds } from './sheet.js';
import { trampleDamage } from './trample-damage.js';
import { trampleTest, TRAMPLING } from './trample.js';

type View = BattleView<Blackbirds>;

const SUCCESSES: readonly Success[] = ['success', 'critical-success', 'sublime-success'];
/** How often a target has the point, or the free Dodge, to defend with. */
const DEFENDS = 0.7;
/** What being knocked Prone counts for, as a share of full condition. */
const FLOORING = 0.1;

const known = new Map<number, number>();

/** The mean share of the track that one hit takes. */
function toll(
  view: View,
  target: Figure<Blackbirds>,
  kind: 'd6' | 'd10',
  count: number,
  bonus: number,
): number {
  const margin = bonus + (view.options['ties-wound'] ? 1 : 0) - thresholdOf(view, target);
  const key = 32 * margin + 2 * count + (kind === 'd6' ? 0 : 1);
  let share = known.get(key);
  if (share === undefined) {
    const dice: Dice = kind === 'd6' ? explodingD6(count) : d(count, 10);
    known.set(key, (share = meanOf(dice, (total) => stepsOf(total + margin, 0, false)) / SLAIN));
  }
  return share;
}

function getsPast(target: Figure<Blackbirds>, threat: Threat): number {
  return 1 - (DEFENDS * (reactionsTo(target, threat)[0]?.test.chance ?? 0)) / 100;
}

function attackWorth(view: View, target: Figure<Blackbirds>, attack: Attack | null): number {
  if (!attack) return 0;
  const chances = degreeChances(attack.test.chance, attack.test.flips);
  const count = attack.dice.reduce((sum, each) => sum + each.count, 0);
  let worth = 0;
  for (const degree of SUCCESSES) {
    const lands = chances[degree] * (degree === 'success' ? getsPast(target, attack.threat) : 1);
    worth += lands * toll(view, target, 'd6', count + criticalDice(view.options, degree), attack.bonus);
  }
  return worth;
}

function trampleWorth(
  view: View,
  rider: Person<Blackbirds>,
  horse: Horse<Blackbirds>,
  victim: Person<Blackbirds>,
): number {
  const test = trampleTest(rider, victim);
  const chances = degreeChances(test.chance, test.flips);
  let worth = 0;
  for (const degree of SUCCESSES) {
    const { dice, adds, prone } = trampleDamage(horse.sheet.brawnBonus, degree);
    worth += chances[degree] * Math.min(1, toll(view, victim, 'd10', dice, adds) + (prone ? FLOORING : 0));
  }
  return worth * getsPast(victim, TRAMPLING);
}

export function worth(view: View, actor: Person<Blackbirds>, prospect: Prospect<Blackbirds>): number {
  const { target, weapon, distance } = prospect;
  const horse = view.mountOf(actor);
  // An order to attack keeps a point back, whatever gait it asks for.
  const gait = horse
    ? slowerOf(prospect.gait, affordableGait(view, actor, ACTION_POINTS - 1))
    : prospect.gait;
  switch (prospect.kind) {
    case 'strike':
      if (!isMeleeWeapon(weapon)) return 0;
      return attackWorth(
        view,
        target,
        meleeAttack(view, [actor, target], weapon, isRush(horse ?? actor, gait)),
      );
    case 'shoot':
    case 'throw':
      return weapon ? attackWorth(view, target, rangedAttack(view, [actor, target], weapon, distance)) : 0;
    case 'kick':
      return horse && gaitRank(gait) <= 1 ? attackWorth(view, target, kickAttack(horse, target)) : 0;
    case 'trample':
      return horse && gait !== 'halt' && isOnFoot(target) ? trampleWorth(view, actor, horse, target) : 0;
    case 'bash':
    case 'unseat':
      return 0;
  }
}
