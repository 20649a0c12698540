import { describe, expect, test } from 'vitest';
import { fromOffset } from '../../src/hex/hex.js';
import { BattleInPlay } from '../../src/play/battle-in-play.js';
import { fight } from '../../src/play/fight.js';
import { verifyReplay } from '../../src/play/files/verify.js';
import { rollText } from '../../src/play/log/arithmetic.js';
import { logOf } from '../../src/play/log/lines.js';
import { PlayError } from '../../src/play/play-error.js';
import { duelSetup, foughtOut, inMidAttack, reopened, rollsIn, seen, toQuestion } from './by-hand.js';

const [ANN, HORSE, BOB] = [0, 1, 2];

describe('stepping', () => {
  test('phase by phase and round by round gives the battle that is fought at once', () => {
    const battle = new BattleInPlay(duelSetup());
    battle.nextPhase();
    expect(battle.state).toMatchObject({ round: 1, phase: 11 });
    battle.nextRound();
    expect(battle.state).toMatchObject({ round: 2, phase: 12 });
    expect(battle.runUntilNeeded().reason).toBe('ended');
    expect(battle.result).toEqual(fight(duelSetup()));
  });

  test('an order stands from round to round, and play stops when it is done', () => {
    const battle = new BattleInPlay(duelSetup('gurps'));
    battle.takeCommand();
    battle.order('Bob', {
      gait: 'walk',
      course: { kind: 'toward', waypoints: [fromOffset([35, 10])], then: 'halt' },
    });
    const stops = [1, 2, 3].map(() => battle.runUntilNeeded(600));
    expect(stops).toContainEqual({
      reason: 'unit',
      figure: BOB,
      text: 'Bob has come to the end of that course.',
    });
    expect(battle.figure('Bob').at).toEqual(fromOffset([35, 10]));
  });

  test.each([
    [{ gait: 'gallop' }, 'Nobody on foot can gallop.'],
    [{ intents: [{ kind: 'shoot', target: ANN }] }, 'Carries no bow.'],
    [{ course: { kind: 'charge', target: 9 } }, 'There is no figure 9.'],
    [{ gait: 'sprint' }, /order\.gait/],
  ])('a bad order is refused with its reason, and changes nothing: %j', (order, reason) => {
    const battle = new BattleInPlay(duelSetup());
    expect(() => battle.order('Bob', order)).toThrow(reason);
    expect(seen(battle)).toEqual(seen(new BattleInPlay(duelSetup())));
    expect(battle.canUndo).toBe(false);
  });
});

describe('table dice', () => {
  test('are checked for range, used, and marked in the log', () => {
    const battle = inMidAttack();
    const { key, figure, dice } = battle.question;
    expect([figure, dice]).toEqual([ANN, { kind: 'open-d100' }]);
    expect(() => battle.answer('101')).toThrow('A d100 cannot show 101.');
    expect(() => battle.order('Bob', {})).toThrow('Answer the open question first');
    battle.answer('00, 7');
    const roll = rollsIn(battle).findLast((one) => one.key === key);
    expect(roll).toMatchObject({ total: 107, source: 'table' });
    expect(rollText(roll)).toMatch(/100 \+ 7 = 107.* \[table dice\]/);
  });

  test('are asked only of the chosen units, and "roll for me" gives the seeded battle', () => {
    const battle = new BattleInPlay(duelSetup());
    battle.useTableDice('Blue');
    const asked = new Set();
    while (toQuestion(battle).question) {
      asked.add(battle.question.figure);
      battle.answer();
    }
    expect([...asked]).toEqual([BOB]);
    expect(battle.result).toEqual(fight(duelSetup()));
  });
});

describe('a choice', () => {
  test('refuses what is not offered', () => {
    expect(() => inMidAttack('riddle-of-steel', []).answer('juggle')).toThrow(/^Choose from /);
  });

  test('answered "always" is not asked again, even after a reload, until that is taken back', () => {
    let battle = inMidAttack('riddle-of-steel', []);
    const { id, usual } = battle.question;
    battle.answer(usual, { always: true });
    battle = reopened(battle);
    const askedFrom = (fork) => {
      const ids = [];
      for (; toQuestion(fork).question && ids.length < 30; fork.answer()) ids.push(fork.question.id);
      return ids;
    };
    expect(askedFrom(battle.fork())).not.toContain(id);
    battle.askAgain(id);
    expect(askedFrom(battle.fork())).toContain(id);
  });

  test('is settled by the commander if the unit is handed back', () => {
    const battle = inMidAttack('riddle-of-steel', []);
    battle.handBack();
    expect(battle.question).toBeNull();
  });
});

