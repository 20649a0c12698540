/** The browser's half of frame.ts: a battle fought beforehand, then played back with the camera following it. */
import { groundOf } from '../src/engine/ground.js';
import { BattleInPlay } from '../src/play/battle-in-play.js';
import { createFieldView } from '../src/render/create-field-view.js';
import type { FieldView } from '../src/render/field-view.js';
import { playbackRate } from '../src/render/pacing.js';
import { checkScenario } from '../src/scenario/read-scenario.js';
import { setUp } from '../src/scenario/set-up.js';

const TICKS = 120;
const FRAMES_A_SECOND = 60;

/** 34 riders, their horses and 32 on foot. */
function host(name: string, front: number, back: number): object {
  const rank = (depth: number, count: number): object => ({
    at: [front + depth * back, 14],
    step: [0, 2],
    count,
  });
  const lancer = { weapons: ['lance', 'sword'], armour: 'mail', shield: true, mount: { type: 'destrier' } };
  return {
    name,
    units: [
      { ...rank(0, 17), ...lancer },
      { ...rank(3, 17), ...lancer },
      { ...rank(6, 16), weapons: ['sword'], shield: true },
      { ...rank(8, 16), weapons: ['longbow', 'dagger'] },
    ],
  };
}

const SCENARIO = {
  field: {
    width: 120,
    height: 62,
    features: [
      {
        terrain: 'road',
        line: [
          [0, 28],
          [119, 34],
        ],
      },
      { terrain: 'woods', circle: { at: [58, 5], radius: 7 } },
      { terrain: 'mud', circle: { at: [64, 54], radius: 5 } },
    ],
  },
  sides: [host('West', 35, -1), host('East', 85, 1)],
};

let battle: BattleInPlay;
let view: FieldView;

/** Gives the number of figures. */
export async function prepare(rules?: string): Promise<number> {
  const setup = setUp(checkScenario(SCENARIO), { rules });
  battle = new BattleInPlay(setup);
  battle.playAhead(TICKS);
  document.body.style.cssText = 'margin: 0; height: 100vh';
  view = await createFieldView(document.body);
  view.load({ setup, ground: groundOf(setup.field), roundSeconds: battle.view.book.roundSeconds });
  return battle.state.figures.length;
}

export function play(frames: number): Promise<void> {
  const { roundSeconds } = battle.view.book;
  let position = 0;
  return new Promise((resolve) => {
    const frame = (): void => {
      position = (position + playbackRate(battle, position, roundSeconds) / FRAMES_A_SECOND) % battle.length;
      view.draw(battle, position);
      if (--frames > 0) requestAnimationFrame(frame);
      else resolve();
    };
    requestAnimationFrame(frame);
  });
}
