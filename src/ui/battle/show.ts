import { batch, effect, untracked } from '@preact/signals';
import { isActive } from '../../engine/state.js';
import { BattleInPlay } from '../../play/battle-in-play.js';
import type { Scenario } from '../../scenario/schema.js';
import { scenarioFrom } from '../../scenario/scenario-from.js';
import { origins, toWatch } from '../common/current-scenario.js';
import { tell } from '../common/notices.js';
import { reducedMotion } from '../common/screen.js';
import { tab } from '../shell/tabs.js';
import { byHand, control, current, panel, position, select } from './current-battle.js';
import { jumpTo, play, tickInHand } from './playback.js';

/** For each battle that has been changed, the battle as it went before anyone took a hand in it. */
export const originals = new WeakMap<BattleInPlay, BattleInPlay>();

/** Puts a battle on the field: playing, unless it waits on a person. */
export function show(battle: BattleInPlay): void {
  const last = current.peek();
  if (last !== battle && last.canUndo)
    tell('The battle that you had a hand in is put aside.', {
      label: 'Go back to it',
      run: () => show(last),
    });
  batch(() => {
    select(null);
    position.value = 0;
    current.value = battle;
    if (panel.peek() === 'unit') panel.value = 'log';
    tab.value = 'battle';
    jumpTo(byHand.peek() ? tickInHand() : 0);
    select(control.peek().commanded.find((id) => isActive(battle.figure(id))) ?? null);
    if (!byHand.peek() && !reducedMotion.peek()) play();
  });
}

/** The scenario behind the battle on show. A replay has none of its own, so one is made from its first moment. */
export function scenarioOnShow(): Scenario {
  const battle = current.peek();
  const { setup } = battle;
  return origins.get(setup) ?? { ...scenarioFrom(setup, battle.stateAt(0)), name: setup.name };
}

effect(() => {
  const setup = toWatch.value;
  if (setup) untracked(() => show(new BattleInPlay(setup)));
});
