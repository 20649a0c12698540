import { expect, it } from 'vitest';
import { isActive } from '../../src/engine/state.js';
import { readScenario, RULEBOOK_IDS, writeScenario } from '../../src/index.js';
import { BattleInPlay } from '../../src/play/battle-in-play.js';
import { setUp } from '../../src/scenario/set-up.js';
import { scenarioFrom } from '../../src/scenario/scenario-from.js';
import { bundled } from './support.js';

/** Who is still fighting, where, on what and with what. */
function fighters({ figures }) {
  return figures
    .filter((figure) => figure.kind === 'person' && isActive(figure))
    .map(({ name, side, mount, at, kit }) => ({
      name,
      side,
      horse: figures[mount]?.name,
      at: at ?? figures[mount].at,
      arrows: kit.arrows,
    }));
}

it.each(RULEBOOK_IDS)('turns moments of a battle under %s into scenarios that start there', (rules) => {
  const battle = new BattleInPlay(setUp(readScenario(bundled('joust')), { rules }));
  battle.playAhead();
  for (const share of [0, 0.5, 0.8, 1]) {
    const moment = battle.stateAt(Math.floor(share * battle.length));
    const exported = readScenario(writeScenario(scenarioFrom(battle.setup, moment)));
    const { state } = new BattleInPlay(setUp(exported));
    expect(fighters(state)).toEqual(expect.arrayContaining(fighters(moment)));
    for (const { name, summary } of moment.figures.filter(({ left }) => !left)) {
      const again = state.figures.find((figure) => figure.name === name);
      expect(again.summary.vitality === 'able', name).toBe(summary.vitality === 'able');
    }
  }
});
