import { isActive, PHASES } from '../../engine/state.js';
import { weaponName } from '../../engine/words.js';
import { fightExchange } from './exchange.js';
import { fighterOf, isComingAt, NO_OPENING, type Fighter } from './fighter.js';
import { ridesThePass, rollPass } from './pass.js';
import { isVeryLong } from './privilege.js';
import type { Fight, Figure, Person } from './sheet.js';

/** Fights a round's exchanges between two people, both of them at the hex of contact. */
export function fightBout(battle: Fight, opener: Person, foe: Person, target: Figure, grabs = false): void {
  const a = fighterOf(battle, opener, foe);
  const b = fighterOf(battle, foe, opener);
  Object.assign(a, { opens: true, target: a.screened ? null : target }, grabs && { grabs, ...NO_OPENING });
  battle.amend(opener, { acted: true });
  const fighters = [a, b];
  const passers = fighters.filter((one) => ridesThePass(battle, one.person, one.foe));
  const [mountA, mountB] = [opener.mount, foe.mount];
  const goesOn = (): boolean =>
    opener.mount === mountA &&
    foe.mount === mountB &&
    fighters.every(({ person }) => isActive(person) && isActive(battle.moverOf(person)));

  const exchanges = countExchanges(battle, passers);
  if (goesOn()) for (const one of fighters) open(battle, one, one === a ? b : a);
  for (let exchange = 1; exchange <= exchanges && goesOn(); exchange++) {
    const winner = fightExchange(battle, a, b, exchange === exchanges);
    for (const one of fighters) {
      if (one.set) battle.equip(one.person, { bracedSince: null });
      Object.assign(one, NO_OPENING, { hasInitiative: one === winner });
    }
  }
  const parted = passers.length > 0 || !goesOn();
  for (const one of fighters) remember(battle, one, parted);
}

function countExchanges(battle: Fight, passers: readonly Fighter[]): 1 | 2 {
  let clean = 0;
  for (const passer of passers) {
    if (rollPass(battle, passer.person, passer.foe) === 'success') clean += 1;
    else if (battle.options['privilege-needs-ride']) passer.privileged = false;
  }
  return clean >= (battle.options['one-exchange'] === 'both' ? Math.max(1, passers.length) : 1) ? 1 : 2;
}

/** What a charge or a set weapon does before any die is committed. */
function open(battle: Fight, fighter: Fighter, other: Fighter): void {
  const { person, foe, charging } = fighter;
  const horse = battle.mountOf(person);
  if (charging || other.charging) fighter.hasInitiative = false;
  const frontal = horse !== null && battle.bearing(person, foe) === 0 && isComingAt(battle, person, foe);
  if (frontal && (charging || person.order.mountIntent?.kind === 'trample'))
    battle.amend(horse, { committed: true });

  const weaponOf = ({ kit, name }: Person): string => `${name}'s ${weaponName(kit.held ?? 'lance')}`;
  if (fighter.privileged)
    battle.say(person, () => `${weaponOf(person)} outreaches ${foe.name}: a privileged attack.`);
  else if (
    charging &&
    foe.mount === null &&
    isVeryLong(person.kit.held) &&
    isVeryLong(foe.kit.held) &&
    !other.screened
  )
    battle.say(foe, () => `${weaponOf(foe)} cancels the privilege of ${weaponOf(person)}.`);
}

/** A pass starts afresh next time, and a whole round must go by first, lest a round's end split it in two. */
function remember(battle: Fight, fighter: Fighter, parted: boolean): void {
  const { person, foe } = fighter;
  const standing = {
    foe: foe.id,
    until: battle.tick + (parted ? PHASES : battle.state.phase),
    hasInitiative: !parted && fighter.hasInitiative,
    inside: !parted && fighter.inside,
    ducked: !parted && fighter.ducked,
    justAttacked: !parted && fighter.justAttacked,
    rounds: parted ? 0 : fighter.rounds + 1,
  };
  battle.amend(person, { bouts: [...person.sheet.bouts.filter((other) => other.foe !== foe.id), standing] });
}
