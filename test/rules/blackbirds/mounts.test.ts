import { describe, expect, test } from 'vitest';
import { whyNot } from '../../../src/engine/actions/check-order.js';
import { netOf } from '../../support/staged.js';
import { strip } from '../ground.js';
import { onward, STRIKE } from '../orders.js';
import { duel } from './scenes.js';

describe('trample', () => {
  const trample = (dice, bob = {}, intents = []) =>
    duel({
      ann: { gait: 'canter', mount: {}, weapons: ['lance'] },
      bob: { at: [35, 20], armour: 'plate', ...bob },
      order: onward('canter', { mountIntent: { kind: 'trample', target: null }, intents }),
      options: { 'opportunity-attacks': false },
      dice,
    });

  test.each([
    [50, 1, 'standing'],
    [44, 2, 'prone'],
    [1, 3, 'prone'],
  ])('a Ride roll of %i deals %iD10 + [BB] and leaves the foe %s', (face, count, posture) => {
    const fight = trample({ Ride: [face], Dodge: [99], 'Trample damage': [6] });
    expect(fight.first('Trample damage')).toMatchObject({ dice: { kind: 'sum', count, sides: 10 }, base: 7 });
    expect([netOf(fight.first('Ride')), fight.bob.posture, fight.bob.sheet.steps, fight.horse.gait]).toEqual([
      50,
      posture,
      1,
      'canter',
    ]);
  });

  test('it can only be Dodged, even a Critical one and even in plate', () => {
    const fight = trample({ Ride: [44], Dodge: [40] });
    fight.first('Dodge');
    expect(fight.questions.at(-1).choices.map(({ value }) => value)).toEqual(['dodge', 'none']);
    expect([fight.ofType('attack')[0].result, fight.bob.posture]).toEqual(['defended', 'standing']);
  });

  test("a miss does nothing, and was the rider's one attack", () => {
    const fight = trample({ Ride: [51] }, {}, STRIKE.intents);
    fight.rounds(1);
    expect(fight.ofType('attack').map(({ kind, result }) => [kind, result])).toEqual([['trample', 'miss']]);
  });

  test('the trampled Get Up on their next Turn', () => {
    const fight = trample({ Ride: [44], Dodge: [99], 'Trample damage': [2] });
    fight.first('Trample damage');
    fight.order('Bob', { intents: [{ kind: 'stand' }] });
    fight.until(() => fight.bob.posture === 'standing');
    expect([fight.battle.state.round, fight.bob.sheet.spent]).toEqual([2, 2]);
  });

  test('a rider cannot be trampled: both horses stop dead', () => {
    const fight = trample({ Ride: [90] }, { mount: {} });
    fight.first('Ride');
    expect([fight.ofType('attack'), fight.ann.mount, fight.horse.gait]).toEqual([[], null, 'halt']);
  });

  test('there is no bash in this book', () => {
    const { battle, ann } = trample({});
    expect(whyNot(battle, ann, { kind: 'bash', target: null })).toBe('Blackbirds has no rule for that.');
  });
});

test("a Kick reaches a stride, is Slow and Pummeling, and is the rider's one attack", () => {
  const fight = duel({
    ann: { mount: { type: 'rouncy' }, weapons: ['lance'] },
    bob: { at: [32, 20] },
    order: { ...STRIKE, mountIntent: { kind: 'kick', target: null } },
    dice: { Kick: [45], Parry: [71], Damage: [13], 'Injury die': [6] },
  });
  fight.rounds(1);
  expect([netOf(fight.first('Kick')), netOf(fight.first('Parry')), fight.ofType('attack').length]).toEqual([
    45, 70, 1,
  ]);
  expect(fight.first('Damage')).toMatchObject({ dice: { kind: 'exploding-d6', count: 2 }, base: 6 });
  expect(fight.bob.sheet).toMatchObject({ steps: 3, injury: 1, bleeding: null });
});

