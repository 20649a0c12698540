import { describe, expect, test } from 'vitest';
import { BattleInPlay } from '../../src/play/battle-in-play.js';
import { RULEBOOKS } from '../../src/rules/rulebooks.js';
import { meddle, seen } from '../play/by-hand.js';
import { randomSetup } from '../support/random-battle.js';

const SEEDS = Number(process.env.TILTYARD_SEEDS ?? 2);
const MOVES = 30;

describe.each(RULEBOOKS)('$id', (book) => {
  test('undo and redo restore state, log and dice together, and a move made again comes out the same', () => {
    for (let seed = 100; seed < 100 + SEEDS; seed++) {
      const battle = new BattleInPlay(randomSetup(book, seed, { unitsPerSide: 2 }));
      // As text, so that a later change to a shared object would show.
      const look = () => JSON.stringify(seen(battle));
      const history = [look()];
      const moves = [];
      for (let move = 0; move < MOVES; move++) {
        if (meddle(battle, `${seed}/${move}`)) {
          moves.push(move);
          history.push(look());
        }
        expect(look(), `seed ${seed}: a refusal changes nothing`).toBe(history.at(-1));
      }
      const walk = (step) => moves.map((move) => (step(move), look()));
      const backwards = history.toReversed().slice(1);

      expect(
        walk(() => battle.undo()),
        `seed ${seed}`,
      ).toEqual(backwards);
      expect(battle.canUndo).toBe(false);
      expect(
        walk(() => battle.redo()),
        `seed ${seed}`,
      ).toEqual(history.slice(1));
      expect(battle.canRedo).toBe(false);
      expect(
        walk(() => battle.undo()),
        `seed ${seed}`,
      ).toEqual(backwards);
      expect(
        walk((move) => meddle(battle, `${seed}/${move}`)),
        `seed ${seed}`,
      ).toEqual(history.slice(1));
    }
  });
});
