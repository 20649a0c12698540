/** The book says nothing of bad ground, fences or collisions. These rulings are all Ride tests. */
import type { Battle } from '../../engine/battle.js';
import { knockDown, pullUp, stepAside } from '../../engine/effects.js';
import type { Hazard } from '../../engine/rulebook.js';
import { isActive, type Figure, type Horse, type Person } from '../../engine/state.js';
import type { BattleView } from '../../engine/view.js';
import { gaitRank, type Gait } from '../../engine/words.js';
import { isSuccess, type Degree } from './degrees.js';
import { throwRider } from './falls.js';
import type { Blackbirds } from './sheet.js';
import { modifier, passes, rideTest, roll, type SkillTest } from './skill-test.js';
import { trample } from './trample.js';

/** The difficulty at each gait that needs a test. */
const HAZARDS: Record<Hazard, { name: string } & Partial<Record<Gait, number>>> = {
  treacherous: { name: 'Treacherous ground', trot: 30, canter: 20, gallop: 0 },
  'too-fast': { name: 'Slow ground', canter: 10, gallop: -10 },
  jump: { name: 'A fence', trot: 20, canter: 20, gallop: 10 },
  refusal: { name: 'A dead stop', canter: 10, gallop: 0 },
  'tight-turn': { name: 'A tight turn' },
};

function testFor(rider: Person<Blackbirds> | null, kind: Hazard, gait: Gait): SkillTest | null {
  const { name, [gait]: difficulty } = HAZARDS[kind];
  if (!rider || difficulty === undefined) return null;
  return rideTest(rider, [modifier(`${name} at a ${gait}`, difficulty, 'hazards', true)]);
}

export function risk(
  view: BattleView<Blackbirds>,
  horse: Horse<Blackbirds>,
  kind: Hazard,
  gait: Gait,
): number {
  const test = testFor(view.riderOf(horse), kind, gait);
  return test ? 1 - test.chance / 100 : 0;
}

function mishapOf(degree: Degree): 'success' | 'failure' | 'critical-failure' {
  return isSuccess(degree) ? 'success' : degree === 'failure' ? degree : 'critical-failure';
}

/** Failure stops the horse. A Critical Failure throws the rider too, and on bad ground brings the horse down. */
export function hazard(battle: Battle<Blackbirds>, horse: Horse<Blackbirds>, kind: Hazard): boolean {
  if (kind === 'refusal') return sitsTheStop(battle, horse);
  const rider = battle.riderOf(horse);
  const test = testFor(rider, kind, horse.gait);
  if (!rider || !test) return true;
  const mishap = roll(battle, rider, test, mishapOf);
  const ground = battle.ground.terrainAt(horse.at);
  const tell = (jumping: string, going: string, extra: { caption?: string; minor?: boolean }): void =>
    battle.say(horse, () => `${horse.name} ${kind === 'jump' ? jumping : going}.`, extra);
  if (mishap === 'success') {
    tell(
      'clears the fence',
      `keeps its footing in the ${ground}`,
      kind === 'jump' ? { caption: 'jumps' } : { minor: true },
    );
  } else if (mishap === 'failure') {
    tell('refuses the fence', `flounders to a stop in the ${ground}`, {
      caption: kind === 'jump' ? 'refuses' : 'flounders',
    });
  } else {
    tell(
      `refuses the fence and throws ${rider.name}`,
      `comes down in the ${ground} and throws ${rider.name}`,
      { caption: 'thrown' },
    );
    throwRider(battle, rider);
    if (kind !== 'jump') knockDown(battle, horse);
  }
  return mishap === 'success';
}

function sitsTheStop(battle: Battle<Blackbirds>, horse: Horse<Blackbirds>): boolean {
  const rider = battle.riderOf(horse);
  const test = testFor(rider, 'refusal', horse.gait);
  if (!rider || !test) return true;
  if (passes(battle, rider, test)) {
    battle.say(rider, () => `${rider.name} keeps a firm seat.`, { minor: true });
    return true;
  }
  battle.say(rider, () => `${rider.name} is flung from the saddle.`, { caption: 'thrown' });
  throwRider(battle, rider);
  return false;
}

/** Only an ordered trample does harm. Whoever is still standing then gives way to a trot or faster, and two horses both stop dead. */
export function collide(
  battle: Battle<Blackbirds>,
  horse: Horse<Blackbirds>,
  other: Figure<Blackbirds>,
  intent: 'bash' | 'trample' | null,
): void {
  if (other.kind === 'horse') {
    battle.say(horse, () => `${horse.name} runs into ${other.name}, and both stop dead.`, {
      caption: 'crash',
    });
    for (const each of [horse, other]) {
      sitsTheStop(battle, each);
      pullUp(battle, each);
    }
    return;
  }
  const rider = battle.riderOf(horse);
  if (intent && rider) trample(battle, horse, [rider, other]);
  if (!isActive(other) || other.posture === 'prone' || gaitRank(horse.gait) <= 1) return;
  const gaveWay = stepAside(battle, other, horse.facing);
  battle.say(
    other,
    () =>
      `${other.name} ${gaveWay ? 'scrambles out of the way of' : 'has nowhere to go, and stops'} ${horse.name}.`,
    {
      minor: intent !== null,
    },
  );
}
