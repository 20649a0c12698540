import { muster } from '../engine/muster.js';
import type { BattleState } from '../engine/state.js';
import { rulebookNamed } from '../rules/rulebooks.js';
import type { Replay } from './record.js';

/** All of a first state that came from the rules. The rest follows from the set-up. */
export function sheetsOf(start: BattleState): Replay['start'] {
  return start.figures.map(({ sheet, summary }) => ({ sheet, summary }));
}

/** The recorded first state. No rule has a say in it. */
export function startOf({ setup, start }: Pick<Replay, 'setup' | 'start'>): BattleState {
  const state = muster(setup, {
    ...rulebookNamed(setup.rules),
    personSheet: () => ({}),
    horseSheet: () => ({}),
    woundedTo: () => ({}),
    summarise: ({ id, summary }) => start[id]?.summary ?? summary,
  });
  for (const figure of state.figures) figure.sheet = { ...start[figure.id]?.sheet };
  return state;
}
