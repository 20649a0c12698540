import { expect, test } from 'vitest';
import { groundOf } from '../../../src/engine/ground.js';
import { toOffset } from '../../../src/hex/hex.js';
import { BattleInPlay } from '../../../src/play/battle-in-play.js';
import { runOut } from '../../../src/render/motion/run-out.js';
import { stillSetup } from '../films.js';

test.each([
  ['open ground', [10, 10], [], [50, 30], [16, 10]],
  [
    'a wall',
    [10, 10],
    [
      {
        terrain: 'wall',
        line: [
          [13, 0],
          [13, 20],
        ],
      },
    ],
    [50, 30],
    [12, 10],
  ],
  ['a figure', [10, 10], [], [14, 10], [13, 10]],
  ["the field's edge", [57, 10], [], [50, 30], [59, 10]],
])('after the end, a galloping horse pulls up on or before %s', (_, at, features, foe, halt) => {
  const setup = stillSetup([{ at, facing: 'east', gait: 'gallop', mount: {} }], [{ at: foe }], { features });
  const events = runOut(new BattleInPlay(setup).state, groundOf(setup.field)).map(({ event }) => event);
  expect(toOffset(events.findLast(({ type }) => type === 'step').to)).toEqual(halt);
  expect(events.at(-1)).toMatchObject({ type: 'gait', gait: 'halt' });
});
