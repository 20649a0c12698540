/** Only its rulebook knows a sheet's shape, so a recorded sheet is held against what the book makes and reads. */
import type { Figure } from '../../engine/state.js';
import type { BattleView } from '../../engine/view.js';

/** Whether each value is of the same kind as on a `fresh` sheet. In battle any but a list may be emptied to null. */
export function isAlike(sheet: object, fresh: object, inBattle: boolean): boolean {
  return Object.entries(fresh).every(([key, usual]) => {
    const kind = kindOf((sheet as Record<string, unknown>)[key]);
    return usual === null || kind === kindOf(usual) || (inBattle && kind === 'null' && !Array.isArray(usual));
  });
}

export function isLegible(view: BattleView, figure: Figure): boolean {
  try {
    view.book.describe(view, figure);
    return true;
  } catch {
    return false;
  }
}

function kindOf(value: unknown): string {
  return value === null ? 'null' : Array.isArray(value) ? 'list' : typeof value;
}
