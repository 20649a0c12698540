/** How the page and the command line both put a batch's figures. */
import { counted } from '../../scenario/limits.js';
import type { Estimate } from './intervals.js';
import type { Batch, Variant } from './plan.js';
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

export function lengthText({ length: { meanRounds, meanSeconds, counts } }: OddsResult): string {
  const [shortest, longest] = [counts[0]?.rounds ?? 0, counts.at(-1)?.rounds ?? 0];
  const range = shortest < longest ? `, from ${shortest} to ${longest}` : '';
  return `${meanRounds.toFixed(1)} rounds on average (${counted(Math.round(meanSeconds), 'second')})${range}`;
}

export function lossesText({ figures, meanFallen, meanHorsesLost }: SideOdds): string {
  const horses = figures.filter(({ kind }) => kind === 'horse').length;
  const people = `${meanFallen.toFixed(1)} of ${counted(figures.length - horses, 'person', 'people')}`;
  const mounts = horses > 0 ? ` and ${meanHorsesLost.toFixed(1)} of ${counted(horses, 'horse')}` : '';
  return `${people}${mounts} lost on average`;
}

export function totalDamage(damage: readonly Damage[]): number {
  return damage.reduce((sum, { people, horses }) => sum + people + horses, 0);
}

/** Whether a variant's changes leave its battles just as its baseline's, as a house rule of another book does. */
export function changesNothing({ variants }: Batch, { setup, baseline }: Variant): boolean {
  return baseline !== null && JSON.stringify(setup) === JSON.stringify(variants[baseline]?.setup);
}
