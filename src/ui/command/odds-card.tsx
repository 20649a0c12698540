import { computed, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Fortunes } from '../../odds/exact/exchange.js';
import type { orderOdds, OrderOdds } from '../../odds/exact/order-odds.js';
import { sumText } from '../../play/log/arithmetic.js';
import { control, view } from '../battle/current-battle.js';
import { still } from '../battle/playback.js';
import { Modifiers } from '../common/modifiers.js';
import { warn } from '../common/notices.js';
import { percent } from '../common/words.js';
import { draft, refusal, unit } from './draft.js';
import { question } from './stepping.js';

const ROWS: [label: string, fortune: keyof Fortunes][] = [
  ['Wounded', 'hurt'],
  ['Mean damage', 'damage'],
  ['Knocked down', 'knockedDown'],
  ['Unhorsed', 'unhorsed'],
  ['Out of the fight', 'down'],
  ['Horse hurt', 'horseHurt'],
  ['Horse down', 'horseDown'],
];

/** Fetched on first use, since watching has no need of it. */
const weigh = signal<typeof orderOdds | null>(null);

const odds = computed(() => {
  const [person, order] = [unit.value, draft.value?.order];
  if (!person || !order || !still.value || refusal.value || question.value) return null;
  if (order.intents.length === 0 && !order.mountIntent) return null;
  return weigh.value?.(view.value, person, order, control.value.commanded) ?? null;
});

export function OddsCard(): JSX.Element | null {
  useEffect(() => {
    import('../../odds/exact/order-odds.js').then(
      (loaded) => (weigh.value = loaded.orderOdds),
      (error: unknown) => warn('The odds could not be loaded.', error),
    );
  }, []);
  const found = odds.value;
  if (!found) return null;
  return (
    <section class="order-odds" aria-label="Odds of this order" tabIndex={0}>
      {'none' in found ? <small class="muted">{found.none}</small> : <Chances {...found} />}
    </section>
  );
}

function Chances({
  target,
  kind,
  phasesAway,
  hit,
  theirs,
  ours,
  rolls,
  assumptions,
  margin,
}: OrderOdds): JSX.Element {
  const now = view.value;
  const foe = now.personOf(now.figure(target)) ?? now.figure(target);
  return (
    <>
      <p class="row spread">
        <span>
          <b class="chance">{percent(hit)}</b> to{' '}
          {kind === 'shoot' || kind === 'throw' || kind === 'strike' ? 'hit' : kind}
        </span>
        <small class="muted">
          {phasesAway > 0 ? `in ${phasesAway + 1} phases` : 'this phase'} ·{' '}
          {margin === 0 ? 'exact' : `sampled, ±${Math.ceil(100 * margin)}%`}
        </small>
      </p>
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
      <small class="muted">{assumptions.join(' ')}</small>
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
    </>
  );
}
