import * as z from 'zod';
import type { MountSetup, UnitSetup } from '../../engine/setup.js';
import type { Armour, Grade } from '../../engine/words.js';
import { LEAST_ST, MOST_ST } from './damage.js';
import { encumberedMove, encumbranceLevel } from './encumbrance.js';
import { HORSES } from './horse-types.js';
import type { HorseSheet, PersonSheet, Protection } from './types.js';
import { weightOf } from './weapons.js';

// prettier-ignore
const BY_GRADE: Record<Grade, { st: number; dx: number; ht: number; skill: number; riding: number }> = {
  untrained: { st: 10, dx: 10, ht: 10, skill: 6,  riding: 5 },
  green:     { st: 10, dx: 10, ht: 10, skill: 10, riding: 10 },
  trained:   { st: 11, dx: 11, ht: 11, skill: 12, riding: 12 },
  veteran:   { st: 12, dx: 12, ht: 12, skill: 14, riding: 14 },
  elite:     { st: 13, dx: 13, ht: 12, skill: 16, riding: 16 },
};

/** Weights take in the helmet. */
// prettier-ignore
export const ARMOUR: Record<Armour, Protection & { headDr: number; lb: number }> = {
  none:    { dr: 0, crushingDr: 0, flexible: false, headDr: 0, lb: 0 },
  padded:  { dr: 1, crushingDr: 1, flexible: true,  headDr: 0, lb: 6 },
  leather: { dr: 2, crushingDr: 2, flexible: false, headDr: 2, lb: 10.5 },
  mail:    { dr: 4, crushingDr: 2, flexible: true,  headDr: 4, lb: 30 },
  plate:   { dr: 6, crushingDr: 6, flexible: false, headDr: 7, lb: 45 },
};

const MEDIUM_SHIELD = { db: 2, lb: 15 };
const BODY_WEIGHT = 170;

const whole = (least: number, most: number, meaning: string): z.ZodOptional<z.ZodInt> =>
  z.int().min(least).max(most).optional().describe(meaning);

const body = {
  dx: whole(6, 20, 'Dexterity'),
  ht: whole(6, 20, 'Health'),
  will: whole(3, 20, 'Will'),
  hp: whole(5, 50, 'Hit Points; ST unless given'),
  speed: z.number().min(3).max(10).optional().describe('Basic Speed; (DX + HT) / 4 unless given'),
  move: whole(1, 12, 'Basic Move, before encumbrance'),
  dodge: whole(3, 16, 'Dodge, before any shield'),
  dr: whole(0, 15, 'Damage Resistance of armour or barding'),
};

export const personNumbers = z.strictObject({
  st: whole(LEAST_ST, 20, 'Strength'),
  ...body,
  melee: whole(3, 25, 'Skill with melee weapons'),
  ranged: whole(3, 25, 'Skill with bows and thrown weapons'),
  shield: whole(3, 25, 'Shield skill'),
  db: whole(0, 3, "The shield's Defence Bonus"),
  riding: whole(3, 25, 'Riding skill'),
  acrobatics: whole(3, 25, 'Acrobatics, for leaping into the saddle and staying up after knockback'),
  jumping: whole(3, 25, 'Jumping, for leaping into the saddle'),
  animalHandling: whole(3, 25, 'Animal Handling, for calling back a loose horse'),
  combatReflexes: whole(0, 1, '1 for Combat Reflexes'),
  load: whole(0, 400, 'Pounds carried; arms and armour unless given'),
});

export const horseNumbers = z.strictObject({
  st: whole(16, MOST_ST, 'Strength'),
  ...body,
  brawling: whole(3, 20, 'Brawling, for slams, kicks and trampling'),
});

// Spread last: a sheet that starts from a spread is slow to read and to copy.
const UNHURT = { out: null, stunned: false, shock: 0, shockTurns: 0, manoeuvre: null, defended: false };

export function personSheet(unit: UnitSetup): PersonSheet {
  const own = unit.sheet as z.output<typeof personNumbers>;
  const grade = BY_GRADE[unit.skill];
  const armour = ARMOUR[unit.armour];
  const { st = grade.st, dx = grade.dx, ht = grade.ht, riding = BY_GRADE[unit.riding].riding } = own;
  const { hp = st, speed = (dx + ht) / 4, combatReflexes = unit.skill === 'elite' ? 1 : 0 } = own;
  const worn = armour.lb + (unit.shield ? MEDIUM_SHIELD.lb : 0);
  const load = own.load ?? unit.weapons.reduce((pounds, weapon) => pounds + weightOf(weapon), worn);
  const encumbrance = encumbranceLevel(st, load);
  return {
    st,
    dx,
    ht,
    speed,
    hp,
    riding,
    encumbrance,
    will: own.will ?? 10,
    maxHp: hp,
    move: encumberedMove(own.move ?? Math.floor(speed), encumbrance),
    dodge: own.dodge ?? Math.floor(speed) + 3 - encumbrance + combatReflexes,
    dr: own.dr ?? armour.dr,
    crushingDr: own.dr ?? armour.crushingDr,
    flexible: armour.flexible,
    headDr: armour.headDr,
    melee: own.melee ?? grade.skill,
    ranged: own.ranged ?? grade.skill,
    shield: own.shield ?? grade.skill,
    db: own.db ?? MEDIUM_SHIELD.db,
    acrobatics: own.acrobatics ?? dx - 6,
    jumping: own.jumping ?? 0,
    animalHandling: own.animalHandling ?? Math.max(5, riding - 2),
    combatReflexes: combatReflexes === 1,
    weight: BODY_WEIGHT + load,
    parries: 0,
    blocked: false,
    retreated: false,
    guard: null,
    twisted: false,
    openUntil: 0,
    noParryUntil: 0,
    kneeling: false,
    busyWith: null,
    aimTurns: 0,
    ...UNHURT,
  };
}

export function horseSheet(mount: MountSetup): HorseSheet {
  const own = mount.sheet as z.output<typeof horseNumbers>;
  const stock = HORSES[mount.type];
  const { st = stock.st, dx = stock.dx, ht = stock.ht, dr = 0 } = own;
  const { hp = st, speed = (dx + ht) / 4 } = own;
  return {
    st,
    dx,
    ht,
    speed,
    hp,
    dr,
    will: own.will ?? stock.will,
    maxHp: hp,
    move: own.move ?? stock.move,
    dodge: own.dodge ?? stock.dodge + Math.floor(speed) - Math.floor(stock.speed),
    crushingDr: dr,
    flexible: false,
    brawling: own.brawling ?? stock.brawling + dx - stock.dx,
    crippledLegs: 0,
    spooked: false,
    calming: 0,
    fractious: 0,
    spent: false,
    girthRepair: 0,
    footingRound: -1,
    sensed: [],
    ...UNHURT,
  };
}
