import { muster } from '../engine/muster.js';
import type { BattleState } from '../engine/state.js';
import { rulebookNamed } from '../rules/rulebooks.js';
import type { Replay } from './record.js';

/** All of a first state that came from the rules. The rest follows from the set-up. */
export function sheetsOf(start: BattleState): Replay['start'] {
  return start.figures.map(({ sheet, summary }) => ({ sheet, summary }));
}

/** The recorded first state, with today's value in any field that sheets have gained since. */
export function startOf({ setup, start }: Pick<Replay, 'setup' | 'start'>): BattleState {
  const today = muster(setup, rulebookNamed(setup.rules));
  for (const figure of today.figures) {
    figure.sheet = { ...figure.sheet, ...start[figure.id]?.sheet };
    figure.summary = start[figure.id]?.summary ?? figure.summary;
  }
  return today;
}
