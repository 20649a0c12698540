import { useComputed, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { fightsOn, isActive, type FigureId, type Person } from '../../engine/state.js';
import { HandToggles } from '../command/hand-toggles.js';
import { Emblem } from '../common/emblem.js';
import { Icon } from '../common/icon.js';
import { Meter } from '../common/meter.js';
import { byHand, current, selected, spotlight, view } from './current-battle.js';
import { standingOf } from './figure-words.js';

/** A larger side starts folded. */
const MOST_LISTED = 30;

export function Roster(): JSX.Element {
  const { setup } = current.value;
  const { people } = view.value;
  return (
    <section class="roster" aria-label="Roster">
      <div class="roster-row">
        <h2 class="eyebrow">Roster</h2>
        <small class="muted">all sides</small>
        <HandToggles name="everyone" units={people.map(({ id }) => id)} />
      </div>
      <div key={setup}>
        {setup.sides.map(({ name }, side) => (
          <Side key={side} name={name} side={side} people={people.filter((person) => person.side === side)} />
        ))}
      </div>
      <small class="legend muted">
        <span>
          <Icon name="banner" /> Press a flag to give the orders.
        </span>
        {byHand.value && (
          <span>
            <Icon name="dice" /> Press a die to roll your own.
          </span>
        )}
      </small>
    </section>
  );
}

function Side({ name, side, people }: { name: string; side: number; people: Person[] }): JSX.Element {
  const open = useSignal(people.length <= MOST_LISTED);
  const now = view.value;
  const fighting = people.filter(fightsOn).length;
  return (
    <div class="side">
      <div class="roster-row">
        <button class="quiet side-name" aria-expanded={open.value} onClick={() => (open.value = !open.value)}>
          <Emblem side={side} size={22} />
          <span>
            <b>{name}</b>{' '}
            <small class="muted">
              {fighting} of {people.length}
            </small>
          </span>
          <Icon name={open.value ? 'down' : 'next'} />
        </button>
        <HandToggles name={name} units={people.map(({ id }) => id)} />
      </div>
      {!open.value && <Meter value={fighting / people.length} label="Still fighting" />}
      <ul class="bare-list">
        {open.value &&
          people.map((person) => (
            <Unit
              key={person.id}
              id={person.id}
              name={person.name}
              active={isActive(person)}
              standing={[standingOf(now, person), ...(isActive(person) ? person.summary.tags : [])].join(
                ', ',
              )}
              condition={person.summary.condition}
              mountCondition={now.mountOf(person)?.summary.condition}
            />
          ))}
      </ul>
    </div>
  );
}

/** Plain values, so that a row is drawn again only when it would look different. */
interface UnitProps {
  id: FigureId;
  name: string;
  active: boolean;
  standing: string;
  condition: number;
  mountCondition: number | undefined;
}

function Unit({ id, name, active, standing, condition, mountCondition }: UnitProps): JSX.Element {
  const chosen = useComputed(() => selected.value === id).value;
  return (
    <li class={`roster-row unit ${active ? '' : 'fallen'}`} aria-current={chosen}>
      <button class="quiet" onClick={() => spotlight(id)}>
        <span>
          <b>{name}</b> <small class="muted">{standing}</small>
        </span>
        {active && (
          <span class="meters">
            <Meter value={condition} label="Condition" />
            {mountCondition !== undefined && <Meter value={mountCondition} label="Mount" />}
          </span>
        )}
      </button>
      {active && <HandToggles name={name} units={[id]} />}
    </li>
  );
}
