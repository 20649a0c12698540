/** How the page and the command line both put a batch's figures. */
import { counted } from '../../scenario/limits.js';
import type { Estimate } from './intervals.js';
import type { Damage, OddsResult, SideOdds } from './results.js';

export const SCALE_NOTE =
  'Each rulebook uses its own hex scale and default sheets, so the same map is a different size in each.';

export const FATE_LABELS = {
  killed: 'Killed',
  down: 'Down',
  unhorsed: 'Unhorsed',
  routed: 'Routed',
  escaped: 'Escaped',
} as const;

/** To a tenth, but never rounding what happened to 0, or what sometimes did not to 100. */
function points(share: number): string {
  return (share > 0 && share < 1 ? Math.min(99.9, Math.max(0.1, 100 * share)) : 100 * share).toFixed(1);
}

function signedPoints(share: number): string {
  return `${share < 0 ? '−' : '+'}${points(Math.abs(share))}`;
}

export function rateText(share: number): string {
  return `${points(share)}%`;
}

export function intervalText({ low, high }: Estimate): string {
  return `${points(low)}–${points(high)}%`;
}

/** In percentage points. */
export function differenceText({ estimate, low, high }: Estimate): [change: string, interval: string] {
  return [signedPoints(estimate), `${signedPoints(low)} to ${signedPoints(high)}`];
}

/** Whether a difference's interval leaves out no difference at all. */
export function isClear({ low, high }: Estimate): boolean {
  return low > 0 || high < 0;
}

/** With a second decimal for what is rare. */
function meanText(mean: number): string {
  return mean === 0 ? '0' : mean < 0.095 ? Math.max(0.01, mean).toFixed(2) : mean.toFixed(1);
}

/** Such as `7.6 charges and 3.0 falls`. */
export function deedsText({ meanTally }: OddsResult): string {
  const deeds = Object.entries(meanTally).flatMap(([deed, mean]) =>
    mean > 0 ? `${meanText(mean)} ${deed}` : [],
  );
  return new Intl.ListFormat('en-GB').format(deeds) || 'no charges, bashes, shots or falls';
}

export function lengthText({ length: { meanRounds, meanSeconds, counts } }: OddsResult): string {
  const [shortest, longest] = [counts[0]?.rounds ?? 0, counts.at(-1)?.rounds ?? 0];
  const range = shortest < longest ? `, from ${shortest} to ${longest}` : '';
  return `${meanRounds.toFixed(1)} rounds on average (${counted(Math.round(meanSeconds), 'second')})${range}`;
}

export function lossesText({ figures, meanFallen, meanHorsesLost }: SideOdds): string {
  const horses = figures.filter(({ kind }) => kind === 'horse').length;
  const people = `${meanText(meanFallen)} of ${counted(figures.length - horses, 'person', 'people')}`;
  const mounts = horses > 0 ? ` and ${meanText(meanHorsesLost)} of ${counted(horses, 'horse')}` : '';
  return `${people}${mounts} lost on average`;
}

/** Each cause's share of all the damage, and how much of that share fell on horses. */
export function sharesOf(damage: readonly Damage[]): { cause: string; share: number; horses: number }[] {
  const total = damage.reduce((sum, { people, horses }) => sum + people + horses, 0);
  return damage.map(({ cause, people, horses }) => ({
    cause: cause.replaceAll('-', ' '),
    share: (people + horses) / total,
    horses: horses / total,
  }));
}

export function damageText({ damage }: SideOdds): string {
  return (
    sharesOf(damage)
      .map(({ cause, share }) => `${cause} ${rateText(share)}`)
      .join(', ') || 'nothing'
  );
}