describe('controlling the mount', () => {
  /** Ann deals Bob's destrier two steps. */
  function hurt(dice, words = {}) {
    const fight = duel({
      bob: { mount: {}, weapons: [] },
      order: { intents: [{ kind: 'strike', target: null, prefer: 'mount' }] },
      dice: { Melee: [12], Dodge: [56], Damage: [14], 'Injury die': [6], ...dice },
      ...words,
    });
    fight.phases(1);
    fight.order('Ann', {});
    return fight;
  }

  test('wound steps alone need no test', () => {
    const fight = hurt({ 'Injury die': [5, 5] });
    expect([fight.horse.sheet.steps, fight.rolls('Handle Animal')]).toEqual([2, []]);
  });

  test('an Injury that also bleeds needs one', () => {
    const fight = hurt({ 'Handle Animal': [40] });
    expect(fight.rolls('Handle Animal').map(netOf)).toEqual([40]);
    expect(fight.horse.summary.tags).toEqual(['moderately wounded', 'moderate injury', 'bleeding']);
  });

  test('on a failure it will not move next Turn, and then will', () => {
    const fight = hurt(
      { 'Handle Animal': [41] },
      { bob: { mount: {}, weapons: [], facing: 'east' }, options: { 'opportunity-attacks': false } },
    );
    fight.order('Bob', onward('trot'));
    fight.phases(11);
    const moved = [0, 1, 2].map(() => {
      const strides = fight.horse.stride.movedLastRound;
      fight.rounds(1);
      return strides > 0;
    });
    expect(moved).toEqual([true, false, true]);
  });

  test.each([
    [55, 1, 1],
    [100, 2, 2],
  ])('on %i it bucks the rider off for %iD10+%i, and flees', (face, count, adds) => {
    const fight = hurt({ 'Handle Animal': [face], 'Falling damage': [6] });
    expect(fight.first('Falling damage')).toMatchObject({
      dice: { kind: 'sum', count, sides: 10 },
      base: adds,
    });
    expect([fight.bob.mount, fight.bob.posture, fight.bob.sheet.steps]).toEqual([null, 'prone', 1]);
    fight.until(() => fight.horse.left === 'fled' || fight.horse.summary.vitality === 'dead');
    expect(fight.horse.bolting).not.toBeNull();
  });

  test('training counts only by house rule', () => {
    expect(netOf(hurt({}, { options: { 'training-steadies': true } }).first('Handle Animal'))).toBe(60);
  });

  test('a slain mount drops its rider for 1D10+1', () => {
    const fight = hurt({ Damage: [26] });
    expect([fight.first('Falling damage').base, fight.bob.posture, fight.rolls('Handle Animal')]).toEqual([
      1,
      'prone',
      [],
    ]);
  });

  test('a horse has one free Dodge a Turn', () => {
    const fight = hurt({ Melee: [12, 12], Dodge: [55], Damage: [1] });
    fight.battle.amend(fight.ann, { attacked: false });
    fight.order('Ann', { intents: [{ kind: 'strike', target: fight.horse.id }] });
    fight.phases(1);
    expect(fight.ofType('attack').map(({ result }) => result)).toEqual(['defended', 'hit']);
  });
});

const ride = (gait, field, dice) =>
  duel({ ann: { gait, mount: {} }, bob: { at: [190, 50] }, order: onward(gait), field, dice });

describe('Sensitive Soul', () => {
  const wolves = { disturbances: [{ name: 'wolves', at: [65, 20] }] };
  const gap = (fight) => 65 - 30 - fight.ofType('step').length;

  test('the horse rolls Awareness at 30 strides, the rider to notice, and for control at 10', () => {
    const fight = ride('trot', wolves, {
      Awareness: [55],
      'Handle Animal to notice': [40],
      'Handle Animal': [40],
    });
    fight.first('Handle Animal to notice');
    expect([gap(fight), fight.ann.alert, fight.lines().join().includes('wolves')]).toEqual([30, true, false]);
    fight.first('Handle Animal');
    expect(gap(fight)).toBe(10);
    fight.rounds(2);
    expect(fight.ofType('roll')).toHaveLength(3);
  });

  test('a horse that senses nothing gives no sign, but still faces the source', () => {
    const fight = ride('trot', wolves, { Awareness: [56], 'Handle Animal': [66] });
    fight.first('Handle Animal');
    expect([fight.rolls('Handle Animal to notice'), fight.ann.mount, fight.horse.bolting]).toEqual([
      [],
      null,
      3,
    ]);
  });

  test('a source behind a wall is sensed but not faced', () => {
    const fight = ride(
      'halt',
      { ...strip('wall', 33), disturbances: [{ name: 'wolves', at: [36, 20] }] },
      {},
    );
    fight.rounds(1);
    expect([fight.rolls('Awareness').length, fight.rolls('Handle Animal').length]).toEqual([1, 0]);
  });
});

describe('rulings on the going', () => {
  test.each([
    ['mud', 70, ['canter', 'standing', false]],
    ['mud', 71, ['halt', 'standing', false]],
    ['mud', 77, ['halt', 'prone', true]],
    ['fence', 70, ['canter', 'standing', false]],
    ['fence', 71, ['halt', 'standing', false]],
    ['fence', 77, ['halt', 'standing', true]],
  ])('%s at a canter, on a Ride roll of %i', (terrain, face, outcome) => {
    const fight = ride('canter', strip(terrain, 34), { Ride: [face] });
    expect(
      fight.battle.book.risk(fight.battle, fight.horse, terrain === 'mud' ? 'treacherous' : 'jump', 'canter'),
    ).toBeCloseTo(0.3);
    fight.first('Ride');
    expect([fight.horse.gait, fight.horse.posture, fight.ann.mount === null]).toEqual(outcome);
  });

  test.each(['mud', 'fence'])('%s at a walk needs no roll', (terrain) => {
    const fight = ride('walk', strip(terrain, 32), {});
    fight.rounds(1);
    expect([fight.horse.stride.movedLastRound, fight.ofType('roll')]).toEqual([6, []]);
  });
});
