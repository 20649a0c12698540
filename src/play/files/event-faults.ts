/** What no rule, old or new, could have recorded. A replay that passes can be watched from end to end. */
import { figureIn } from '../../engine/apply.js';
import type { BattleEvent } from '../../engine/events.js';
import type { Ground } from '../../engine/ground.js';
import type { BattleState, Figure } from '../../engine/state.js';

const FOR_PEOPLE = new Set(['order', 'alert', 'hold-blow', 'kit', 'mount', 'dismount']);

/** Why an event cannot follow this state, or null. */
export function faultOf(
  state: BattleState,
  ground: Ground,
  event: BattleEvent,
  isLast: boolean,
): string | null {
  if (state.outcome) return 'the battle is already over';
  const closes = event.type === 'phase' || event.type === 'round' || event.type === 'end';
  if (closes !== isLast) return closes ? 'the phase goes on past its end' : 'the phase has no end';
  if (event.type === 'phase') return event.phase === state.phase - 1 ? null : 'a phase is out of order';
  if (event.type === 'round')
    return state.phase === 1 && event.round === state.round + 1 ? null : 'a round is out of order';
  if (event.type === 'end' || event.figure === null) return null;

  const figure = figureIn(state, event.figure);
  if (FOR_PEOPLE.has(event.type) && figure.kind !== 'person') return 'a horse stands for a person';
  if ('to' in event && !ground.contains(event.to)) return 'a hex is off the field';
  switch (event.type) {
    case 'step':
    case 'shove':
    case 'place':
      return figure.at ? null : 'a rider moves without the horse';
    case 'bolt':
      return figure.kind === 'horse' ? null : 'a person stands for a horse';
    case 'mount':
      return figure.at && riderOn(figureIn(state, event.horse)) === null
        ? null
        : 'that horse cannot be mounted';
    case 'dismount':
      return riderOn(figureIn(state, event.horse)) === figure.id ? null : 'the rider is not on that horse';
    default:
      return null;
  }
}

function riderOn(figure: Figure): number | null | undefined {
  return figure.kind === 'horse' ? figure.rider : undefined;
}
