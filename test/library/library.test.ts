import { describe, expect, test } from 'vitest';
import {
  fight,
  openBattle,
  PlayError,
  readScenario,
  RULEBOOK_IDS,
  runOdds,
  ScenarioError,
  startBattle,
  verifyReplay,
  writeScenario,
} from '../../src/index.js';

const DUEL = `
field: { width: 40, height: 20 }
sides:
  - { name: Red, units: [{ name: Ann, at: [10, 11], armour: mail, mount: { type: destrier, name: Ember } }] }
  - { name: Blue, units: [{ name: Bob, at: [14, 11], armour: mail }] }
`;
const ATTACK = { gait: 'walk', course: { kind: 'charge', target: 'Bob' }, intents: [{ kind: 'strike' }] };

test("figures, orders and overrides use a scenario's words", () => {
  const battle = startBattle(DUEL);
  expect(battle.figure('Ann')).toMatchObject({
    side: 'Red',
    at: [10, 11],
    facing: 'east',
    partner: 'Ember',
    weapon: 'sword',
  });
  battle.override({ kind: 'move', figure: 'Ann', to: [3, 5], facing: 'NE' });
  expect(battle.figure('Ember')).toMatchObject({ at: [3, 5], facing: 'north-east', commanded: false });
  battle.takeCommand('Red');
  battle.order('Bob', { gait: 'Walk', course: { kind: 'toward', waypoints: [[17, 13]] } });
  battle.nextRound();
  battle.nextRound();
  expect(battle.figure('Bob')).toMatchObject({ at: [17, 13], commanded: true });
  expect([battle.round, battle.tick]).toEqual([3, 24]);
});

test.each(RULEBOOK_IDS)(
  'under %s a suggested order can be given, and the battle saved and verified',
  (rules) => {
    const battle = startBattle(DUEL, { rules });
    for (const name of ['Ann', 'Bob']) battle.order(name, battle.suggest(name));
    battle.nextRound();
    const opened = openBattle(battle.save());
    for (const part of ['figures', 'log', 'question', 'result']) expect(opened[part]).toEqual(battle[part]);
    expect(verifyReplay(battle.save())).toBeNull();
  },
);

test('the odds name the roll that is then asked for, and it can be overruled from the log', () => {
  const battle = startBattle(DUEL, { rules: 'gurps' });
  battle.takeCommand();
  const { target, rolls } = battle.odds('Ann', ATTACK);
  battle.order('Ann', ATTACK);
  battle.useTableDice('Ann');
  while (battle.question?.kind !== 'roll') {
    if (battle.question) battle.answer();
    else battle.nextPhase();
  }
  expect(target).toBe('Bob');
  expect(battle.question).toMatchObject(rolls[0]);
  const logged = () => battle.log.flatMap((line) => line.rolls).find(({ label }) => label === rolls[0].label);
  battle.answer([6, 6, 5]);
  expect(logged().total).toBe(17);
  battle.overrule(logged().id, 16);
  expect(logged().text).toMatch(/16.*\[overruled\]/);
});

test('stepping to the end gives what `fight` gives, from text or an object', () => {
  const battle = startBattle(DUEL, { seed: 3 });
  expect(battle.runUntilNeeded().reason).toBe('ended');
  expect(battle.result).toEqual(fight(readScenario(writeScenario(readScenario(DUEL))), { seed: '3' }));
});

describe('a bad argument is named', () => {
  test.each([
    [(battle) => battle.order('Anne', {}), 'There is no figure "Anne". Did you mean "Ann"?'],
    [(battle) => battle.takeCommand('Bleu'), 'Did you mean "Blue"?'],
    [
      (battle) => battle.order('Ann', { gait: 'galop' }),
      'gait: Unknown word "galop". Did you mean "gallop"?',
    ],
    [(battle) => battle.order('Ann', { intent: [] }), 'Did you mean "intents"?'],
    [(battle) => battle.order('Ann', { course: { kind: 'charg' } }), 'course.kind: Unknown word "charg".'],
    [(battle) => battle.order('Ann', { course: { kind: 'charge' } }), 'course: "target" is missing.'],
    [(battle) => battle.order('Ann', { course: 'charge' }), 'course: Expected keys such as kind'],
    [(battle) => battle.order('Ann'), 'This needs a value.'],
    [(battle) => battle.odds('Ann', {}), 'This order makes no attack.'],
    [(battle) => battle.odds('Ann', ATTACK, { budget: NaN }), 'A budget is a number above 0.'],
    [(battle) => battle.override({ kind: 'move', figure: 'Bob', to: 3 }), 'to: Expected [column, row]'],
    [(battle) => battle.overrule('lance', 3), 'Expected the id of a roll'],
    [(battle) => battle.overrule('99:0/x/1', 3), 'There is no such roll'],
    [(battle) => battle.answer(3), 'No question is open.'],
    [(battle) => battle.seek('end'), 'A tick is a number from 0'],
  ])('by a battle, which is left as it was: %s', (misuse, message) => {
    const battle = startBattle(DUEL);
    expect(() => misuse(battle)).toThrow(PlayError);
    expect(() => misuse(battle)).toThrow(message);
    expect(battle.undo()).toBe(false);
  });

  test.each([
    [() => fight(DUEL, { rule: 'gurps' }), ScenarioError, 'Did you mean "rules"?'],
    [() => fight({ sides: [] }), ScenarioError, 'List at least 2'],
    [() => startBattle(), ScenarioError, 'This is not a scenario'],
    [() => runOdds(DUEL, { run: 5 }), ScenarioError, 'Did you mean "runs"?'],
    [() => runOdds(DUEL, { sweep: { seed: 'a' } }), ScenarioError, 'sweep: Expected a list for each path.'],
    [() => readScenario(new Uint8Array(3)), TypeError, "Read the file with 'utf8'"],
    [() => openBattle({}), TypeError, 'Expected the text of a replay'],
  ])('by a function: %s', (misuse, kind, message) => {
    expect(misuse).toThrow(kind);
    expect(misuse).toThrow(message);
  });
});
