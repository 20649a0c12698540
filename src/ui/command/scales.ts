/** The two ways of weighing an order: at once, and thoroughly in a worker. */
import { wrap, type Remote } from 'comlink';
import type { weighThoroughly } from './odds-worker.js';

export { orderOdds as weigh } from '../../odds/exact/order-odds.js';

let remote: Remote<typeof weighThoroughly> | undefined;

export async function weighAgain(
  ...question: Parameters<typeof weighThoroughly>
): Promise<ReturnType<typeof weighThoroughly>> {
  remote ??= wrap<typeof weighThoroughly>(
    new Worker(new URL('./odds-worker.ts', import.meta.url), { type: 'module' }),
  );
  return remote(...question);
}
