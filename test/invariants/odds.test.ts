import { describe, expect, test } from 'vitest';
import { commander } from '../../src/ai/commander.js';
import { giveOrder } from '../../src/engine/actions/give-order.js';
import { Battle } from '../../src/engine/battle.js';
import { playPhase } from '../../src/engine/clock.js';
import { muster } from '../../src/engine/muster.js';
import { HOLD } from '../../src/engine/orders.js';
import { seededAnswers } from '../../src/engine/seeded-answers.js';
import { copyState } from '../../src/engine/copy-state.js';
import { isActive, PHASES } from '../../src/engine/state.js';
import { orderOdds } from '../../src/odds/exact/order-odds.js';
import { BattleInPlay } from '../../src/play/battle-in-play.js';
import { RULEBOOKS } from '../../src/rules/rulebooks.js';
import { randomSetup } from '../support/random-battle.js';
import { stagedSetup } from '../support/staged.js';

const SEEDS = Number(process.env.TILTYARD_SEEDS ?? 2);
const TRIALS = 300;

const strike = (target) => [{ kind: 'strike', target }];
const charge = (target) => ({
  ...HOLD,
  gait: 'canter',
  course: { kind: 'charge', target },
  intents: strike(target),
});
const knight = { weapons: ['lance'], riding: 'elite', skill: 'veteran', gait: 'canter', mount: {} };
const hurtSwordsman = { skill: 'elite', condition: 0.6 };

/** In each, Ann is figure 0. */
const DUELS = {
  'a standing fight in which either can fall': {
    red: [{ name: 'Ann', at: [10, 10], ...hurtSwordsman }],
    blue: [{ name: 'Bob', at: [11, 10], ...hurtSwordsman }],
    orders: [
      { ...HOLD, intents: strike(1) },
      { ...HOLD, intents: strike(0) },
    ],
  },
  'a joust that is not yet in contact': {
    red: [{ name: 'Ann', at: [40, 10], ...knight }],
    blue: [{ name: 'Bob', at: [100, 11], ...knight }],
    orders: [charge(2), charge(0)],
  },
};

/** Real seeded battles, each played until Ann has attacked once and the round has given Bob his chance. */
function sampled(setup, book, start, order) {
  const counts = {
    hit: 0,
    theirsHurt: 0,
    theirsDown: 0,
    theirsUnhorsed: 0,
    oursHurt: 0,
    oursDown: 0,
    oursUnhorsed: 0,
  };
  for (let trial = 0; trial < TRIALS; trial++) {
    const attacks = [];
    const battle = new Battle({ ...setup, seed: `trial ${trial}` }, book, copyState(start), {
      answers: seededAnswers(`trial ${trial}`),
      listener: (event) => event.type === 'attack' && attacks.push(event),
    });
    const [ann, bob] = battle.people;
    const hasAttacked = (person) => attacks.some(({ figure }) => figure === person.id);
    const goesOn = () => !battle.state.outcome && !ann.unhorsed && battle.tick < 10 * PHASES;
    giveOrder(battle, ann, order);
    while (goesOn() && !hasAttacked(ann) && !(hasAttacked(bob) && battle.distance(ann, bob) > 5))
      playPhase(battle);
    if (goesOn()) giveOrder(battle, ann, { ...order, course: HOLD.course, intents: [] });
    while (goesOn() && !hasAttacked(bob) && battle.state.phase !== PHASES) playPhase(battle);

    counts.hit += Number(attacks.some(({ figure, result }) => figure === ann.id && result === 'hit'));
    for (const [side, person] of [
      ['ours', ann],
      ['theirs', bob],
    ]) {
      counts[`${side}Hurt`] += Number(person.lastHarm !== null);
      counts[`${side}Down`] += Number(!isActive(person));
      counts[`${side}Unhorsed`] += Number(person.unhorsed);
    }
  }
  return Object.entries(counts).map(([key, count]) => [key, count / TRIALS]);
}

describe.each(RULEBOOKS)('$id', (book) => {
  test.each(Object.entries(DUELS))('the odds match sampled battles: %s', (_name, { orders, ...sides }) => {
    const setup = stagedSetup(book, sides);
    const battle = new Battle(setup, book, muster(setup, book), { answers: seededAnswers('') });
    const [ann, bob] = battle.people;
    giveOrder(battle, bob, orders[1]);
    const { hit, ours, theirs, margin } = orderOdds(battle, ann, orders[0], [bob.id]);
    const shown = {
      hit,
      theirsHurt: theirs.hurt,
      theirsDown: theirs.down,
      theirsUnhorsed: theirs.unhorsed,
      oursHurt: ours.hurt,
      oursDown: ours.down,
      oursUnhorsed: ours.unhorsed,
    };
    expect(Math.min(ours.hurt, theirs.hurt), 'both are at risk').toBeGreaterThan(0);
    for (const [key, share] of sampled(setup, book, battle.state, orders[0])) {
      const deviation = Math.sqrt((shown[key] * (1 - shown[key])) / TRIALS);
      expect(Math.abs(share - shown[key]), `${key}: ${shown[key]} shown, ${share} sampled`).toBeLessThan(
        4 * deviation + margin + 2 / TRIALS,
      );
    }
  });

  test('the odds of any order sum to 1, and asking for them changes nothing', () => {
    let weighed = 0;
    for (let seed = 0; seed < SEEDS; seed++) {
      const battle = new BattleInPlay(randomSetup(book, seed));
      battle.seek(7 + 5 * (seed % 10));
      // The state is frozen, so any change to it throws.
      const { view } = battle;
      for (const person of view.people.filter(isActive)) {
        const odds = orderOdds(view, person, commander(view, person), [], 100);
        if ('none' in odds) continue;
        weighed += 1;
        expect(
          odds.outcomes.reduce((sum, { chance }) => sum + chance, 0),
          `seed ${seed}`,
        ).toBeCloseTo(1, 9);
        for (const chance of [odds.hit, ...Object.values(odds.ours), ...Object.values(odds.theirs)])
          expect(chance >= 0 && chance <= 1, `seed ${seed}`).toBe(true);
      }
    }
    expect(weighed).toBeGreaterThan(0);
  });
});
