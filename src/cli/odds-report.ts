/** A batch's results as text. */
import type { Fate } from '../odds/batch/fight-run.js';
import { changesText } from '../odds/batch/plan.js';
import type { OddsResult, SideOdds } from '../odds/batch/results.js';
import * as word from '../odds/batch/wording.js';
import { rulebookNamed } from '../rules/rulebooks.js';
import { counted } from '../scenario/limits.js';
import { columns } from './terminal.js';

/** One result is told in full, and several side by side. */
export function reportOf(title: string, results: readonly OddsResult[]): string[] {
  const [first] = results;
  if (!first) return [];
  const { runs, firstRun, seed, rules } = first;
  const oneBook = results.every((result) => result.rules === rules);
  const heading = [
    title,
    oneBook ? ` under ${rulebookNamed(rules).title}` : '',
    `: ${counted(runs, 'battle')}`,
    results.length > 1 ? ' each' : '',
    `, runs ${firstRun} to ${firstRun + runs - 1} of seed ${seed}`,
  ];
  const changed = results.filter(({ changes }) => Object.keys(changes).length > 0);
  const [featured, another] = changed.length > 0 ? changed : results;
  return [
    heading.join(''),
    '',
    ...winTable(results, oneBook),
    ...(oneBook ? [] : ['', word.SCALE_NOTE]),
    ...(featured && !another ? detailsOf(featured) : []),
  ];
}

function winTable(results: readonly OddsResult[], oneBook: boolean): string[] {
  const compared = results.some(({ sides }) => sides[0]?.difference);
  const changed = results.some(({ changes }) => Object.keys(changes).length > 0);
  const labelled = (book: string, changes: string): string[] => [
    ...(oneBook ? [] : [book]),
    ...(changed ? [changes] : []),
  ];
  const rows = results.flatMap(({ rules, changes, sides, draws, timeLimits, runs }) => [
    ...sides.map(({ name, winRate, difference }, side) => [
      ...(side === 0
        ? labelled(rulebookNamed(rules).title, changesText(changes) || 'as written')
        : labelled('', '')),
      name,
      word.rateText(winRate.estimate).padStart(6),
      word.intervalText(winRate),
      ...(difference ? word.differenceText(difference) : []),
    ]),
    ...(draws > 0
      ? [
          [
            ...labelled('', ''),
            '(draw)',
            word.rateText(draws / runs).padStart(6),
            `${timeLimits} out of time`,
          ],
        ]
      : []),
  ]);
  const head = [...labelled('Rulebook', 'What if'), 'Winner', 'Chance', '95% interval'];
  return columns([[...head, ...(compared ? ['Points', '95% interval'] : [])], ...rows], '  ');
}

function detailsOf(result: OddsResult): string[] {
  const changes = changesText(result.changes);
  return [
    ...(changes ? ['', `With ${changes}:`] : []),
    '',
    `Length: ${word.lengthText(result)}`,
    `In a battle: ${word.deedsText(result)}`,
    ...result.sides.flatMap(sideDetails),
    '',
    'Seeds for `tiltyard run --seed`',
    ...columns(
      [
        ['Typical', result.typical],
        ...result.sides.flatMap(({ name, best, worst }) => [
          [`Best for ${name}`, best],
          [`Worst for ${name}`, worst],
        ]),
      ],
      '  ',
    ),
  ];
}

function sideDetails(side: SideOdds): string[] {
  const fates = Object.entries(word.FATE_LABELS) as [Fate, string][];
  const rows = side.figures.map((figure) => [
    figure.name,
    ...fates.map(([fate, label]) =>
      (figure[fate] > 0 ? word.rateText(figure[fate]) : '-').padStart(Math.max(6, label.length)),
    ),
  ]);
  return [
    '',
    `${side.name}: ${word.lossesText(side)}`,
    ...columns([['', ...fates.map(([, label]) => label.padStart(6))], ...rows], '  '),
    `  Hurt by: ${word.damageText(side)}`,
  ];
}
