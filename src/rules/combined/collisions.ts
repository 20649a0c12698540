import { pullUp } from '../../engine/effects.js';
import { bash } from '../aftermath/bash.js';
import { unseat as dragDown } from '../aftermath/unseating.js';
import { spendAction } from '../dragonquest/actions.js';
import { collide as dragonquestCollision } from '../dragonquest/collisions.js';
import { urge } from '../dragonquest/hooves.js';
import { isFailure } from '../dragonquest/levels.js';
import { afterMelee } from '../dragonquest/melee.js';
import { BODIES } from './bodies.js';
import type { Fight, Figure, Horse, Person, View } from './sheet.js';
import { trample } from './trample.js';

/** After a heavy bash a horse can neither bash again nor change gait for a while. */
export function isReeling(view: View, horse: Horse): boolean {
  return horse.sheet.reelsUntil > view.tick;
}

/** A horse weighs the same whether or not it means to, so an accident is a bash too, while it has its action. */
export function collide(battle: Fight, horse: Horse, other: Figure, intent: 'bash' | 'trample' | null): void {
  const { options } = battle;
  if (intent === 'trample' && options.trample && other.kind === 'person')
    return trample(battle, horse, other);
  const spent = horse.sheet.actedIn >= battle.state.round || isReeling(battle, horse);
  if (intent === 'trample' || !options.bash || spent)
    return dragonquestCollision(battle, horse, other, intent);
  if (intent === 'bash' && isFailure(urge(battle, horse))) {
    battle.say(horse, () => `${horse.name} shies from ${other.name}.`, { caption: 'shies' });
    return pullUp(battle, horse);
  }
  spendAction(battle, horse);
  bash(battle, BODIES, horse, other);
}

export function unseat(battle: Fight, grappler: Person, rider: Person): void {
  spendAction(battle, grappler);
  dragDown(battle, BODIES, grappler, rider);
  afterMelee(battle, rider);
}
