import type { Choice } from '../../engine/rolls.js';
import { isActive } from '../../engine/state.js';
import { land, rollBlow, type Blow, type Guarding } from './blow.js';
import { diceLeft, spend } from './combat-pool.js';
import { buyInitiative, canBuyInitiative, quickerOf } from './contests.js';
import { declare, throwsRed } from './declare.js';
import { askDefence, backGuard, horseEvades } from './defend.js';
import { attackDice, crowdingCost, weaponOf, type Fighter } from './fighter.js';
import { givesGround, guardsAgainstBlow, type Guard } from './guards.js';
import { prefersToTrade, usualDefenceDice } from './instinct.js';
import type { Fight } from './sheet.js';
import { armOf } from './weapons.js';

type Reply = 'attack' | 'buy-initiative' | 'wait';

const ATTACK: Choice<Reply> = { value: 'attack', label: 'Attack anyway, and strike second' };
const BUY: Choice<Reply> = { value: 'buy-initiative', label: 'Attack, and try to buy the initiative' };
const WAIT: Choice<Reply> = { value: 'wait', label: 'Keep the dice' };
const SEIZING_COST = 2;

/** A blow, whose it is, and who it is against. */
interface Attack {
  by: Fighter;
  on: Fighter;
  blow: Blow;
}

/** Fights one exchange. Returns who has the initiative for the next, or null after a pause. */
export function fightExchange(battle: Fight, a: Fighter, b: Fighter, last: boolean): Fighter | null {
  const holder = [a, b].find((one) => one.privileged) ?? [a, b].find((one) => one.hasInitiative);
  if (holder) {
    const other = holder === a ? b : a;
    // Initiative that its holder cannot or will not use passes to the other.
    const attack =
      attackBy(battle, holder, other, last, holder.charging ? 1 : 0) ??
      attackBy(battle, other, holder, last, other.charging ? 1 : 0);
    return attack && meet(battle, attack, last);
  }
  const [aIsRed, bIsRed] = [throwsRed(battle, a, b), throwsRed(battle, b, a)];
  const ofA = aIsRed ? attackBy(battle, a, b, last || bIsRed) : null;
  const ofB = bIsRed ? attackBy(battle, b, a, last || aIsRed) : null;
  if (ofA && ofB) {
    const quicker = quickerOf(battle, a, b);
    if (!quicker) return together(battle, ofA, ofB);
    return quicker === a ? inTurn(battle, ofA, ofB) : inTurn(battle, ofB, ofA);
  }
  const attack = ofA ?? ofB;
  if (attack) return meet(battle, attack, last);
  if (attackDice(battle, a, b) + attackDice(battle, b, a) > 0)
    battle.say(a.person, () => `${a.person.name} and ${b.person.name} both hold back.`, { minor: true });
  return null;
}

function attackBy(battle: Fight, by: Fighter, on: Fighter, allIn: boolean, least = 1): Attack | null {
  const blow = declare(battle, by, on, allIn, least);
  return blow && { by, on, blow };
}

/** The defender answers an attack: with a defence, or with a blow of their own. */
function meet(battle: Fight, attack: Attack, last: boolean): Fighter | null {
  const { by, on, blow } = attack;
  const reply = replyTo(battle, attack);
  if (reply === 'attack' || reply === 'buy-initiative') {
    const first = reply === 'buy-initiative' && buyInitiative(battle, on, by);
    const counter = attackBy(battle, on, by, true);
    if (counter) return first ? inTurn(battle, counter, attack) : inTurn(battle, attack, counter);
  }
  let guarding = horseEvades(battle, blow);
  if (reply !== null && typeof reply === 'object') {
    const reach = crowdingCost(on, by);
    const most = diceLeft(battle, on.person, by.person) - reach;
    guarding = backGuard(battle, blow, reply, usualDefenceDice(on, blow, reply, most, last), reach);
  }
  const margin = rollBlow(battle, blow, guarding);
  on.justAttacked = false;
  finish(battle, attack, margin, guarding);
  if (guarding?.defence === 'full-evade' && margin < 0) return null;
  return margin < 0 && guarding && blow.target === on.person ? afterDefending(battle, attack, guarding) : by;
}

