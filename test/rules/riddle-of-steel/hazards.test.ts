import { expect, test } from 'vitest';
import { BOTCH } from '../../../src/dice/dice.js';
import { strip } from '../ground.js';
import { pools, scene } from './scenes.js';

const across = (terrain) => strip(terrain, 20);
const WOLVES = { disturbances: [{ name: 'wolves', at: [40, 10] }] };

function ride({ gait = 'canter', mount = {}, blue = [], ...words }) {
  const fight = scene({ red: [{ name: 'Ann', at: [10, 10], gait, mount }], blue, ...words });
  return { ...fight, ann: fight.named('Ann'), horse: fight.named("Ann's horse") };
}

test('a horse that loses its footing in mud brings its rider down, as often as `risk` says', () => {
  const fight = ride({ field: across('mud'), dice: { Footing: [0], 'Ride (fall)': [1] } });
  expect(fight.battle.book.risk(fight.battle, fight.horse, 'treacherous', 'canter')).toBeCloseTo(0.7 ** 8);
  fight.until(() => fight.ann.unhorsed);
  expect(pools(fight, 'Footing')).toEqual([[8, 8]]);
  expect(fight.ann.sheet.wounds).toEqual([1]);
});

test.each([
  [1, true, false],
  [0, false, false],
  [BOTCH, false, true],
])('at a fence, %i Ride successes clear it: %s, and throw the rider: %s', (total, clears, thrown) => {
  const fight = ride({ field: across('fence'), dice: { 'Ride (control)': [total] } });
  fight.until(() => fight.rolls('Ride (control)').length > 0);
  expect([fight.horse.gait !== 'halt', fight.ann.unhorsed]).toEqual([clears, thrown]);
});

test('a fence is stepped over at a walk with no roll', () => {
  const fight = ride({ gait: 'walk', field: across('fence') });
  fight.until(() => fight.horse.at.q > 16);
  expect(fight.ofType('roll')).toEqual([]);
});

test('a war horse balks at a disturbance, and faces it only once', () => {
  const fight = ride({ field: WOLVES, dice: { 'Ride (control)': [0] } });
  fight.rounds(3);
  expect(fight.lines()).toContain("Ann's horse scents wolves, and balks.");
  expect(fight.rolls('Ride (control)')).toHaveLength(1);
});

test('any other horse bolts until it is reined in, a round later', () => {
  const fight = ride({
    field: WOLVES,
    mount: { training: 1 },
    options: { 'scent-yards': 30 },
    dice: { 'Ride (control)': [0, 1] },
  });
  fight.phases(1);
  expect(fight.horse.bolting).not.toBeNull();
  fight.order('Ann', { intents: [{ kind: 'special', name: 'calm' }] });
  fight.phases(11);
  expect(fight.rolls('Ride (control)')).toHaveLength(1);
  expect(fight.horse.bolting).not.toBeNull();
  fight.phases(1);
  expect(fight.horse.bolting).toBeNull();
});

/** Ann canters down a walled lane, too close to Bob to stop. */
function downTheLane(bob, dice = {}) {
  const features = [9, 11].map((row) => ({
    terrain: 'wall',
    area: [
      [0, row],
      [60, row],
    ],
  }));
  return ride({ field: { features }, blue: [{ name: 'Bob', at: [13, 10], ...bob }], dice });
}

test('someone too slow to dodge a running horse is bowled over', () => {
  const fight = downTheLane({}, { Reflex: [0] });
  fight.phases(6);
  expect(fight.named('Bob')).toMatchObject({ posture: 'prone', sheet: { wounds: [2] } });
});

test('a horse stops short before a levelled pike', () => {
  const fight = downTheLane({ weapons: ['pike'] });
  fight.phases(6);
  expect(fight.lines()).toEqual(["Ann's horse stops short before Bob's point."]);
});

test('horses that crash both test Knockdown', () => {
  const fight = downTheLane({ mount: {} }, { Knockdown: [0, 1] });
  fight.phases(6);
  expect(pools(fight, 'Knockdown')).toEqual([
    [8, 6],
    [8, 6],
  ]);
  expect([fight.ann.unhorsed, fight.named('Bob').unhorsed]).toEqual([true, false]);
});
