/** How long a player at the ford waits for the reach overlay and for an order's odds. The target is 50 ms for each. */
import { readFileSync } from 'node:fs';
import { reach } from '../src/engine/movement/reach.js';
import { HOLD } from '../src/engine/orders.js';
import { isActive } from '../src/engine/state.js';
import { orderOdds } from '../src/odds/exact/order-odds.js';
import { BattleInPlay } from '../src/play/battle-in-play.js';
import { RULEBOOKS } from '../src/rules/rulebooks.js';
import { readScenario } from '../src/scenario/read-scenario.js';
import { setUp } from '../src/scenario/set-up.js';
import { report } from './harness.js';
import { spread, timed } from './timing.js';

// Spread over a whole battle. At each, everyone is weighed with the order that their commander suggests.
const MOMENTS = 12;
const ford = readScenario(readFileSync(new URL('../scenarios/ford.yaml', import.meta.url), 'utf8'));

const worst = { reach: 0, odds: 0 };
console.log('Stepping at the ford');
for (const { id } of RULEBOOKS) {
  const battle = new BattleInPlay(setUp(ford, { rules: id, seed: '1' }));
  battle.playAhead();
  const reaches: number[] = [];
  const odds: number[] = [];
  const margins: number[] = [];
  for (let moment = 0; moment < MOMENTS; moment++) {
    // A round's first phase has the most movement left to search.
    battle.seek(12 * Math.floor((moment * battle.length) / MOMENTS / 12));
    const { view } = battle;
    for (const person of view.people.filter(isActive)) {
      const order = battle.suggest(person.id);
      if (person.mount !== null) reaches.push(timed(() => reach(view, person, { ...HOLD, gait: 'gallop' })));
      odds.push(
        timed(() => {
          const found = orderOdds(view, person, order);
          if ('margin' in found) margins.push(found.margin);
        }),
      );
    }
  }
  worst.reach = Math.max(worst.reach, ...reaches);
  worst.odds = Math.max(worst.odds, ...odds);
  const sampled = margins.filter(Boolean).sort((a, b) => a - b);
  const [median, widest] = [sampled[sampled.length >> 1], sampled.at(-1)].map((margin = 0) =>
    (100 * margin).toFixed(1),
  );
  console.log(`  ${id.padEnd(16)} reach ${spread(reaches)}`);
  console.log(`  ${''.padEnd(16)} odds  ${spread(odds)}`);
  console.log(
    `  ${''.padEnd(22)} ${margins.length - sampled.length} of ${margins.length} exact; margin of the rest: median ${median}, widest ${widest} points`,
  );
}
for (const [name, time] of Object.entries(worst))
  report(`The ${name} at the ford`, `${time.toFixed(1)} ms at worst`, 'under 50 ms', time < 50);
