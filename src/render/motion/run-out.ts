import type { BattleEvent } from '../../engine/events.js';
import type { Ground } from '../../engine/ground.js';
import { isActive, type BattleState } from '../../engine/state.js';
import { gaitOfRank, gaitRank } from '../../engine/words.js';
import { neighbour } from '../../hex/facing.js';

/** How long the picture runs on once a battle is over, so that its last blow is seen through. */
export const RUN_OUT_BEATS = 2.4;

const HEXES_TO_PULL_UP = [0, 0, 2, 4, 6] as const;
const BEATS_TO_PULL_UP = 1.4;

/**
 * A battle ends in mid-stride. These events, which are for the picture alone, bring everyone to a halt over
 * clear ground. Each comes so many beats after the end.
 */
export function runOut(state: BattleState, ground: Ground): { beats: number; event: BattleEvent }[] {
  const movers = state.figures.filter(isActive);
  const taken = new Set(movers.flatMap(({ at }) => (at ? ground.indexOf(at) : [])));
  return movers.flatMap(({ id: figure, kind, at, facing, gait }) => {
    if (!at || gait === 'halt') return [];
    const wanted = kind === 'horse' ? (HEXES_TO_PULL_UP[gaitRank(gait)] ?? 0) : 0;
    const events: { beats: number; event: BattleEvent }[] = [];
    let beats = 0;
    for (let hexes = 1; hexes <= wanted; hexes++) {
      const to = neighbour(at, facing, hexes);
      if (!ground.isOpen(to) || ground.terrainAt(to) === 'fence' || taken.has(ground.indexOf(to))) break;
      taken.add(ground.indexOf(to));
      const left = Math.sqrt(1 - (hexes - 0.5) / wanted);
      beats = BEATS_TO_PULL_UP * (1 - left);
      events.push(
        {
          beats,
          event: { type: 'gait', figure, gait: gaitOfRank(Math.ceil(left * gaitRank(gait))), abrupt: false },
        },
        { beats, event: { type: 'step', figure, to, facing, drifted: false, time: 0 } },
      );
    }
    return [...events, { beats, event: { type: 'gait', figure, gait: 'halt', abrupt: false } }];
  });
}
