import { describe, expect, test } from 'vitest';
import { toPixel } from '../../../src/hex/pixel.js';
import { gapBetween } from '../../../src/render/maths.js';
import { posesAt } from '../../../src/render/motion/poses.js';
import { hexOf } from '../../../src/render/motion/reel.js';
import { RULEBOOK_IDS } from '../../../src/rules/rulebooks.js';
import { filmOf, reelOf } from '../films.js';

describe.each(RULEBOOK_IDS)('the ford under %s', (rules) => {
  const film = filmOf('ford', rules, 120);
  const reel = reelOf(film);

  test('stopped on a tick, shows each figure as the state has it, on the middle of its hex', () => {
    for (let tick = 0; tick <= film.length; tick++) {
      const state = film.stateAt(tick);
      const poses = posesAt(reel, film, tick, 1);
      const misplaced = state.figures.filter(
        (figure, id) =>
          poses[id].figure !== figure ||
          (!figure.left && gapBetween(poses[id], toPixel(hexOf(state, figure))) > 1e-9),
      );
      expect(misplaced, `tick ${tick}`).toEqual([]);
    }
  });

  test('in motion, never hops', () => {
    let last = posesAt(reel, film, 0, 0);
    for (let frame = 1; frame <= film.length * 50; frame++) {
      const poses = posesAt(reel, film, frame / 50, 0);
      const hops = poses.filter((pose, id) => !(gapBetween(pose, last[id]) < 0.6));
      if (hops.length > 0) expect.fail(`${hops[0].figure.name} hops at tick ${frame / 50}`);
      last = poses;
    }
  });
});
