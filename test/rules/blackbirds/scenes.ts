import { blackbirds } from '../../../src/rules/blackbirds/rulebook.js';
import { stage } from '../../support/staged.js';
import { STRIKE } from '../orders.js';

/**
 * Ann acts on Bob, who is next to her unless placed. Both are Soldiers in no armour: Combat 60, [CB] 5,
 * threshold 6. Ann adds no Action Points to her attacks unless `choices` says so.
 */
export function duel({ ann = {}, bob = {}, order = STRIKE, choices = {}, ...rest } = {}) {
  const fight = stage(blackbirds, {
    red: [{ name: 'Ann', at: [30, 20], ...ann }],
    blue: [{ name: 'Bob', at: [31, 20], ...bob }],
    choices: { 'action-points': Array(9).fill('plain'), ...choices },
    ...rest,
  });
  fight.order('Ann', order);
  const first = (label) => {
    fight.until(() => fight.rolls(label).length > 0, 3);
    return fight.rolls(label)[0];
  };
  const [annFigure, bobFigure] = [fight.named('Ann'), fight.named('Bob')];
  return {
    ...fight,
    first,
    ann: annFigure,
    bob: bobFigure,
    horse: fight.battle.mountOf(annFigure) ?? fight.battle.mountOf(bobFigure),
  };
}
