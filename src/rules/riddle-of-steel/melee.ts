import { isActive } from '../../engine/state.js';
import { land, rollBlow } from './blow.js';
import { fightBout } from './bout.js';
import { askDice, diceLeft } from './combat-pool.js';
import { weaponBlow } from './declare.js';
import { horseEvades } from './defend.js';
import { charges } from './fighter.js';
import { forceOf } from './force.js';
import { attackWithHooves, hoofDice } from './hooves.js';
import type { Fight, Figure, Horse, Person } from './sheet.js';

export function strike(battle: Fight, attacker: Person, target: Figure): void {
  const foe = battle.personOf(target);
  if (foe) fightBout(battle, attacker, foe, target);
  else if (target.kind === 'horse') strikeLooseHorse(battle, attacker, target);
}

/** One blow, which the horse may evade, and a kick in return if it has dice left. */
function strikeLooseHorse(battle: Fight, attacker: Person, horse: Horse): void {
  const charge = charges(battle, attacker, horse);
  const mount = charge ? battle.mountOf(attacker) : null;
  const most = diceLeft(battle, attacker, horse);
  const prompt = (): string => `How many dice does ${attacker.name} attack ${horse.name} with?`;
  const dice = askDice(battle, attacker, { id: 'attack-dice', least: 1, most, usual: most, prompt });
  const force = forceOf(attacker.kit.held, attacker.sheet.st, mount && mount.sheet.st);
  const blow = weaponBlow(attacker.kit.held, { attacker, target: horse, dice, reach: 0, force, charge });
  battle.amend(attacker, { acted: true });
  land(battle, blow, rollBlow(battle, blow, horseEvades(battle, blow)));
  const canKick = isActive(horse) && !horse.sheet.acted && horse.posture === 'standing';
  if (canKick && battle.distance(horse, attacker) <= 1 && hoofDice(battle, horse, attacker) > 0)
    attackWithHooves(battle, horse, attacker, 'kick');
}
