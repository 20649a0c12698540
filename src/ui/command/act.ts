/** The one way that the page changes a battle. */
import { batch } from '@preact/signals';
import type { BattleInPlay } from '../../play/battle-in-play.js';
import { PlayError } from '../../play/play-error.js';
import { byHand, current } from '../battle/current-battle.js';
import { glideTo, jumpTo, land, tickInHand } from '../battle/playback.js';
import { originals } from '../battle/show.js';
import { tell } from '../common/notices.js';

/** Changes the battle at the moment on screen, and shows what follows. Returns the reason if it is refused. */
export function attempt(change: (battle: BattleInPlay) => void): string | null {
  const battle = current.peek();
  return batch(() => {
    const rewrites = land() < battle.length || !byHand.peek();
    if (rewrites && !originals.has(battle)) originals.set(battle, battle.fork());
    try {
      change(battle);
    } catch (error) {
      if (error instanceof PlayError) return error.message;
      throw error;
    }
    glideTo(tickInHand());
    return null;
  });
}

/** As `attempt`, but tells the user of a refusal. Returns whether it was done. */
export function act(change: (battle: BattleInPlay) => void): boolean {
  const refusal = attempt(change);
  if (refusal) tell(refusal);
  return refusal === null;
}

function turnBack(way: 'undo' | 'redo'): void {
  batch(() => {
    land();
    current.peek()[way]();
    jumpTo(tickInHand());
  });
}

export const undo = (): void => turnBack('undo');
export const redo = (): void => turnBack('redo');
