import { knockDown } from '../../engine/effects.js';
import type { Hazard } from '../../engine/rulebook.js';
import type { Gait } from '../../engine/words.js';
import { HORSE } from '../aftermath/horses.js';
import { slipOdds, slipsAndFalls } from '../aftermath/treacherous-ground.js';
import { FALL, fall, hitTheGround, speedDice } from '../dragonquest/falls.js';
import { hazard as dragonquestHazard, risk as dragonquestRisk } from '../dragonquest/hazards.js';
import type { Fight, Horse, View } from './sheet.js';

function maySlip(view: View, kind: Hazard): boolean {
  return kind === 'treacherous' && view.options['treacherous-ground'];
}

export function hazard(battle: Fight, horse: Horse, kind: Hazard): boolean {
  if (!maySlip(battle, kind)) return dragonquestHazard(battle, horse, kind);
  if (!slipsAndFalls(battle, horse, HORSE.spd)) return true;
  // The rider goes first, while the horse still has the gait that they fall from.
  const dice = 1 + speedDice(battle, horse.gait);
  const rider = battle.riderOf(horse);
  if (rider) fall(battle, rider, 'mount-down');
  knockDown(battle, horse);
  hitTheGround(battle, horse, dice, { harm: FALL, tell: () => `${horse.name} lands heavily` });
  return false;
}

export function risk(view: View, horse: Horse, kind: Hazard, gait: Gait): number {
  return maySlip(view, kind)
    ? slipOdds(view.options, gait, HORSE.spd).fall
    : dragonquestRisk(view, horse, kind, gait);
}
