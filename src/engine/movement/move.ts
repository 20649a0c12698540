import type { Battle } from '../battle.js';
import { isActive, PHASES, type Figure } from '../state.js';
import type { Gait } from '../words.js';
import { updateCourse } from './arrival.js';
import { faceFoes } from './facing-foes.js';
import { hexesBefore } from './momentum.js';
import { setGait } from './pacing.js';
import { takeStep } from './step.js';

const PHASES_A_TURN_ON_THE_SPOT = 3;

interface DueStep {
  mover: Figure;
  gait: Gait;
  time: number;
  lot: number;
}

/** Moves everyone at once: each figure's hexes for this phase, one at a time, interleaved with all the others'. */
export function moveEveryone(battle: Battle): void {
  const played = PHASES - battle.state.phase;
  const due: DueStep[] = [];
  for (const mover of battle.state.figures) {
    if (mover.at === null || mover.posture === 'prone' || !isActive(mover)) continue;
    updateCourse(battle, mover);
    setGait(battle, mover);
    const { gait } = mover;
    if (gait === 'halt') {
      if (played % PHASES_A_TURN_ON_THE_SPOT === 0) faceFoes(battle, mover);
      continue;
    }
    const pace = battle.book.pace(battle, mover, gait);
    const lot = battle.lotOf(mover);
    for (let hex = hexesBefore(pace, played) + 1; hex <= hexesBefore(pace, played + 1); hex++) {
      due.push({ mover, gait, time: (hex * PHASES) / pace - played, lot });
    }
  }
  due.sort((a, b) => a.time - b.time || a.lot - b.lot);
  for (const { mover, gait, time } of due) {
    // Whatever checked or felled it has cost it the rest of the phase.
    if (mover.gait === gait && mover.at !== null && isActive(mover)) takeStep(battle, mover, time);
  }
}
