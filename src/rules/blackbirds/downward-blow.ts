import type { Figure } from '../../engine/state.js';
import { isOnFoot } from '../on-foot.js';

/** The d6s that a rider's melee weapon adds against a foe on foot. A horse, ridden or loose, is not one. */
export function downwardDice(attacker: Figure, target: Figure): 0 | 1 {
  const mounted = attacker.kind === 'person' && attacker.mount !== null;
  return mounted && isOnFoot(target) ? 1 : 0;
}
