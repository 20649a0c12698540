import { describe, expect, test } from 'vitest';
import { commander } from '../../src/ai/commander.js';
import { randomOrder } from '../../src/ai/random-orders.js';
import { stream } from '../../src/dice/stream.js';
import { giveOrder, wantsOrder } from '../../src/engine/actions/give-order.js';
import { applyEvent } from '../../src/engine/apply.js';
import { Battle } from '../../src/engine/battle.js';
import { playPhase } from '../../src/engine/clock.js';
import { holdPhases, straightRun } from '../../src/engine/movement/momentum.js';
import { muster } from '../../src/engine/muster.js';
import { seededAnswers } from '../../src/engine/seeded-answers.js';
import { copyState } from '../../src/engine/copy-state.js';
import { isActive } from '../../src/engine/state.js';
import { gaitRank } from '../../src/engine/words.js';
import { neighbour, turnBetween } from '../../src/hex/facing.js';
import { distance, sameHex } from '../../src/hex/hex.js';
import { line } from '../../src/hex/line.js';
import { RULEBOOKS } from '../../src/rules/rulebooks.js';
import { randomSetup } from '../support/random-battle.js';

const SEEDS = Number(process.env.TILTYARD_SEEDS ?? 40);

/** What is wrong with an event, given the state just before it. */
function faultsOfEvent(battle, before, event) {
  const figure = before.figures[event.figure];
  const faults = [];
  const check = (holds, fault) => holds || faults.push(fault);
  if (event.type === 'step') {
    const turn = Math.abs(turnBetween(figure.facing, event.facing));
    check(
      isActive(figure) && figure.posture === 'standing' && figure.gait !== 'halt',
      'a figure moved that could not',
    );
    check(distance(figure.at, event.to) === 1, 'a step skipped a hex');
    check(battle.ground.isOpen(event.to), 'a step entered a wall');
    if (figure.kind === 'horse') {
      const risked = before.figures[figure.rider]?.order.riskTurns && battle.book.tightTurns;
      const room = figure.stride.straight >= straightRun(battle, figure, figure.gait);
      check(turn === 0 || (turn === 1 && (room || risked)), 'a turn was too tight');
      check(
        event.drifted === !sameHex(event.to, neighbour(figure.at, event.facing)),
        'a drift was misreported',
      );
      check(!(event.drifted && (figure.stride.drifted || turn > 0)), 'a horse drifted twice running');
    }
  }
  if (event.type === 'turn' && figure.kind === 'horse')
    check(gaitRank(figure.gait) <= 1, 'a horse spun at speed');
  if (event.type === 'gait' && figure.kind === 'horse' && !event.abrupt) {
    check(Math.abs(gaitRank(event.gait) - gaitRank(figure.gait)) === 1, 'a gait was skipped');
    const held = battle.tick - figure.stride.gaitSince;
    check(
      figure.gait === 'walk' || figure.gait === 'halt' || held >= holdPhases(battle, figure.gait),
      'a gait was not held',
    );
  }
  if (event.type === 'shove' && distance(figure.at, event.to) > 2) {
    check(
      line(figure.at, event.to).every((hex) => battle.ground.isOpen(hex)),
      'a shove crossed a wall',
    );
  }
  if (event.type === 'attack') {
    check(isActive(figure), 'someone attacked from out of the fight');
    check(!event.charge || figure.posture === 'standing', 'someone finished a charge from the ground');
  }
  if (event.type === 'line')
    check(!/undefined|null|NaN|\[object/.test(event.text), `garbled narration: ${event.text}`);
  return faults.map((fault) => `${fault}: ${JSON.stringify(event)}`);
}

function faultsOfState(battle) {
  const { figures } = battle.state;
  const faults = [];
  const standing = new Set();
  for (const figure of figures) {
    const check = (holds, fault) => holds || faults.push(`${figure.name} ${fault}`);
    const partner = battle.partnerOf(figure);
    check(!partner || battle.partnerOf(partner) === figure, 'disagrees with its partner');
    check(
      (figure.at === null) === (battle.mountOf(figure) !== null),
      'has a hex of its own while mounted, or none on foot',
    );
    check(
      !partner || figure.left !== null || (isActive(figure) && figure.posture === 'standing'),
      'is down but still paired',
    );
    check(battle.ground.isOpen(battle.hexOf(figure)), 'is in a wall or off the field');
    check(figure.summary.condition >= 0 && figure.summary.condition <= 1, 'has a condition out of range');
    if (figure.at === null || figure.left !== null || figure.posture !== 'standing') continue;
    const index = battle.ground.indexOf(figure.at);
    check(!standing.has(index), 'shares a hex');
    standing.add(index);
  }
  return faults;
}

/** Odd seeds are fought by the commander and even ones at random. Every order goes through the same check as a person's. */
function fightChecked(book, seed, narrate = true) {
  const setup = randomSetup(book, seed);
  const replayed = muster(setup, book);
  const faults = [];
  const battle = new Battle(setup, book, copyState(replayed), {
    answers: seededAnswers(setup.seed),
    narrate,
    listener(event) {
      faults.push(...faultsOfEvent(battle, replayed, event));
      applyEvent(replayed, JSON.parse(JSON.stringify(event)));
    },
  });
  const random = stream(setup.seed, 'orders');
  for (let phases = 0; phases < 25 * 12 && faults.length === 0 && !battle.state.outcome; phases++) {
    for (const person of battle.people.filter((one) => wantsOrder(battle, one))) {
      giveOrder(battle, person, seed % 2 ? commander(battle, person) : randomOrder(battle, person, random));
    }
    playPhase(battle);
    faults.push(...faultsOfState(battle));
  }
  return { state: battle.state, replayed, faults };
}

describe.each(RULEBOOKS)('$id', (book) => {
  test('riders, space, momentum and timing hold, every battle ends, and its events give its state', () => {
    for (let seed = 0; seed < SEEDS; seed++) {
      const { state, replayed, faults } = fightChecked(book, seed);
      expect(faults, `seed ${seed}`).toEqual([]);
      expect(state.outcome, `seed ${seed}`).not.toBeNull();
      expect(replayed, `seed ${seed}`).toEqual(state);
    }
  });

  test('narration changes nothing', () => {
    for (let seed = 0; seed < 6; seed++)
      expect(fightChecked(book, seed, false).state).toEqual(fightChecked(book, seed).state);
  });
});
