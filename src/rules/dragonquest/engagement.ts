import { pullUp } from '../../engine/effects.js';
import { gaitRank, isMeleeWeapon } from '../../engine/words.js';
import type { Hex } from '../../hex/hex.js';
import type { Fight, Figure, Person, View } from './sheet.js';

/** Whether a figure stands in a front hex of this armed, unstunned foe. */
function engages(view: View, foe: Person, figure: Figure): boolean {
  return (
    view.distance(foe, figure) === 1 &&
    isMeleeWeapon(foe.kit.held) &&
    !foe.sheet.stunned &&
    foe.posture === 'standing' &&
    Math.abs(view.bearing(foe, figure)) <= 1
  );
}

function anyEngages(view: View, foes: readonly Person[], figure: Figure): boolean {
  for (const foe of foes) if (engages(view, foe, figure)) return true;
  return false;
}

export function foesEngaging(view: View, figure: Figure): Person[] {
  return view.foesWithin(figure, 1).filter((foe) => engages(view, foe, figure));
}

export function isEngaged(view: View, figure: Figure): boolean {
  return anyEngages(view, view.foesWithin(figure, 1), figure);
}

/** Entering a foe's front hex ends the pulse's movement. Ruling: a horse at a trot or faster rides on. */
export function stopIfEngaged(battle: Fight, mover: Figure, _from: Hex, foes: readonly Person[]): void {
  if (mover.kind === 'horse' && (gaitRank(mover.gait) > 1 || mover.bolting !== null)) return;
  if (!anyEngages(battle, foes, mover)) return;
  pullUp(battle, mover);
  battle.amend(mover, { stoppedIn: battle.state.round });
}
