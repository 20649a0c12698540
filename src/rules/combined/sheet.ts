import type { Battle } from '../../engine/battle.js';
import type { MountSetup } from '../../engine/setup.js';
import type * as engine from '../../engine/state.js';
import type { BattleView } from '../../engine/view.js';
import { horseSheet as dragonquestHorse } from '../dragonquest/horses.js';
import type { HorseSheet, PersonSheet } from '../dragonquest/sheet.js';
import type { Options } from './options.js';

export interface Combined {
  person: PersonSheet;
  horse: HorseSheet & {
    /** The tick at which it has recovered from a heavy bash. */
    reelsUntil: number;
    /** The disturbances that it has already met. */
    met: readonly number[];
  };
  options: Options;
}

export type Person = engine.Person<Combined>;
export type Horse = engine.Horse<Combined>;
export type Figure = engine.Figure<Combined>;
export type View = BattleView<Combined>;
export type Fight = Battle<Combined>;

export function horseSheet(mount: MountSetup, options: Options): Combined['horse'] {
  return Object.assign(dragonquestHorse(mount, options), { reelsUntil: 0, met: [] });
}
