import type { JSX } from 'preact';
import type { Estimate } from '../../odds/batch/intervals.js';
import type { OddsResult } from '../../odds/batch/results.js';
import { differenceText, intervalText, isClear, rateText, SCALE_NOTE } from '../../odds/batch/wording.js';
import { liveryOf } from '../../render/sides.js';
import { rulebookNamed } from '../../rules/rulebooks.js';
import { Emblem } from '../common/emblem.js';
import { featured, findings, type Finding } from './weighing.js';

/** Every rulebook and what-if side by side. Picking one shows it in full. */
export function Comparison(): JSX.Element {
  const all = findings.value;
  const manyBooks = new Set(all.map(({ result }) => result.rules)).size > 1;
  const compared = all.some(({ changes }) => changes.length > 0);
  const sides = all.map(({ result }) => result.sides).reduce((a, b) => (b.length > a.length ? b : a));
  return (
    <section class="card stack" aria-labelledby="odds-comparison">
      <h3 id="odds-comparison">Side by side</h3>
      <div class="odds-scroll">
        <table class="table odds-comparison">
          <thead>
            <tr>
              <th scope="col">{manyBooks ? 'Rulebook' : 'What if'}</th>
              <th scope="col" class="odds-wide">
                Share of battles
              </th>
              {sides.map(({ name }, side) => (
                <th key={side} scope="col" class="number">
                  <Emblem side={side} /> {name}
                </th>
              ))}
              <th scope="col" class="number odds-wide">
                Draws
              </th>
              <th scope="col" class="number odds-wide">
                Length
              </th>
            </tr>
          </thead>
          <tbody>
            {all.map((finding, index) => (
              <Row key={index} finding={finding} index={index} manyBooks={manyBooks} compared={compared} />
            ))}
          </tbody>
        </table>
      </div>
      <p class="muted">
        <small>
          Small figures are 95% intervals.{' '}
          {compared &&
            'A change is in points, on the same seeds, and turns red or green once luck is unlikely to explain it. '}
          {manyBooks && `${SCALE_NOTE} `}Pick a row to see it in full.
        </small>
      </p>
    </section>
  );
}

function Row(props: { finding: Finding; index: number; manyBooks: boolean; compared: boolean }): JSX.Element {
  const { finding, index, manyBooks, compared } = props;
  const { result, changes, idle } = finding;
  const lines = [
    ...(manyBooks ? [rulebookNamed(result.rules).title] : []),
    ...(compared && changes.length === 0 ? ['As written'] : changes),
  ];
  return (
    <tr onClick={() => (featured.value = index)}>
      <th scope="row">
        <label class="check">
          <input
            type="radio"
            name="odds-featured"
            checked={featured.value === index}
            onChange={() => (featured.value = index)}
          />
          <span>
            {lines.map((line) => (
              <div key={line}>{line}</div>
            ))}
            {idle && <span class="tag">changes nothing</span>}
          </span>
        </label>
      </th>
      <td class="odds-wide">
        <Shares result={result} />
      </td>
      {result.sides.map(({ winRate, difference }, side) => (
        <td key={side} class="number">
          <div>
            <b>{rateText(winRate.estimate)}</b> <small class="muted">{intervalText(winRate)}</small>
          </div>
          {difference && !idle && <Difference difference={difference} />}
        </td>
      ))}
      <td class="number odds-wide">{rateText(result.draws / result.runs)}</td>
      <td class="number odds-wide">{Math.round(result.length.meanSeconds)} s</td>
    </tr>
  );
}

function Difference({ difference }: { difference: Estimate }): JSX.Element {
  const [change, interval] = differenceText(difference);
  const tone = isClear(difference) ? (difference.estimate > 0 ? 'odds-gain' : 'fault') : 'muted';
  return (
    <div class={tone}>
      <b>{change}</b> <small>{interval}</small>
    </div>
  );
}

/** Draws are the bar's own colour, and lie after the first side so that two sides' shares grow from either end. */
function Shares({ result: { sides, draws, runs } }: { result: OddsResult }): JSX.Element {
  const shares = sides.map(({ winRate }, side) => ({ share: winRate.estimate, fill: liveryOf(side).colour }));
  return (
    <div class="odds-shares" aria-hidden="true">
      {shares.toSpliced(1, 0, { share: draws / runs, fill: 'none' }).map(({ share, fill }, index) => (
        <span key={index} style={{ width: `${100 * share}%`, background: fill }} />
      ))}
    </div>
  );
}
