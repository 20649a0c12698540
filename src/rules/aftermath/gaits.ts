import type { Gait } from '../../engine/words.js';
import type { MountedOptions } from './options.js';

/** Base Movement Allowance: metres a phase. A person walks at 1 and runs at 2. */
export const BMA: Record<Gait, number> = { halt: 0, walk: 1, trot: 2, canter: 4, gallop: 6 };

const MASS = {
  halt: 'walk-mass',
  walk: 'walk-mass',
  trot: 'trot-mass',
  canter: 'canter-mass',
  gallop: 'gallop-mass',
} as const;

const SLIP = { trot: 'trot-slip', canter: 'canter-slip', gallop: 'gallop-slip' } as const;

/** What stands in for a horse's Mass in a bash. A halted horse that is run into counts as walking. */
export function gaitMass(options: MountedOptions, gait: Gait): number {
  return options[MASS[gait]];
}

/** Chances in 10 of slipping on treacherous ground. */
export function slipsOn(options: MountedOptions, gait: Gait): number {
  return gait === 'halt' || gait === 'walk' ? 0 : options[SLIP[gait]];
}
