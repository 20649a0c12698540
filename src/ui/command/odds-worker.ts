/** Weighs an order at a length that would stall the page. */
import { expose } from 'comlink';
import { personIn } from '../../engine/apply.js';
import type { Order } from '../../engine/orders.js';
import type { Setup } from '../../engine/setup.js';
import type { BattleState, FigureId } from '../../engine/state.js';
import { BattleView } from '../../engine/view.js';
import { BUDGETS, orderOdds } from '../../odds/exact/order-odds.js';
import { rulebookNamed } from '../../rules/rulebooks.js';

export function weighThoroughly(
  setup: Setup,
  state: BattleState,
  person: FigureId,
  order: Order,
  commanded: readonly FigureId[],
): ReturnType<typeof orderOdds> {
  const view = new BattleView(setup, rulebookNamed(setup.rules), state);
  return orderOdds(view, personIn(state, person), order, commanded, BUDGETS.thorough);
}

expose(weighThoroughly);
