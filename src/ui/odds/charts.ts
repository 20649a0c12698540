import { barX, gridY, plot, rectY, ruleX, ruleY, text, tickX, type PlotOptions } from '@observablehq/plot';
import type { Damage, OddsResult } from '../../odds/batch/results.js';
import { intervalText, rateText, sharesOf } from '../../odds/batch/wording.js';
import { liveryOf } from '../../render/sides.js';
import { labelOf, percent } from '../common/words.js';

const COMMON: PlotOptions = { style: { font: '13px var(--sans)', overflow: 'visible' } };
const DRAWN = '#a99c82';
const GRID = { stroke: 'var(--line)', strokeOpacity: 1 };
const MOST_BINS = 40;

export function wins({ sides }: OddsResult, width: number): Element {
  const rows = sides.map(({ name, winRate }, side) => ({ side, name, ...winRate, ...liveryOf(side) }));
  const bar = { y: 'side', insetTop: 26, insetBottom: 6 };
  const whisker = { ...bar, insetTop: 32, insetBottom: 12, strokeWidth: 1.5 };
  const caption = { y: 'side', dy: -17, fontSize: 15 };
  return plot({
    ...COMMON,
    width,
    height: 60 * rows.length + 26,
    marginTop: 0,
    marginBottom: 26,
    marginLeft: 8,
    marginRight: 14,
    x: { domain: [0, 1], ticks: 4, tickFormat: '.0%', label: null },
    y: { axis: null, padding: 0 },
    marks: [
      barX(rows, { ...bar, x: 1, fill: 'var(--sunken)', r: 3 }),
      barX(rows, { ...bar, x: 'estimate', fill: 'colour', r: 3 }),
      ruleY(rows, { y: 'side', x1: 'low', x2: 'high', dy: 10, strokeWidth: 1.5 }),
      tickX(rows, { ...whisker, x: 'low' }),
      tickX(rows, { ...whisker, x: 'high' }),
      text(rows, {
        ...caption,
        text: 'name',
        frameAnchor: 'left',
        fontWeight: 600,
        lineWidth: (width - 170) / 15,
        textOverflow: 'ellipsis',
      }),
      text(rows, {
        ...caption,
        text: (row: (typeof rows)[number]) => `${rateText(row.estimate)}  (${intervalText(row)})`,
        frameAnchor: 'right',
      }),
    ],
  });
}

/** A histogram, stacked by winner. The longest hundredth share its last bar, lest they squash the rest. */
export function lengths({ length: { counts }, sides, runs }: OddsResult, width: number): Element {
  let passed = 0;
  const shortest = counts[0]?.rounds ?? 0;
  const longest = counts.find(({ battles }) => (passed += battles) >= 0.99 * runs)?.rounds ?? 0;
  const step = Math.ceil((longest - shortest + 1) / MOST_BINS);
  const bars = new Map<string, { from: number; side: number; share: number }>();
  for (const { rounds, winner, battles } of counts) {
    const from = shortest + step * Math.floor((Math.min(rounds, longest) - shortest) / step) - 0.5;
    const side = sides.findIndex(({ name }) => name === winner);
    const bar = bars.get(`${from} ${side}`) ?? { from, side, share: 0 };
    bars.set(`${from} ${side}`, { ...bar, share: bar.share + battles / runs });
  }
  return plot({
    ...COMMON,
    width,
    height: 150,
    marginTop: 8,
    marginBottom: 36,
    marginLeft: 38,
    marginRight: 8,
    x: {
      label: 'Rounds, coloured by winner',
      labelAnchor: 'center',
      labelArrow: false,
      ticks: Math.min(width / 60, longest - shortest + 1),
      tickFormat: 'd',
    },
    y: { label: null, ticks: 3, tickFormat: '~%', tickSize: 0 },
    marks: [
      gridY({ ...GRID, ticks: 3 }),
      rectY(
        [...bars.values()].sort((a, b) => a.side - b.side),
        {
          x1: 'from',
          x2: ({ from }: { from: number }) => from + step,
          y: 'share',
          fill: ({ side }: { side: number }) => (side < 0 ? DRAWN : liveryOf(side).colour),
          insetLeft: 1,
        },
      ),
      ruleY([0]),
    ],
  });
}

/** Each cause's share of the condition that a side lost, its horses' part paler. */
export function damage(causes: readonly Damage[], width: number): Element {
  const rows = sharesOf(causes).map(({ cause, share, horses }) => {
    const note = horses >= 0.005 ? `${percent(share)} (horses ${percent(horses)})` : percent(share);
    return { cause: labelOf(cause), share, people: share - horses, note };
  });
  return plot({
    ...COMMON,
    width,
    height: 22 * rows.length,
    marginTop: 0,
    marginBottom: 0,
    marginLeft: 100,
    marginRight: rows.some(({ share, people }) => share > people) ? 110 : 40,
    x: { axis: null },
    y: { domain: rows.map(({ cause }) => cause), label: null, tickSize: 0, padding: 0.25 },
    marks: [
      barX(rows, { y: 'cause', x: 'share', fill: 'var(--line)' }),
      barX(rows, { y: 'cause', x: 'people', fill: 'var(--muted)' }),
      ruleX([0], { stroke: 'var(--edge)' }),
      text(rows, { y: 'cause', x: 'share', text: 'note', textAnchor: 'start', dx: 5 }),
    ],
  });
}
