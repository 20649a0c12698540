/** The book has no frights. These rulings are Beast Riding rolls. */
import { awayFrom, bolt, calm } from '../../engine/effects.js';
import { fromOffset } from '../../hex/hex.js';
import { spendAction } from './actions.js';
import { rides } from './riding.js';
import type { Fight, Horse, Person } from './sheet.js';

const TAKES_FRIGHT_WITHIN = 10;

export function sense(battle: Fight, horse: Horse, index: number, distance: number): void {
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

export function reinIn(battle: Fight, rider: Person): boolean {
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
