import { gaitRank } from '../../engine/words.js';
import { degreeOf, rideCheck } from './checks.js';
import { fall } from './falls.js';
import type { Fight, Pass, Person, View } from './sheet.js';

/** At a canter or faster, and not riding the same way as the foe. */
function isPassing(view: View, rider: Person, foe: Person): boolean {
  const alongside =
    foe.mount !== null && view.gaitOf(foe) !== 'halt' && view.facingOf(foe) === view.facingOf(rider);
  return gaitRank(view.gaitOf(rider)) >= 3 && !alongside;
}

/** Whether a pass calls on this person for a Ride roll: it does on any moving rider, whoever has the speed. */
export function ridesThePass(view: View, person: Person, foe: Person): boolean {
  const moving = person.mount !== null && view.gaitOf(person) !== 'halt';
  return moving && (isPassing(view, person, foe) || isPassing(view, foe, person));
}

/** The Ride roll that cuts the round to one exchange. One roll serves for every foe passed in the round. */
export function rollPass(battle: Fight, rider: Person, foe: Person): Pass {
  const horse = battle.mountOf(rider);
  if (!horse || rider.sheet.pass) return rider.sheet.pass ?? 'failure';
  const pass = degreeOf(battle, rider, rideCheck('pass', rider.sheet, horse));
  battle.amend(rider, { pass });
  if (pass === 'botch') fall(battle, rider, `botches the pass at ${foe.name}, and falls from the saddle`);
  else if (pass === 'failure')
    battle.say(rider, () => `${rider.name} is slow to ride clear of ${foe.name}.`, { minor: true });
  else
    battle.say(
      rider,
      () => `${rider.name} times the pass at ${foe.name} well enough for a single exchange.`,
      {
        minor: true,
      },
    );
  return pass;
}