describe('overrides', () => {
  test('are logged, saved, verified and undone', () => {
    const battle = new BattleInPlay(duelSetup());
    const before = seen(battle);
    battle.override({ kind: 'move', figure: ANN, to: fromOffset([3, 4]), facing: 2 });
    expect(battle.figure(HORSE)).toMatchObject({ at: fromOffset([3, 4]), facing: 2 });
    battle.override({ kind: 'unhorse', figure: ANN });
    expect(battle.figure(ANN)).toMatchObject({ mount: null, posture: 'prone' });
    battle.override({ kind: 'remount', figure: ANN, horse: HORSE });
    expect(battle.figure(ANN)).toMatchObject({ mount: HORSE, at: null, posture: 'standing' });
    battle.override({ kind: 'wound', figure: BOB, condition: 0 });
    expect(logOf(battle).map(({ text }) => text)).toEqual([
      'The game master moves Ann to [3, 4].',
      'The game master unhorses Ann.',
      "The game master puts Ann on Ann's horse.",
      'The game master puts Bob out of the fight.',
    ]);
    expect(seen(reopened(battle))).toEqual(seen(battle));
    expect(battle.nextPhase().text).toBe('Victory for Red after 1 round.');
    expect(verifyReplay(battle.save())).toBeNull();
    while (battle.canUndo) battle.undo();
    expect(seen(battle)).toEqual(before);
  });

  test.each([
    [{ kind: 'move', figure: ANN, to: fromOffset([13, 10]) }, 'Bob is already in that hex.'],
    [{ kind: 'move', figure: ANN, to: fromOffset([40, 10]) }, 'That hex is in a wall or off the field.'],
    [{ kind: 'wound', figure: BOB, condition: 2 }, 'A condition runs from 0 to 1.'],
    [{ kind: 'remount', figure: BOB, horse: HORSE }, "Ann's horse is not a loose horse."],
    [{ kind: 'unhorse', figure: BOB }, 'Bob is already on foot.'],
  ])('refuse %j', (override, reason) => {
    expect(() => new BattleInPlay(duelSetup()).override(override)).toThrow(new PlayError(reason));
  });

  test('overruling a roll plays its phase again, and undo brings back all that followed', () => {
    const battle = foughtOut();
    const before = seen(battle);
    const { tick, key } = rollsIn(battle).find(
      ({ dice, total }) => dice.kind === 'open-d100' && total !== 95,
    );
    battle.overrule(tick, key, '95');
    expect(battle.length).toBe(tick + 1);
    expect(rollsIn(battle).findLast((roll) => roll.key === key)).toMatchObject({
      total: 95,
      source: 'overruled',
    });
    expect(verifyReplay(reopened(battle).save())).toBeNull();
    battle.undo();
    expect(seen(battle)).toEqual(before);
  });
});

test('a reopened battle can be undone: its answers, then its phases, back to the start', () => {
  const battle = inMidAttack('riddle-of-steel');
  const first = seen(battle);
  battle.answer();
  expect(battle.tick, 'the next question is in the same phase').toBe(first.tick);
  const opened = reopened(battle);
  opened.undo();
  expect(seen(opened)).toEqual(first);
  opened.undo();
  expect(opened).toMatchObject({ tick: first.tick, question: null });
  while (opened.undo());
  expect(opened.state).toEqual(new BattleInPlay(battle.setup).state);
  while (opened.redo());
  expect(seen(opened)).toEqual(seen(battle));
  expect(reopened(foughtOut()).canUndo).toBe(false);
});

test('taking over a fork leaves the original as it was', () => {
  const original = foughtOut();
  original.seek(5);
  const before = structuredClone(original.save());
  const fork = original.fork();
  fork.order('Ann', { gait: 'gallop', course: { kind: 'leave', edge: 'west' } });
  expect(fork.length).toBe(5);
  fork.nextRound();
  expect(fork.stateAt(5)).toEqual(original.stateAt(5));
  expect(fork.stateAt(12)).not.toEqual(original.stateAt(12));
  expect(original.save()).toEqual(before);
});
