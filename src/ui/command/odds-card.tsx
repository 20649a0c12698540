import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Fortunes } from '../../odds/exact/exchange.js';
import type { OrderOdds } from '../../odds/exact/order-odds.js';
import { sumText } from '../../play/log/arithmetic.js';
import { clockAt } from '../../play/log/lines.js';
import { holds, widened } from '../../render/maths.js';
import { field, view } from '../battle/current-battle.js';
import { Modifiers } from '../common/modifiers.js';
import { percent } from '../common/words.js';
import { draft, unit } from './draft.js';
import { aimOf, odds } from './odds.js';
import './odds-card.css';

const ROWS: [label: string, fortune: keyof Fortunes][] = [
  ['Wounded', 'hurt'],
  ['Mean health lost', 'damage'],
  ['Knocked down', 'knockedDown'],
  ['Unhorsed', 'unhorsed'],
  ['Out of the fight', 'down'],
  ['Horse hurt', 'horseHurt'],
  ['Horse down', 'horseDown'],
];

/** Folded, the card hides little of the field. */
const unfolded = signal(true);

/** Pixels round a figure's middle that the card should not lie on. */
const ELBOW_ROOM = 30;

/** Takes a corner of the field where it hides neither the unit nor its target, since a draft never moves the camera. */
function dodge(card: HTMLElement | null): void {
  const [camera, person, target] = [field.peek()?.camera, unit.peek(), draft.peek()?.target ?? null];
  if (!card || !camera || !person) return;
  const now = view.peek();
  const places = [person, now.figure(target ?? person.id)].map((figure) =>
    camera.toScreen(now.hexOf(figure)),
  );
  const hiddenIn = (corner: string): number => {
    card.dataset.corner = corner;
    const { offsetLeft, offsetTop, offsetWidth, offsetHeight } = card;
    const box = {
      left: offsetLeft,
      top: offsetTop,
      right: offsetLeft + offsetWidth,
      bottom: offsetTop + offsetHeight,
    };
    return places.filter((place) => holds(widened(box, ELBOW_ROOM), place)).length;
  };
  const first = card.dataset.corner ?? 'bottom left';
  const corners = [first, 'bottom left', 'bottom right', 'top left', 'top right'];
  card.dataset.corner = corners.find((corner) => hiddenIn(corner) === 0) ?? first;
}

export function OddsCard(): JSX.Element | null {
  const found = odds.value;
  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const moved = (): void => dodge(card.current);
    moved();
    return field.peek()?.listen({ moved });
  }, [found]);
  if (!found) return null;
  return (
    <section ref={card} class="order-odds" aria-label="Odds of this order" tabIndex={0}>
      {'none' in found ? <small class="muted">{found.none}</small> : <Chances {...found} />}
    </section>
  );
}

function Chances(found: OrderOdds): JSX.Element {
  const { target, phasesAway, hit, theirs, ours, rolls, assumptions, margin } = found;
  const now = view.value;
  const { round, phase } = clockAt(now.tick + phasesAway);
  const foe = now.personOf(now.figure(target)) ?? now.figure(target);
  return (
    <details open={unfolded.value} onToggle={(event) => (unfolded.value = event.currentTarget.open)}>
      <summary>
        <span class="headline">
          <b class="chance">{percent(hit)}</b> {aimOf(found)}
        </span>
        <small class="muted">
          {phasesAway > 0 ? `round ${round}, phase ${phase}` : 'this phase'} ·{' '}
          {margin === 0 ? 'exact' : `sampled, ±${Math.ceil(100 * margin)}%`}
        </small>
      </summary>
      <table class="table">
        <thead>
          <tr>
            <th>
              <span class="visually-hidden">Result</span>
            </th>
            <th class="number">{foe.name}</th>
            <th class="number">Own risk</th>
          </tr>
        </thead>
        <tbody>
          {ROWS.filter(([, key], index) => index === 0 || theirs[key] + ours[key] > 0).map(([label, key]) => (
            <tr key={key}>
              <th scope="row">{label}</th>
              {[theirs[key], ours[key]].map((chance, index) => (
                <td
                  key={index}
                  class={`number share ${index ? 'ours' : ''}`}
                  style={{ '--share': `${100 * chance}%` }}
                >
                  {percent(chance)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="muted assumptions">{assumptions.join(' ')}</p>
      <details class="aside">
        <summary>The rolls and their modifiers</summary>
        {rolls.map((roll, index) => (
          <div key={index} class="roll">
            <b>{roll.label}</b>{' '}
            <span class="muted">
              {[now.figure(roll.figure).name, sumText(roll)].filter(Boolean).join(', ')}
            </span>
            <Modifiers base={roll.base} modifiers={roll.modifiers} />
          </div>
        ))}
      </details>
    </details>
  );
}
