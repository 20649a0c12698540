/** Bad ground is the book's. Fences, dead stops and frights are our rulings, each a Beast Riding roll. */
import type { Battle } from '../../engine/battle.js';
import { awayFrom, bolt, calm } from '../../engine/effects.js';
import { sumOf, type Modifier } from '../../engine/rolls.js';
import type { Hazard } from '../../engine/rulebook.js';
import type { Horse, Person } from '../../engine/state.js';
import type { BattleView } from '../../engine/view.js';
import { gaitRank, type Gait } from '../../engine/words.js';
import { fromOffset } from '../../hex/hex.js';
import { spendAction } from './actions.js';
import { modifier } from './bcs.js';
import { chanceToPass, saves } from './d20.js';
import { bringDown, throwRider } from './falls.js';
import type { Aftermath } from './sheet.js';
import { slipOdds, slipsAndFalls } from './treacherous-ground.js';

const TAKES_FRIGHT_WITHIN = 10;

function trainingOf({ training }: Horse): Modifier[] {
  return [modifier(`Horse's training ${training}`, 2 * (training - 1), 'training', true)];
}

function rides(battle: Battle<Aftermath>, rider: Person<Aftermath>, horse: Horse<Aftermath>): boolean {
  return saves(battle, rider, 'Beast Riding', rider.sheet.ridingBcs, trainingOf(horse));
}

function isFooting(hazard: Hazard): boolean {
  return hazard === 'treacherous' || hazard === 'too-fast';
}

function needsRiding(hazard: Hazard, gait: Gait): boolean {
  return gaitRank(gait) >= (hazard === 'jump' ? 2 : 3);
}

export function hazard(battle: Battle<Aftermath>, horse: Horse<Aftermath>, kind: Hazard): boolean {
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

export function risk(view: BattleView<Aftermath>, horse: Horse<Aftermath>, kind: Hazard, gait: Gait): number {
  if (isFooting(kind)) return slipOdds(view.options, gait, horse.sheet.spd).fall;
  const rider = view.riderOf(horse);
  return rider && needsRiding(kind, gait)
    ? 1 - chanceToPass(rider.sheet.ridingBcs + sumOf(trainingOf(horse)))
    : 0;
}

export function sense(
  battle: Battle<Aftermath>,
  horse: Horse<Aftermath>,
  index: number,
  distance: number,
): void {
  const source = battle.setup.field.disturbances[index];
  if (!source || distance > TAKES_FRIGHT_WITHIN || horse.sheet.faced.includes(index)) return;
  const at = fromOffset(source.at);
  if (horse.posture === 'prone' || !battle.ground.inSight(horse.at, at)) return;
  battle.amend(horse, { faced: [...horse.sheet.faced, index] });
  const rider = battle.riderOf(horse);
  if (rider && rides(battle, rider, horse))
    return battle.say(horse, () => `${horse.name} shies at ${source.name}, but ${rider.name} holds it.`, {
      caption: 'shies',
    });
  bolt(battle, horse, awayFrom(battle, horse, at));
  battle.say(horse, () => `${horse.name} takes fright at ${source.name} and bolts.`, { caption: 'bolts' });
}

export function reinIn(battle: Battle<Aftermath>, rider: Person<Aftermath>): boolean {
  const horse = battle.mountOf(rider);
  if (!horse) return true;
  spendAction(battle, rider, 'special');
  const calmed = rides(battle, rider, horse);
  if (calmed) calm(battle, horse);
  battle.say(
    rider,
    () => `${rider.name} ${calmed ? 'masters' : 'hauls in vain at'} the bolting horse.`,
    calmed ? { caption: 'in hand' } : { minor: true },
  );
  return calmed;
}
