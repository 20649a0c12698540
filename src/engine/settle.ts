import type { Battle } from './battle.js';
import { knockDown, unhorse } from './effects.js';
import { isActive } from './state.js';

/** What follows from any resolver: whoever has gone down drops, and takes their rider with them. */
export function settle(battle: Battle): void {
  if (battle.unsettled.length === 0 && !battle.untold) return;
  for (let figure = battle.unsettled.shift(); figure; figure = battle.unsettled.shift()) {
    const rider = battle.personOf(figure);
    if (rider && rider.mount !== null) {
      battle.book.fall(battle, rider, rider === figure ? 'rider-down' : 'mount-down');
      unhorse(battle, rider, 'prone');
    }
    if (!isActive(figure)) knockDown(battle, figure);
  }
  const roll = battle.untold;
  if (roll) {
    const figure = battle.figure(roll.figure);
    battle.say(figure, () => `${figure.name} rolls ${roll.label}: ${roll.result}.`, { minor: true });
  }
}