function replyTo(battle: Fight, { by, on, blow }: Attack): Guard | Reply | null {
  const { person } = on;
  const canAttack = attackDice(battle, on, by) > 0;
  if (on.charging) return canAttack ? 'attack' : null;
  const replies = canAttack ? (canBuyInitiative(battle, on, by) ? [ATTACK, BUY] : [ATTACK]) : [];
  if (blow.target !== person)
    return askDefence(
      battle,
      person,
      blow,
      [],
      [WAIT, ...replies],
      canAttack && !givesGround(person) ? 'attack' : 'wait',
    );
  if (diceLeft(battle, person, by.person) <= crowdingCost(on, by)) return null;
  const trades = canAttack && prefersToTrade(battle, on, by, blow.dice, 0);
  const guards = guardsAgainstBlow(battle, person, by.person, on.justAttacked);
  return askDefence(battle, person, blow, guards, replies, trades ? 'attack' : null);
}

/** What a defender gains by winning the exchange. Returns who has the initiative. */
function afterDefending(battle: Fight, { by, on, blow }: Attack, { defence }: Guarding): Fighter {
  const { person } = on;
  if (defence === 'duck-and-weave') {
    on.ducked = true;
    spend(battle, by.person, Math.min(Math.floor(blow.dice / 2), diceLeft(battle, by.person, person)));
  }
  if (defence !== 'partial-evade') return on;
  if (diceLeft(battle, person, by.person) < SEIZING_COST) return by;
  const answer = battle.ask(person, {
    id: 'take-initiative',
    usual: givesGround(person) ? 'no' : 'yes',
    pose: () => ({
      prompt: `Does ${person.name} pay ${SEIZING_COST} dice to take the initiative?`,
      choices: [
        { value: 'yes', label: 'Pay, and attack next' },
        { value: 'no', label: 'Keep the dice' },
      ],
    }),
  });
  if (answer === 'no') return by;
  spend(battle, person, SEIZING_COST);
  return on;
}

/** Two unopposed blows, one after the other. The first one's shock comes off the second one's dice. */
function inTurn(battle: Fight, first: Attack, second: Attack): Fighter | null {
  const { person } = second.by;
  const { mount, posture } = person;
  const { shock } = person.sheet;
  const firstHits = strikeHome(battle, first);
  const dice = second.blow.dice - (person.sheet.shock - shock);
  const upright =
    isActive(person) &&
    isActive(battle.moverOf(person)) &&
    person.mount === mount &&
    person.posture === posture;
  if (upright && dice <= 0) battle.say(person, () => `The shock robs ${person.name} of the answering blow.`);
  const secondHits = upright && dice > 0 && strikeHome(battle, { ...second, blow: { ...second.blow, dice } });
  return firstHits ? first.by : secondHits ? second.by : null;
}

function strikeHome(battle: Fight, attack: Attack): boolean {
  const margin = rollBlow(battle, attack.blow, horseEvades(battle, attack.blow));
  finish(battle, attack, margin, null);
  return margin > 0;
}

/** Both blows are rolled before either wounds. */
function together(battle: Fight, one: Attack, other: Attack): Fighter | null {
  const margin = rollBlow(battle, one.blow, horseEvades(battle, one.blow));
  const otherMargin = rollBlow(battle, other.blow, horseEvades(battle, other.blow));
  finish(battle, one, margin, null);
  finish(battle, other, otherMargin, null);
  return margin > 0 === otherMargin > 0 ? null : margin > 0 ? one.by : other.by;
}

/** Lands a blow. A wound puts the shorter weapon inside the longer, or drives it out again. */
function finish(battle: Fight, { by, on, blow }: Attack, margin: number, guarding: Guarding | null): void {
  by.justAttacked = true;
  by.ducked = false;
  if (!by.person.sheet.acted) battle.amend(by.person, { acted: true });
  if (!land(battle, blow, margin, guarding)) return;
  by.inside = armOf(weaponOf(by)).length < armOf(weaponOf(on)).length;
  on.inside = false;
}
