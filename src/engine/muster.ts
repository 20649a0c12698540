import { stream } from '../dice/stream.js';
import { HOLD, type Order } from './orders.js';
import type { Rulebook } from './rulebook.js';
import type { MountSetup, Setup, UnitSetup } from './setup.js';
import {
  PHASES,
  type BattleState,
  type BookTypes,
  type Figure,
  type Horse,
  type Kit,
  type Person,
  type Stride,
  type Summary,
} from './state.js';
import { isBow, slowerOf, type Gait, type Weapon } from './words.js';

const ARROWS = 24;
const JAVELINS = 3;
// A unit that starts on the move has been going long enough to turn or change gait at once.
const LONG_ENOUGH = 48;
const UNHURT: Summary = { vitality: 'able', condition: 1, tags: [] };

export function lotFor(seed: string, round: number): number {
  return Math.floor(stream(seed, `lot ${round}`)() * 2 ** 30);
}

/** The state before the first phase. Figures are numbered in the set-up's order, each mount straight after its rider. */
export function muster<B extends BookTypes>(setup: Setup, book: Rulebook<B>): BattleState<B> {
  const figures: Figure<B>[] = [];
  setup.sides.forEach(({ units }, side) => {
    for (const unit of units) {
      const id = figures.length;
      figures.push(newPerson<B>(id, side, unit, book.personSheet(unit, setup.options)));
      if (unit.mount)
        figures.push(newHorse<B>(id + 1, side, unit, unit.mount, book.horseSheet(unit.mount, setup.options)));
    }
  });
  for (const figure of figures) figure.summary = book.summarise(figure);
  return {
    round: 1,
    phase: PHASES,
    lot: lotFor(setup.seed, 1),
    figures,
    tally: { charges: 0, bashes: 0, shots: 0, falls: 0 },
    progress: { round: 0, gap: null },
    outcome: null,
  };
}

function newStride(gait: Gait): Stride {
  const straight = gait === 'halt' ? 0 : LONG_ENOUGH;
  return {
    straight,
    drifted: false,
    gaitSince: -LONG_ENOUGH,
    moved: 0,
    movedLastRound: 0,
    fastest: 'halt',
    footingChecked: false,
  };
}

function newKit(weapons: readonly Weapon[]): Kit {
  const [held = null, ...stowed] = weapons.flatMap((weapon) =>
    new Array<Weapon>(weapon === 'javelin' ? JAVELINS : 1).fill(weapon),
  );
  const arrows = weapons.some(isBow) ? ARROWS : 0;
  return { held, stowed, dropped: [], arrows, toLoad: 0, aimedAt: null, bracedSince: null, evading: false };
}

function newPerson<B extends BookTypes>(
  id: number,
  side: number,
  unit: UnitSetup,
  sheet: B['person'],
): Person<B> {
  const gait = unit.mount ? 'halt' : slowerOf(unit.gait, 'trot');
  const order: Order = unit.gait === 'halt' ? HOLD : { ...HOLD, gait: unit.gait, course: { kind: 'onward' } };
  return {
    kind: 'person',
    id,
    name: unit.name,
    side,
    at: unit.mount ? null : unit.at,
    facing: unit.facing,
    gait,
    posture: 'standing',
    left: null,
    summary: UNHURT,
    stride: newStride(gait),
    lastHarm: null,
    shotAtRound: 0,
    skill: unit.skill,
    riding: unit.riding,
    armour: unit.armour,
    shield: unit.shield,
    tactic: unit.tactic,
    mount: unit.mount ? id + 1 : null,
    kit: newKit(unit.weapons),
    order,
    plot: null,
    alert: false,
    holdingBlow: false,
    sheet,
  };
}

function newHorse<B extends BookTypes>(
  id: number,
  side: number,
  unit: UnitSetup,
  mount: MountSetup,
  sheet: B['horse'],
): Horse<B> {
  return {
    kind: 'horse',
    id,
    name: mount.name,
    side,
    at: unit.at,
    facing: unit.facing,
    gait: unit.gait,
    posture: 'standing',
    left: null,
    summary: UNHURT,
    stride: newStride(unit.gait),
    lastHarm: null,
    shotAtRound: 0,
    type: mount.type,
    training: mount.training,
    saddle: mount.saddle,
    stirrups: mount.stirrups,
    rider: id - 1,
    bolting: null,
    sheet,
  };
}
