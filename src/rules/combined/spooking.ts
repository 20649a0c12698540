import { awayFrom, bolt, pullUp } from '../../engine/effects.js';
import type { Facing } from '../../hex/facing.js';
import { fromOffset } from '../../hex/hex.js';
import type { Degree } from '../blackbirds/degrees.js';
import { spooking } from '../blackbirds/spooking.js';
import { fallOff } from '../dragonquest/falls.js';
import { keepSeat, rollLevel } from '../dragonquest/horsemanship.js';
import { isFailure, type Failure } from '../dragonquest/levels.js';
import { yardsIn } from './scale.js';
import type { Fight, Horse } from './sheet.js';

const DEGREES: Record<Failure, Degree> = {
  failure: 'failure',
  'absolute-failure': 'critical-failure',
  blunder: 'sublime-failure',
};

/** A frightened horse is held, balks until the next pulse is over, or throws its rider and runs. */
function spook(battle: Fight, horse: Horse, away: Facing): void {
  const rider = battle.riderOf(horse);
  if (rider) {
    const level = rollLevel(battle, rider, horse);
    if (!isFailure(level)) return keepSeat(battle, rider, level, 'on the frightened horse');
    if (spooking(DEGREES[level]).kind === 'balks') {
      pullUp(battle, horse);
      battle.amend(horse, { stoppedIn: battle.state.round + 1 });
      battle.alert(horse);
      return battle.say(horse, () => `${horse.name} balks, and will not move.`, { caption: 'balks' });
    }
    fallOff(battle, rider, level, 'is bucked off');
  }
  if (horse.bolting === away) return;
  bolt(battle, horse, away);
  battle.say(horse, () => `${horse.name} bolts.`, { caption: 'bolts' });
}

export function mountWounded(battle: Fight, horse: Horse): boolean {
  if (battle.options.spooking) spook(battle, horse, horse.bolting ?? horse.facing);
  return battle.options.spooking;
}

/** A horse meets each disturbance once, when it is near and in sight. */
export function sense(battle: Fight, horse: Horse, index: number, hexes: number): void {
  const { options } = battle;
  const { met } = horse.sheet;
  if (!options.spooking || yardsIn(hexes) > options['spooking-yards'] || met.includes(index)) return;
  const disturbance = battle.setup.field.disturbances[index];
  if (!disturbance) return;
  const source = fromOffset(disturbance.at);
  if (!battle.ground.inSight(horse.at, source)) return;
  battle.amend(horse, { met: [...met, index] });
  battle.say(horse, () => `${horse.name} takes fright at ${disturbance.name}.`, { caption: 'spooked' });
  spook(battle, horse, awayFrom(battle, horse, source));
}
