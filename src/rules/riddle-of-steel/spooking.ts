import { awayFrom, bolt, calm, pullUp } from '../../engine/effects.js';
import { isWarTrained } from '../../engine/state.js';
import { fromOffset } from '../../hex/hex.js';
import { degreeOf, passes } from './checks.js';
import { fall, loseAction } from './falls.js';
import { controlCheck } from './hazards.js';
import type { Fight, Horse, Person } from './sheet.js';

/** A horse faces each disturbance once. On a failure a war horse balks and any other bolts; a botch also throws the rider. */
export function sense(battle: Fight, horse: Horse, disturbance: number, distance: number): void {
  const source = battle.setup.field.disturbances[disturbance];
  const { scented } = horse.sheet;
  if (!source || distance > battle.options['scent-yards'] || scented.includes(disturbance)) return;
  battle.amend(horse, { scented: [...scented, disturbance] });
  const rider = battle.riderOf(horse);
  const degree = degreeOf(battle, rider ?? horse, controlCheck(battle, horse));
  const scents = (): string => `${horse.name} scents ${source.name}`;
  if (degree === 'success') return battle.say(horse, () => `${scents()}, but stays steady.`);
  if (degree === 'failure' && isWarTrained(horse)) {
    battle.say(horse, () => `${scents()}, and balks.`, { caption: 'balks' });
    pullUp(battle, horse);
    return battle.alert(horse);
  }
  battle.say(horse, () => `${scents()}, and bolts.`, { caption: 'bolts' });
  if (rider && degree === 'botch') fall(battle, rider, 'is thrown');
  else if (rider) loseAction(battle, rider);
  bolt(battle, horse, awayFrom(battle, horse, fromOffset(source.at)));
}

export function reinIn(battle: Fight, rider: Person, horse: Horse): boolean {
  const calmed = passes(battle, rider, controlCheck(battle, horse));
  if (calmed) calm(battle, horse);
  battle.say(rider, () => `${rider.name} ${calmed ? 'reins in' : 'cannot hold'} the bolting horse.`);
  return calmed;
}
