/** What the user is asking the odds of. */
import { batch, computed, signal } from '@preact/signals';
import { ALL_RULEBOOKS, USUAL_RUNS } from '../../odds/batch/plan.js';
import { DEFAULT_RULEBOOK, RULEBOOKS } from '../../rules/rulebooks.js';
import { DEFAULT_SEED } from '../../scenario/defaults.js';
import type { Scenario } from '../../scenario/schema.js';
import { scenario } from '../common/current-scenario.js';
import { dialsOf, firstTry, type Dial, type DialGroup } from './dials.js';

export interface WhatIf {
  path: string;
  /** Whether the path is typed, rather than picked. */
  typed: boolean;
  /** Between commas. */
  values: string;
}

export const subject = signal(scenario.peek());
export const rules = signal<string>(DEFAULT_RULEBOOK);
export const runs = signal(String(USUAL_RUNS));
export const seed = signal('');
export const whatIfs = signal<readonly WhatIf[]>([]);

export const dialGroups = computed(() =>
  dialsOf(
    subject.value,
    RULEBOOKS.filter(({ id }) => rules.value === ALL_RULEBOOKS || id === rules.value),
  ),
);

export function dialAt(path: string): { group: DialGroup; dial: Dial } | null {
  for (const group of dialGroups.value)
    for (const dial of group.dials) if (dial.path === path) return { group, dial };
  return null;
}

/** A what-if on the first of `dials` that none has yet. */
export function whatIfOn(dials: readonly Dial[]): WhatIf {
  const dial = dials.find(({ path }) => !whatIfs.peek().some((other) => other.path === path)) ?? dials[0];
  return dial
    ? { path: dial.path, typed: false, values: firstTry(dial).join(', ') }
    : { path: '', typed: true, values: '' };
}

export function addWhatIf(dials: readonly Dial[]): void {
  whatIfs.value = [...whatIfs.peek(), whatIfOn(dials)];
}

export function chooseRules(id: string): void {
  batch(() => {
    rules.value = id;
    whatIfs.value = whatIfs.peek().filter(({ typed, path }) => typed || dialAt(path));
  });
}

/** What-ifs are kept as long as the forces are the same. */
export function chooseSubject(chosen: Scenario): void {
  batch(() => {
    if (chosen.sides !== subject.peek().sides) whatIfs.value = [];
    subject.value = chosen;
    seed.value = chosen.seed ?? DEFAULT_SEED;
    chooseRules(rules.peek() === ALL_RULEBOOKS ? ALL_RULEBOOKS : (chosen.rules ?? DEFAULT_RULEBOOK));
  });
}
