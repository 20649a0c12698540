/** How fast a figure goes, and what it may not do. */
import type { Act } from '../../engine/rulebook.js';
import { PHASES, type Figure } from '../../engine/state.js';
import type { BattleView } from '../../engine/view.js';
import { gaitRank, isBow, type Gait } from '../../engine/words.js';
import { isReeling } from './actions.js';
import { BMA } from './gaits.js';
import { drawOf } from './ranges.js';
import type { Aftermath } from './sheet.js';

type View = BattleView<Aftermath>;

/** Phases between 60° turns. */
const TURNS_EVERY: Record<Gait, number> = { halt: 0, walk: 1, trot: 1, canter: 2, gallop: 3 };

/** A horse moves its BMA on all twelve phases, and a person on those from their BAP down. */
export function pace(_view: View, mover: Figure<Aftermath>, gait: Gait): number {
  return BMA[gait] * (mover.kind === 'horse' ? PHASES : mover.sheet.bap);
}

/** A walk turns on every hex, and so needs no straight run before it. */
export function straightRun(gait: Gait): number {
  return gait === 'walk' ? 0 : BMA[gait] * TURNS_EVERY[gait];
}

export function topGait(view: View, mover: Figure<Aftermath>): Gait {
  if (mover.kind === 'person') return isReeling(view, mover) ? 'halt' : 'trot';
  return (view.riderOf(mover)?.sheet.mass ?? 0) > mover.sheet.encCap ? 'canter' : 'gallop';
}

export function ban(_view: View, actor: Figure<Aftermath>, kind: Act['kind']): string | null {
  if (actor.kind === 'horse') return null;
  if (kind === 'unseat' && actor.mount !== null) return "A rider's leg is grabbed from the ground.";
  const { held } = actor.kit;
  return kind === 'shoot' && isBow(held) && !drawOf(held, actor.sheet.str)
    ? 'Too weak to draw this bow.'
    : null;
}

export function hindrance(view: View, actor: Figure<Aftermath>, act: Act<Aftermath>): string | null {
  switch (act.kind) {
    case 'bash':
      return act.target.posture === 'prone' ? 'Only someone standing can be bashed.' : null;
    case 'kick':
      return gaitRank(actor.gait) > 1 ? 'A horse kicks from a halt or a walk.' : null;
    case 'dismount':
      return gaitRank(view.gaitOf(actor)) > 1 ? 'The horse must first slow to a walk.' : null;
    case 'special':
      return (view.mountOf(actor)?.bolting ?? null) === null ? 'The horse is not bolting.' : null;
    case 'strike':
    case 'shoot':
    case 'throw':
    case 'unseat':
      return actor.kind === 'person' && actor.kit.evading ? 'Dodging leaves no time to attack.' : null;
    default:
      return null;
  }
}
