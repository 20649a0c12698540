import { describe, expect, test } from 'vitest';
import { stream } from '../../src/dice/stream.js';
import { checkOrder } from '../../src/engine/actions/check-order.js';
import { giveOrder } from '../../src/engine/actions/give-order.js';
import { Battle } from '../../src/engine/battle.js';
import { playPhase } from '../../src/engine/clock.js';
import { plotOf, reach } from '../../src/engine/movement/reach.js';
import { muster } from '../../src/engine/muster.js';
import { HOLD } from '../../src/engine/orders.js';
import { seededAnswers } from '../../src/engine/seeded-answers.js';
import { GAITS } from '../../src/engine/words.js';
import { fromOffset } from '../../src/hex/hex.js';
import { RULEBOOKS } from '../../src/rules/rulebooks.js';
import { randomSetup } from '../support/random-battle.js';

/** A random field with one unit to order about, and a foe who stands still on foot. */
function lone(book, seed) {
  const setup = randomSetup(book, seed, { unitsPerSide: 1 });
  Object.assign(setup.sides[1].units[0], { gait: 'halt', mount: null });
  setup.field.disturbances = [];
  const steps = [];
  const listener = (event) => event.type === 'step' && steps.push(event.to);
  const battle = new Battle(setup, book, muster(setup, book), {
    answers: seededAnswers(setup.seed),
    listener,
  });
  const [person] = battle.people;
  const random = stream(setup.seed, 'clicks');
  const pick = (from) => from[Math.floor(random() * from.length)];
  const gait = pick(GAITS.slice(1, person.mount === null ? 3 : 5));
  const then = pick(['halt', 'run-on']);
  const order = (...waypoints) => ({ ...HOLD, gait, course: { kind: 'path', waypoints, then } });
  return { battle, person, steps, pick, random, order };
}

describe.each(RULEBOOKS)('$id', (book) => {
  test('the hexes highlighted are exactly the hexes accepted', () => {
    for (let seed = 0; seed < 8; seed++) {
      const { battle, person, pick, random, order } = lone(book, seed);
      const { ground } = battle;
      const highlighted = reach(battle, person, order());
      const anywhere = () =>
        fromOffset([Math.floor(random() * ground.width), Math.floor(random() * ground.height)]);
      for (const hex of [anywhere(), anywhere(), pick([...highlighted.values()])?.hex ?? anywhere()]) {
        expect(checkOrder(battle, person, order(hex)) === null, `seed ${seed}`).toBe(
          highlighted.has(ground.indexOf(hex)),
        );
      }
    }
  });

  test('a safe path through a waypoint is ridden hex for hex within the round', () => {
    let ridden = 0;
    for (let seed = 0; seed < 30; seed++) {
      const { battle, person, steps, pick, order } = lone(book, seed);
      const via = pick([...reach(battle, person, order()).values()].slice(0, 30))?.hex;
      const arrival =
        via && pick([...reach(battle, person, order(), [via]).values()].filter(({ risk }) => risk === 0));
      const plotted = arrival ? plotOf(arrival).steps.map(({ to }) => to) : [];
      // A foe's zone may rightly stop a mover short.
      if (!arrival || plotted.some((hex) => battle.crowd.within(hex, 3, person.side).length > 0)) continue;
      const start = battle.hexOf(person);
      const hexes = plotted.filter((hex, index) => hex !== (plotted[index - 1] ?? start));
      giveOrder(battle, person, order(via, arrival.hex));
      for (let phase = 0; phase < 12; phase++) playPhase(battle);
      expect(steps.slice(0, hexes.length), `seed ${seed}`).toEqual(hexes);
      ridden += 1;
    }
    expect(ridden).toBeGreaterThan(10);
  });
});
