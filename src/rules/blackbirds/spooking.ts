import { isSuccess, type D10Damage, type Degree } from './degrees.js';

/** In strides, which are yards: where a horse may first sense a disturbance, and where one in sight is obvious. */
export const SENSED_WITHIN = 30;
export const OBVIOUS_WITHIN = 10;

export const FALL: D10Damage = { dice: 1, adds: 1 };
const SUBLIME_FALL: D10Damage = { dice: 2, adds: 2 };

export type Spooking =
  | { kind: 'steady' }
  /** It will not move on its rider's next Turn. */
  | { kind: 'balks' }
  /** The rider is thrown and lies Prone, and the horse flees for good. */
  | { kind: 'bucks'; fall: D10Damage };

export function thrownDamage(degree: 'critical-failure' | 'sublime-failure'): D10Damage {
  return degree === 'sublime-failure' ? SUBLIME_FALL : FALL;
}

/** What a test to control a mount comes to. */
export function spooking(degree: Degree): Spooking {
  if (isSuccess(degree)) return { kind: 'steady' };
  return degree === 'failure' ? { kind: 'balks' } : { kind: 'bucks', fall: thrownDamage(degree) };
}
