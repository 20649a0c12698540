import { computed, effect, signal } from '@preact/signals';
import type { Order } from '../../engine/orders.js';
import type { OrderOdds } from '../../odds/exact/order-odds.js';
import { byHand, control, view } from '../battle/current-battle.js';
import { still } from '../battle/playback.js';
import { warn } from '../common/notices.js';
import { draft, refusal, unit } from './draft.js';
import { question } from './stepping.js';

type Weighed = OrderOdds | { none: string };

/** An order that has been left alone for this long is worth weighing again. */
const REST_MILLISECONDS = 400;

/** Fetched on taking command, since watching has no need of them. */
const scales = signal<typeof import('./scales.js') | null>(null);
effect(() => {
  if (!byHand.value) return;
  import('./scales.js').then(
    (loaded) => (scales.value = loaded),
    (error: unknown) => warn('The odds could not be loaded.', error),
  );
});

function attacks({ intents, mountIntent }: Order): boolean {
  return mountIntent !== null || intents.some((intent) => 'target' in intent && intent.kind !== 'mount');
}

const quick = computed(() => {
  const [person, order] = [unit.value, draft.value?.order];
  if (!person || !order || !attacks(order) || !still.value || refusal.value || question.value) return null;
  const found = scales.value?.weigh(view.value, person, order, control.value.commanded);
  return found ? { person, order, found } : null;
});

const thorough = signal<{ inPlaceOf: Weighed; found: Weighed } | null>(null);
effect(() => {
  if (!quick.value) return;
  const { person, order, found: inPlaceOf } = quick.value;
  if ('none' in inPlaceOf || inPlaceOf.margin === 0) return;
  const timer = setTimeout(async () => {
    const { setup, state } = view.value;
    const found = await scales.value?.weighAgain(setup, state, person.id, order, control.value.commanded);
    if (found) thorough.value = { inPlaceOf, found };
  }, REST_MILLISECONDS);
  return () => clearTimeout(timer);
});

/** The odds of the selected unit's order, drafted or standing, if it is an attack. */
export const odds = computed(() => {
  const found = quick.value?.found;
  return found && thorough.value?.inPlaceOf === found ? thorough.value.found : found;
});

export function aimOf({ kind }: OrderOdds): string {
  return `to ${kind === 'shoot' || kind === 'throw' || kind === 'strike' ? 'hit' : kind}`;
}
