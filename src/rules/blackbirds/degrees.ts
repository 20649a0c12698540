export type Success = 'success' | 'critical-success' | 'sublime-success';
export type Failure = 'failure' | 'critical-failure' | 'sublime-failure';
export type Degree = Success | Failure;

export function isSuccess(degree: Degree): degree is Success {
  return degree === 'success' || degree === 'critical-success' || degree === 'sublime-success';
}

/** A d100 against a chance. Doubles are Critical; 01 and 100 are Sublime, whatever the chance. */
export function degreeOf(face: number, chance: number): Degree {
  if (face === 1) return 'sublime-success';
  if (face === 100) return 'sublime-failure';
  if (face % 11 === 0) return face <= chance ? 'critical-success' : 'critical-failure';
  return face <= chance ? 'success' : 'failure';
}

/** So many d10s, which never explode, plus `adds`. */
export interface D10Damage {
  dice: number;
  adds: number;
}
