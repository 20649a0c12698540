import { expect, test } from 'vitest';
import { netOf } from '../../support/staged.js';
import { poised } from './scenes.js';

const SAVE = 'DFT CST to keep the saddle';
const LEG = { 'DFT AST to grab': [7], 'Hit location': [54] };
const contest = (grappler, rider) => ({
  'Bob: Stopping effect': [grappler],
  'Ann: Stopping effect': [rider],
});

/** Bob grabs at Ann. Both have Deftness 15 and a d10, and Bob is the heavier by 2. */
function grab(dice, { gait = 'halt', options = {} } = {}) {
  const fight = poised({
    red: [{ name: 'Ann', at: [30, 20], gait, weapons: [], mount: {}, sheet: { mass: 8 } }],
    blue: [{ name: 'Bob', at: [gait === 'halt' ? 30 : 31, 21], weapons: [], sheet: { mass: 10 } }],
    dice,
    options,
  });
  fight.order('Bob', { intents: [{ kind: 'unseat', target: fight.id('Ann') }] });
  fight.phases(1);
  fight.expectScriptUsed();
  return { ...fight, unseated: fight.named('Ann').mount === null, bob: fight.named('Bob') };
}

test.each([53, 81])('a grab at location roll %i takes no leg', (location) => {
  expect(grab({ ...LEG, 'Hit location': [location] }).rolls('Stopping effect')).toEqual([]);
});

test('a critical grab chooses the leg, as does every grab under the house rule', () => {
  const options = { 'grab-takes-leg': true };
  for (const fight of [
    grab({ 'DFT AST to grab': [1], ...contest(10, 1) }),
    grab({ 'DFT AST to grab': [7], ...contest(10, 1) }, { options }),
  ])
    expect([fight.rolls('Hit location'), fight.unseated]).toEqual([[], true]);
});

test('a miss needs a save to stay up, and a critical miss falls', () => {
  expect(grab({ 'DFT AST to grab': [8], 'DFT AST to stay up': [7] }).bob.posture).toBe('standing');
  expect(grab({ 'DFT AST to grab': [8], 'DFT AST to stay up': [8] }).bob.posture).toBe('prone');
  expect(grab({ 'DFT AST to grab': [20] }).bob.posture).toBe('prone');
});

test('a grappler who falls takes the short fall', () => {
  const { bob } = grab({ 'DFT AST to grab': [20], 'Bob: Short fall': [7], 'Falling damage': [4] });
  expect(bob.sheet.subdual).toBe(4);
});

test('a rider dragged down on phase 12 starts to get up on their BAP of 7, and stands on 6', () => {
  const fight = grab({ ...LEG, ...contest(10, 1), 'Short fall': [2] });
  fight.order('Bob', {});
  fight.order('Ann', { intents: [{ kind: 'stand' }] });
  fight.until(() => fight.named('Ann').posture === 'standing');
  expect(fight.battle.state.phase + 1).toBe(6);
});

test.each([
  [1, [], false],
  [2, [5], false],
  [5, [6], true],
  [6, [5, 5], false],
  [10, [5, 6], true],
  [11, [], true],
])('at an effect of %i, saves of %j: unseated is %s', (effect, saves, unseated) => {
  const fight = grab({ ...LEG, ...(effect === 1 ? contest(1, 2) : contest(effect - 1, 1)), [SAVE]: saves });
  expect([fight.unseated, fight.rolls(SAVE).length]).toEqual([unseated, saves.length]);
});

test("the save is at the CST less the horse's BMA, and a 1 always makes it", () => {
  const fight = grab({ ...LEG, ...contest(3, 1), [SAVE]: [1] }, { gait: 'gallop' });
  expect([netOf(fight.rolls(SAVE)[0]), fight.unseated]).toEqual([-1, false]);
});

test('the gentler reading saves on the AST', () => {
  const dice = { ...LEG, ...contest(3, 1), 'DFT AST to keep the saddle': [7] };
  expect(grab(dice, { options: { 'gentle-unseating': true } }).unseated).toBe(false);
});

test('a grappler who loses is treated as bashed, without the hoof', () => {
  const fight = grab({
    ...LEG,
    ...contest(1, 10),
    'DFT AST against knockback': [15],
    'DFT CST to stay up': [15],
  });
  expect([fight.bob.posture, fight.rolls('Chance of a hoof')]).toEqual(['prone', []]);
});

test('a fall from a canter adds a d10 to the short fall, and armour is no help', () => {
  const fight = grab(
    { ...LEG, ...contest(10, 1), 'Short fall': [15], 'Falling damage': [11] },
    { gait: 'canter' },
  );
  expect(fight.rolls('Falling damage')[0].dice).toEqual({ kind: 'sum', count: 2, sides: 10 });
  expect(fight.named('Ann')).toMatchObject({ posture: 'prone', sheet: { lethal: 0, subdual: 11 } });
});

test('a shaken rider has half the BCS for a turn', () => {
  const fight = grab({ ...LEG, ...contest(10, 1), 'Short fall': [6] });
  expect(fight.named('Ann').summary.tags).toEqual(['shaken']);
  fight.battle.equip(fight.named('Ann'), { held: 'lance' });
  fight.order('Bob', {});
  fight.order('Ann', { intents: [{ kind: 'strike', target: null }] });
  fight.rounds(2);
  const halved = fight
    .rolls('BCS')
    .map((roll) => roll.modifiers.find(({ rule }) => rule === 'aftermath/fall')?.value);
  expect([halved[0], halved.at(-1)]).toEqual([-5, undefined]);
});
