/** Bad ground is the book's. Fences and dead stops are our rulings, each a Beast Riding roll. */
import { sumOf } from '../../engine/rolls.js';
import type { Hazard } from '../../engine/rulebook.js';
import { gaitRank, type Gait } from '../../engine/words.js';
import { chanceToPass } from './d20.js';
import { bringDown, throwRider } from './falls.js';
import { rides, trainingOf } from './riding.js';
import type { Fight, Horse, View } from './sheet.js';
import { slipOdds, slipsAndFalls } from './treacherous-ground.js';

function isFooting(hazard: Hazard): boolean {
  return hazard === 'treacherous' || hazard === 'too-fast';
}

function needsRiding(hazard: Hazard, gait: Gait): boolean {
  return gaitRank(gait) >= (hazard === 'jump' ? 2 : 3);
}

export function hazard(battle: Fight, horse: Horse, kind: Hazard): boolean {
  if (isFooting(kind)) {
    const falls = slipsAndFalls(battle, horse, horse.sheet.spd);
    if (falls) bringDown(battle, horse);
    return !falls;
  }
  const rider = battle.riderOf(horse);
  if (!rider || !needsRiding(kind, horse.gait)) return true;
  const managed = rides(battle, rider, horse);
  if (kind === 'jump') {
    battle.say(horse, () => `${horse.name} ${managed ? 'clears' : 'refuses'} the fence.`, {
      caption: managed ? 'jumps' : 'refuses',
    });
  } else if (managed) {
    battle.say(rider, () => `${rider.name} sits the sudden stop.`, { minor: true });
  } else {
    battle.say(rider, () => `${rider.name} pitches over the horse's head.`, { caption: 'thrown' });
    throwRider(battle, rider, { by: null, cause: 'fall' });
  }
  return managed;
}

export function risk(view: View, horse: Horse, kind: Hazard, gait: Gait): number {
  if (isFooting(kind)) return slipOdds(view.options, gait, horse.sheet.spd).fall;
  const rider = view.riderOf(horse);
  return rider && needsRiding(kind, gait)
    ? 1 - chanceToPass(rider.sheet.ridingBcs + sumOf(trainingOf(horse)))
    : 0;
}
