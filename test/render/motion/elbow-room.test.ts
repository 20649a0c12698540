import { expect, test } from 'vitest';
import { BattleInPlay } from '../../../src/play/battle-in-play.js';
import { gapBetween } from '../../../src/render/maths.js';
import { giveElbowRoom } from '../../../src/render/motion/elbow-room.js';
import { posesAt } from '../../../src/render/motion/poses.js';
import { reelOf, stillSetup } from '../films.js';

const abreast = { at: [10, 10], count: 2, step: [0, 2], facing: 'east', mount: {} };
const film = new BattleInPlay(stillSetup([abreast], [{ at: [40, 10] }]));
const posed = () => posesAt(reelOf(film), film, 0, 0);

test('riders drawn four times life size are edged apart, each still in the saddle', () => {
  const poses = posed();
  giveElbowRoom(poses, 4, 1);
  const [rider, horse, , otherHorse, loner] = poses;
  // A horse is about 0.7 of a hex wide.
  expect(gapBetween(horse, otherHorse)).toBeGreaterThan(0.7 * 4);
  expect(gapBetween(rider, horse)).toBe(0);
  expect(loner).toEqual(posed()[4]);
});

test.each([
  ['life size', 1, 1],
  ['rest', 4, 0],
])('at %s nobody is moved', (_, size, strength) => {
  const poses = posed();
  giveElbowRoom(poses, size, strength);
  expect(poses).toEqual(posed());
});
