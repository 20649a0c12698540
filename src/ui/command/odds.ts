import { computed, effect, signal } from '@preact/signals';
import type { orderOdds, OrderOdds } from '../../odds/exact/order-odds.js';
import { byHand, control, view } from '../battle/current-battle.js';
import { still } from '../battle/playback.js';
import { warn } from '../common/notices.js';
import { draft, refusal, unit } from './draft.js';
import { question } from './stepping.js';

/** Fetched on taking command, since watching has no need of it. */
const weigh = signal<typeof orderOdds | null>(null);
effect(() => {
  if (!byHand.value) return;
  import('../../odds/exact/order-odds.js').then(
    (loaded) => (weigh.value = loaded.orderOdds),
    (error: unknown) => warn('The odds could not be loaded.', error),
  );
});

/** The odds of the selected unit's order, drafted or standing, if it is an attack. */
export const odds = computed(() => {
  const [person, order] = [unit.value, draft.value?.order];
  if (!person || !order || !still.value || refusal.value || question.value) return null;
  if (!order.mountIntent && !order.intents.some((intent) => 'target' in intent && intent.kind !== 'mount'))
    return null;
  return weigh.value?.(view.value, person, order, control.value.commanded) ?? null;
});

export function aimOf({ kind }: OrderOdds): string {
  return `to ${kind === 'shoot' || kind === 'throw' || kind === 'strike' ? 'hit' : kind}`;
}
