import type { Modifier } from '../../engine/rolls.js';
import { additionsOf } from './additions.js';
import { check, fumble } from './checks.js';
import { fallOff } from './falls.js';
import { isFailure, levelChances, levelDice, levelOf, type Level, type LevelChances } from './levels.js';
import type { Options } from './options.js';
import { meleeRow, type Row } from './saddle-tables.js';
import { agOf, mdOf, type Fight, type Horse, type Person, type View } from './sheet.js';
import { ruled, term, type Terms } from './terms.js';

const RULE = 'dragonquest/horsemanship';

export interface Seat {
  rank: number;
  ag: number;
  wp: number;
  dex: number;
  ridingModifier: number;
}

export function skillBonus(seat: Seat, pattern: Options['horsemanship-bonus'], terms: Terms): number {
  if (pattern === 'blue-mountain')
    return (
      term(terms, '3 × (DEX − 15)', 3 * (seat.dex - 15), RULE) + term(terms, '5 × Rank', 5 * seat.rank, RULE)
    );
  return (
    term(terms, '(AG + WP) / 2', Math.floor((seat.ag + seat.wp) / 2), RULE) +
    term(terms, '8 × Rank', 8 * seat.rank, RULE) +
    term(terms, "The horse's temper", seat.ridingModifier, RULE)
  );
}

function bonusOf(view: View, rider: Person, horse: Horse, terms: Terms): number {
  const { horsemanship: rank, wp, stunned } = rider.sheet;
  const seat = { rank, ag: agOf(rider), wp, dex: mdOf(rider), ridingModifier: horse.sheet.ridingModifier };
  return (
    skillBonus(seat, view.options['horsemanship-bonus'], terms) +
    ruled(terms, 'Stunned', stunned ? -25 : 0, RULE) +
    additionsOf(view).horsemanship(view, rider, terms)
  );
}

export function horsemanshipChances(view: View, rider: Person, horse: Horse, modifier = 0): LevelChances {
  return levelChances(bonusOf(view, rider, horse, null) + modifier, view.options['open-ended']);
}

/** The bare roll, for a rule that has consequences of its own. */
export function rollLevel(
  battle: Fight,
  rider: Person,
  horse: Horse,
  modifier: Modifier | null = null,
): Level {
  const modifiers: Modifier[] = [];
  const bonus = bonusOf(battle, rider, horse, modifiers) + (modifier?.value ?? 0);
  if (modifier) modifiers.push(modifier);
  return battle.roll(rider, {
    label: 'Horsemanship',
    dice: levelDice(battle.options['open-ended']),
    use: 'bonus',
    base: 0,
    modifiers,
    read: (total) => levelOf(total + bonus),
  });
}

/** A roll with all that the Horsemanship table makes of it. `during` ends a sentence, as in "at the fence". */
export function rollHorsemanship(
  battle: Fight,
  rider: Person,
  horse: Horse,
  during: string,
  modifier: Modifier | null = null,
): Level {
  const level = rollLevel(battle, rider, horse, modifier);
  if (!isFailure(level)) {
    keepSeat(battle, rider, level, during);
  } else if (level !== 'failure' || !check(battle, rider, 'Stay in the saddle', 4 * mdOf(rider))) {
    fallOff(battle, rider, level, `falls from the saddle ${during}`);
  } else {
    battle.say(rider, () => `${rider.name} is nearly thrown ${during}, and can only hang on.`, {
      caption: 'hangs on',
    });
    fumble(battle, rider, 4);
  }
  return level;
}

/** What a roll that did not fail comes to. */
export function keepSeat(battle: Fight, rider: Person, level: Level, during: string): void {
  if (level !== 'absolute-success') {
    const seat = level === 'success' ? 'a firm seat' : 'an unsteady seat';
    return battle.say(rider, () => `${rider.name} keeps ${seat} ${during}.`, { minor: true });
  }
  const excused = Math.max(2, rider.sheet.horsemanship);
  battle.amend(rider, { excused });
  battle.say(
    rider,
    () => `${rider.name} rides superbly ${during}, and is excused the next ${excused} rolls.`,
  );
}

export function meleeRowOf(rider: Person, horse: Horse): Row {
  return meleeRow(rider.sheet.horsemanship, horse.training);
}

/** The roll that a table's row asks for, if it asks for one now. */
export function rollForRow(battle: Fight, rider: Person, horse: Horse, row: Row, during: string): Level {
  const { sheet } = rider;
  const { round } = battle.state;
  if (row.roll === 'none') return 'success';
  if (row.roll === 'round' && sheet.rolledIn === round) return sheet.rolled;

  let level: Level = 'success';
  if (sheet.excused > 0) battle.amend(rider, { excused: sheet.excused - 1 });
  else {
    const penalty = { label: 'Untrained, on an untrained horse', value: row.rollPenalty, rule: RULE };
    level = rollHorsemanship(battle, rider, horse, during, penalty);
  }
  if (row.roll === 'round') battle.amend(rider, { rolledIn: round, rolled: level });
  return level;
}

/** A melee attack on a rider or their horse calls for the round's roll, and for one every time from a novice on a raw horse. */
export function rollWhenAttacked(battle: Fight, rider: Person, horse: Horse): void {
  const row = meleeRowOf(rider, horse);
  if (row.roll === 'round' || row.rollPenalty !== 0) rollForRow(battle, rider, horse, row, 'under attack');
}

/** Whether this pulse's once-per-round roll has already failed, and the pulse's action with it. */
export function isHangingOn(view: View, { sheet, mount }: Person): boolean {
  return sheet.rolledIn === view.state.round && mount !== null && isFailure(sheet.rolled);
}

/** The chance that one roll ends on the ground. */
export function chanceToFall(chances: LevelChances, dex: number): number {
  return chances.fails - chances.failure * Math.min(1, (4 * dex) / 100);
}
