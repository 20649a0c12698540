import type { Hazard } from '../rulebook.js';
import { PHASES, type Figure, type Horse } from '../state.js';
import type { BattleView } from '../view.js';
import type { Gait } from '../words.js';
import { brakingDistance, gaitToward, hexesBefore, holdPhases, straightRun } from './momentum.js';

/** One hex of the round, as the gaits fall under a ceiling. */
export interface Beat {
  gait: Gait;
  straightRun: number;
  toTrot: number;
  risks: Record<Exclude<Hazard, 'tight-turn'>, number>;
}

/** The hexes that are left of this round. */
export function beatsUnder(view: BattleView, mover: Figure, ceiling: Gait): Beat[] {
  const beats: Beat[] = [];
  let gait = mover.kind === 'horse' ? mover.gait : ceiling;
  let since = mover.stride.gaitSince;
  const fixed = mover.kind === 'horse' && view.book.keepsGait?.(view, mover);
  for (let played = PHASES - view.state.phase, tick = view.tick; played < PHASES; played++, tick++) {
    if (gait !== ceiling && !fixed && tick - since >= holdPhases(view, gait))
      [gait, since] = [gaitToward(gait, ceiling), tick];
    if (gait === 'halt') continue;
    const pace = view.book.pace(view, mover, gait);
    const beat = beatAt(view, mover.kind === 'horse' ? mover : null, gait);
    for (let hex = hexesBefore(pace, played); hex < hexesBefore(pace, played + 1); hex++) beats.push(beat);
  }
  return beats;
}

function beatAt(view: BattleView, horse: Horse | null, gait: Gait): Beat {
  const risk = (hazard: Hazard): number => (horse ? view.book.risk(view, horse, hazard, gait) : 0);
  return {
    gait,
    straightRun: horse ? straightRun(view, horse, gait) : 0,
    toTrot: horse ? brakingDistance(view, horse, gait, 'trot', 1) : 0,
    risks: {
      treacherous: risk('treacherous'),
      'too-fast': risk('too-fast'),
      jump: risk('jump'),
      refusal: risk('refusal'),
    },
  };
}
