import { computed } from '@preact/signals';
import type { JSX } from 'preact';
import { control, byHand, length, state, tick, view } from '../battle/current-battle.js';
import { still } from '../battle/playback.js';
import { Icon } from '../common/icon.js';
import { percent } from '../common/words.js';
import { draft, isDrafted, refusal, unit } from './draft.js';
import { isIdle } from './drafting.js';
import { hovered, hoveredArrival, lifted } from './map.js';
import { waypointsOf } from './order-edits.js';
import { question, runUntilNeeded, stop } from './stepping.js';
import { troops } from './take-command.js';

const hint = computed((): string | null => {
  if (lifted.value !== null) return `Pick the hex to set ${view.value.figure(lifted.value).name} down in.`;
  if (!byHand.value || state.value.outcome) return null;
  if (!still.value) return 'The orders are being carried out…';
  if (question.value)
    return question.value.kind === 'roll'
      ? 'Roll the dice at your table, and type what they show.'
      : 'The rules give you a choice.';
  if (refusal.value) return refusal.value;
  if (isDrafted.value) return draftHint();
  if (tick.value < length.value)
    return 'This is the past. An order given here changes all that followed, and can be undone.';
  if (stop.value?.reason === 'unit') return `${stop.value.text} Give a new order, or run on.`;
  const person = unit.value;
  if (person && isIdle(person))
    return `${person.name} has no orders. Pick a foe to attack, or a gait and a hex to move to.`;
  if (person) return `${person.name}’s order stands. Pick a foe or a hex to change it, or run on.`;
  if (troops().length > 0) return 'Pick one of your units to give it an order, or run on.';
  return control.value.commanded.length > 0
    ? 'You have nobody left to command. Hand back to see how it ends.'
    : 'Run on, and you will be asked for each roll.';
});

function draftHint(): string {
  const order = draft.value?.order;
  if (order?.course.kind === 'onward' && draft.value?.target === null)
    return 'The bright ground is this round’s reach. Pick a hex, or a foe.';
  if (order?.course.kind === 'toward')
    return 'That is beyond this round’s reach, so the unit will steer for it. Give the order.';
  return order && waypointsOf(order).length > 0
    ? 'Pick that hex again to give the order.'
    : 'Weigh the odds, then give the order.';
}

/** What lies under the pointer, while an order is being written. */
const underPointer = computed((): string | null => {
  const [spot, person, now, arrival] = [hovered.value, unit.value, view.value, hoveredArrival.value];
  if (!spot || !person || !still.value || question.value) return null;
  const figure = spot.figure === null ? undefined : now.state.figures[spot.figure];
  if (figure)
    return now.personOf(figure) === person
      ? null
      : `${(now.personOf(figure) ?? figure).name} · distance ${now.distance(person, figure)}`;
  if (!arrival) return null;
  const risk = arrival.risk > 0 ? ` · ${percent(arrival.risk)} risk on the way` : '';
  return `${now.ground.terrainAt(spot.hex)} · ${arrival.steps} ${arrival.steps === 1 ? 'hex' : 'hexes'}${risk}`;
});

export function HintLine(): JSX.Element | null {
  if (hint.value === null) return null;
  return (
    <>
      <div class="hint-line dark">
        <p role="status">{hint.value}</p>
        {byHand.value && (
          <button class="primary" title="Space" disabled={question.value !== null} onClick={runUntilNeeded}>
            <Icon name="play" /> Run until needed
          </button>
        )}
      </div>
      {underPointer.value && <small class="under-pointer dark">{underPointer.value}</small>}
    </>
  );
}
