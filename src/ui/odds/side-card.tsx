import type { JSX } from 'preact';
import type { Fate } from '../../odds/batch/fight-run.js';
import type { FigureOdds, SideOdds } from '../../odds/batch/results.js';
import { damageText, FATE_LABELS, lossesText } from '../../odds/batch/wording.js';
import { Emblem } from '../common/emblem.js';
import { Icon } from '../common/icon.js';
import { percent } from '../common/words.js';
import { Chart } from './chart.js';

/** More rows than this would slow every redraw. */
const MOST_ROWS = 200;

/** What befalls one side, and what does it. */
export function SideCard(props: { side: SideOdds; index: number; watch(seed: string): void }): JSX.Element {
  const { side, index, watch } = props;
  const { name, damage } = side;
  return (
    <section class="card stack" aria-label={name}>
      <div class="row spread">
        <h4>
          <Emblem side={index} size={24} /> {name}
        </h4>
        <div class="row">
          {(['best', 'worst'] as const).map((pick) => (
            <button key={pick} aria-label={`Watch ${pick} for ${name}`} onClick={() => watch(side[pick])}>
              <Icon name="play" /> Watch {pick}
            </button>
          ))}
        </div>
      </div>
      <p class="muted">{lossesText(side)}.</p>
      <Fates side={side} />
      <p class="eyebrow odds-subhead">What hurt them</p>
      {damage.length > 0 ? (
        <Chart
          label={`What hurt ${name}: ${damageText(side)}`}
          draw={(charts, width) => charts.damage(damage, width)}
        />
      ) : (
        <p class="muted">Nothing did.</p>
      )}
    </section>
  );
}

function Fates({ side: { name, figures } }: { side: SideOdds }): JSX.Element {
  const fates = (Object.keys(FATE_LABELS) as Fate[]).filter((fate) => {
    const mayBefall = (figure: FigureOdds): boolean =>
      fate === 'unhorsed' ? figure.mounted : fate !== 'escaped';
    return figures.some((figure) => figure[fate] > 0 || mayBefall(figure));
  });
  return (
    <div class="odds-scroll odds-fates" role="group" aria-label={`Fates of ${name}`} tabIndex={0}>
      <table class="table">
        <thead>
          <tr>
            <th scope="col">Chance to be</th>
            {fates.map((fate) => (
              <th key={fate} scope="col" class="number">
                {FATE_LABELS[fate]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {figures.slice(0, MOST_ROWS).map((figure) => (
            <tr key={figure.name} class={`odds-${figure.kind}`}>
              <th scope="row">{figure.name}</th>
              {fates.map((fate) => (
                <td key={fate} class={`number odds-${fate}`} style={{ '--chance': figure[fate] }}>
                  {figure[fate] > 0 ? percent(figure[fate]) : '–'}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {figures.length > MOST_ROWS && <p class="muted">The CSV lists all {figures.length}.</p>}
    </div>
  );
}
