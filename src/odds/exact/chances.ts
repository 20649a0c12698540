/** Many bouts, summed up. */
import type { Attempt } from './duel.js';
import { marginOver, meanOver, type Enumeration } from './enumerate.js';
import type { Bout, ComingRoll, Fortunes } from './exchange.js';

export interface Chances {
  /** The attack lands, past any defence. Armour may still stop it. */
  hit: number;
  theirs: Fortunes;
  /** The risk to oneself. */
  ours: Fortunes;
  /** The worst that befalls the target, from least to most. The chances sum to 1. */
  outcomes: { text: string; chance: number }[];
  /** The rolls of the likeliest exchange in which the attack lands, in order, with their modifiers. */
  rolls: ComingRoll[];
  /** The widest 95% margin of any of these chances. 0 if they are exact. */
  margin: number;
}

/** A bout counts under the last of these that is true of it. */
const OUTCOMES: readonly [string, (bout: Bout) => unknown][] = [
  ['No hit', () => true],
  ['Hit, unhurt', ({ hits }) => hits.length],
  ['Horse hurt', ({ theirs }) => theirs.horseHurt],
  ['Wounded', ({ theirs }) => theirs.hurt],
  ['Knocked down', ({ theirs }) => theirs.knockedDown],
  ['Unhorsed', ({ theirs }) => theirs.unhorsed],
  ['Out of the fight', ({ theirs }) => theirs.down],
];

export function chancesOf(bouts: Enumeration<Bout>, kind: Attempt['kind']): Chances {
  let margin = 0;
  const mean = (measure: (bout: Bout) => number): number => {
    margin = Math.max(margin, marginOver(bouts, measure));
    return Math.min(1, meanOver(bouts, measure));
  };
  const lands = ({ hits }: Bout): number => Number(hits.includes(kind));
  const likeliest = bouts.results.reduce((best, next) =>
    lands(next.value) + next.chance > lands(best.value) + best.chance ? next : best,
  ).value;
  const fortunes = (side: 'ours' | 'theirs'): Fortunes => {
    const means = { ...likeliest[side] };
    for (const key of Object.keys(means) as (keyof Fortunes)[]) means[key] = mean((bout) => bout[side][key]);
    return means;
  };
  const outcomes = OUTCOMES.map(([text], rank) => ({
    text,
    chance: mean((bout) => Number(OUTCOMES.findLastIndex(([, holds]) => holds(bout)) === rank)),
  })).filter(({ chance }) => chance > 0);
  const [hit, theirs, ours] = [mean(lands), fortunes('theirs'), fortunes('ours')];
  const rolls = likeliest.rolls.map((roll) => ({
    ...roll,
    modifiers: roll.modifiers.filter(({ value }) => value !== 0),
  }));
  return { hit, theirs, ours, outcomes, rolls, margin };
}
