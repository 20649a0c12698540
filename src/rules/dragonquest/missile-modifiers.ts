import { isBow, type Gait, type Weapon } from '../../engine/words.js';
import { againstDefence, arcOf, isWithdrawing } from './defence.js';
import { rangedRow, type Row } from './saddle-tables.js';
import type { Figure, Horse, Person, View } from './sheet.js';
import { ruled, term, type Terms } from './terms.js';
import { ARMS } from './weapons.js';
import { skillWith } from './wielding.js';

const RULE = 'dragonquest/missiles';
const MOUNTED = 'dragonquest/mounted-missiles';
const MOVEMENT = 'dragonquest/movement';
const ARCS = { front: 0, flank: 10, rear: 20 };

type ByGait = Record<Gait, readonly [label: string, value: number]>;

const TARGET_GAIT: ByGait = {
  halt: ['Target stationary', 10],
  walk: ['Target walking', 0],
  trot: ['Target running', -10],
  canter: ['Target sprinting', -20],
  gallop: ['Target fast sprinting', -30],
};

const MOUNT_GAIT: ByGait = {
  halt: ['On a standing mount', 0],
  walk: ['On a walking mount', 0],
  trot: ['On a running mount', -10],
  canter: ['On a sprinting mount', -30],
  gallop: ['On a fast sprinting mount', -60],
};

export function targetMovement(gait: Gait, mounted: boolean, dodging: boolean, terms: Terms): number {
  const line = TARGET_GAIT[gait];
  return (
    term(terms, line[0], line[1], MOVEMENT) +
    term(terms, 'Target on a moving mount', mounted && gait !== 'halt' ? -10 : 0, MOVEMENT) +
    term(terms, 'Target dodging', dodging ? -20 : 0, MOVEMENT)
  );
}

export function fromTheSaddle(row: Row, gait: Gait, backwards: boolean, terms: Terms): number {
  const line = MOUNT_GAIT[gait];
  return (
    (row.ruling ? ruled : term)(terms, 'Horsemanship and Combat Level', row.strike, MOUNTED) +
    term(terms, line[0], line[1], MOVEMENT) +
    term(terms, 'Shooting backwards', backwards ? -10 : 0, MOVEMENT)
  );
}

function rangeModifier(weapon: Weapon, hexes: number, terms: Terms): number {
  const steps = isBow(weapon) ? Math.ceil(Math.max(0, hexes - 5) / 5) : hexes;
  return term(terms, 'Range', -3 * steps, RULE);
}

/** Rider or horse has been shot at, this pulse or last. */
function isUnderFire(view: View, rider: Person, horse: Horse): boolean {
  const last = Math.max(rider.shotAtRound, horse.shotAtRound);
  return last > 0 && view.state.round - last <= 1;
}

export function rangedRowOf(view: View, rider: Person, horse: Horse, gait: Gait): Row {
  return rangedRow(
    rider.sheet.horsemanship,
    horse.training,
    gait !== 'halt',
    isUnderFire(view, rider, horse),
  );
}

export interface Shot {
  weapon: Weapon;
  hexes: number;
  gait: Gait;
  /** Null on foot. */
  row: Row | null;
  backwards: boolean;
}

/** All that is added to a missile's base chance, haste and aim apart. */
export function missileModifier(
  view: View,
  shooter: Person,
  target: Figure,
  shot: Shot,
  terms: Terms,
): number {
  const gait = view.gaitOf(target);
  const isRider = target.kind === 'person' && target.mount !== null;
  const { stunned } = target.sheet;
  const dodging = target.kind === 'person' && target.kit.evading && !stunned;
  const arc = arcOf(view, target, shooter);
  // The worked example gives the pursuers nothing for shooting at a moving rider's back.
  const ridingAway = arc === 'rear' && gait !== 'halt' && view.moverOf(target).kind === 'horse';
  return (
    skillWith(shooter, ARMS[shot.weapon], terms) +
    (shot.row ? fromTheSaddle(shot.row, shot.gait, shot.backwards, terms) : 0) +
    targetMovement(gait, isRider, dodging, terms) +
    rangeModifier(shot.weapon, shot.hexes, terms) +
    term(terms, arc === 'flank' ? 'From the flank' : 'From the rear', ridingAway ? 0 : ARCS[arc], RULE) +
    term(terms, 'Target stunned', stunned ? 10 : 0, RULE) +
    term(terms, 'Target prone', target.posture === 'prone' ? -10 : 0, RULE) +
    term(terms, 'Target withdrawing', isWithdrawing(view, target) ? -20 : 0, RULE) +
    term(terms, 'Target in cover', view.ground.givesCover(view.hexOf(target)) ? -20 : 0, RULE) +
    againstDefence(view, target, shooter, arc, terms)
  );
}
