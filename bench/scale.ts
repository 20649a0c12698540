/** Time per round for 2,000 units against 200. The larger battle is the smaller with a front ten times as long. */
import { fightOut } from '../src/play/fight.js';
import { checkScenario } from '../src/scenario/read-scenario.js';
import { setUp } from '../src/scenario/set-up.js';
import { effort, report } from './harness.js';
import { timed } from './timing.js';

const RANKS = [
  { weapons: ['lance', 'sword'], armour: 'mail', shield: true, mount: { type: 'destrier' } },
  { weapons: ['sword'], armour: 'mail', shield: true },
  { weapons: ['spear', 'sword'], armour: 'leather' },
  { weapons: ['longbow', 'dagger'] },
];
/** Twelve rounds: the approach, the shock and the thick of the melee. */
const SECONDS_OF_BATTLE = 60;
/** Each size fights this many units in all. */
const UNITS_FOUGHT = Math.max(2000, 10_000 * effort);

function millisecondsARound(units: number): number {
  const files = units / 2 / RANKS.length;
  const host = (front: number, back: number): object => ({
    units: RANKS.map((rank, depth) => ({
      ...rank,
      count: files,
      at: [front + 3 * depth * back, 1],
      step: [0, 3],
    })),
  });
  const field = { width: 130, height: 3 * files };
  const setup = setUp(
    checkScenario({ field, timeLimit: SECONDS_OF_BATTLE, sides: [host(40, -1), host(90, 1)] }),
  );
  let rounds = 0;
  const time = timed(() => {
    for (let seed = 0; seed < UNITS_FOUGHT / units; seed++)
      rounds += fightOut({ ...setup, seed: String(seed) }).outcome.rounds;
  });
  return time / rounds;
}

// The first pass only warms the code.
const [, small = NaN, large = NaN] = [200, 200, 2000].map(millisecondsARound);
report(
  'Time per round, 2,000 units against 200',
  `${(large / small).toFixed(1)} times (${large.toFixed(1)} ms, ${small.toFixed(1)} ms)`,
  '15 times or less',
  large / small <= 15,
);
