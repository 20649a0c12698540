/** Aftermath!'s exact odds, remembered, since commanders ask for the same few over and over. */
import { gaitRank, type Gait } from '../../engine/words.js';
import { bashOdds, chanceThrownByBash, type BashOdds } from '../aftermath/bash.js';
import { HORSE } from '../aftermath/horses.js';
import { unseatOdds, type UnseatOdds } from '../aftermath/unseating.js';
import { agOf } from '../dragonquest/sheet.js';
import { remember } from '../remember.js';
import { buildOf, massFor } from './bodies.js';
import type { Options } from './options.js';
import type { Person } from './sheet.js';

interface Known {
  bashes: Map<number, BashOdds>;
  throws: Map<number, number>;
  unseats: Map<number, UnseatOdds>;
}

/** Each number of a build, and each gait, is one digit of a key in this base. */
const BASE = 32;
const byOptions = new WeakMap<Options, Known>();

function knownUnder(options: Options): Known {
  return (
    byOptions.get(options) ??
    remember(byOptions, options, { bashes: new Map(), throws: new Map(), unseats: new Map() })
  );
}

function keyOf(person: Person): number {
  return (person.sheet.ps * BASE + agOf(person)) * BASE + massFor(person.sheet.prot);
}

export function knownBash(options: Options, gait: Gait, victim: Person): BashOdds {
  const { bashes } = knownUnder(options);
  const key = keyOf(victim) * BASE + gaitRank(gait);
  return bashes.get(key) ?? remember(bashes, key, bashOdds(options, HORSE.str, gait, buildOf(victim)));
}

/** The chance that a horse at `gait` throws the rider of one at `ridersGait`. */
export function knownThrow(options: Options, gait: Gait, rider: Person, ridersGait: Gait): number {
  const { throws } = knownUnder(options);
  const key = (agOf(rider) * BASE + gaitRank(gait)) * BASE + gaitRank(ridersGait);
  return throws.get(key) ?? remember(throws, key, chanceThrown(options, gait, rider, ridersGait));
}

function chanceThrown(options: Options, gait: Gait, rider: Person, ridersGait: Gait): number {
  const theirs = { strength: HORSE.str, deftness: agOf(rider), gait: ridersGait };
  return chanceThrownByBash(options, { ...theirs, gait }, theirs);
}

export function knownUnseat(options: Options, grappler: Person, rider: Person, gait: Gait): UnseatOdds {
  const { unseats } = knownUnder(options);
  const key = (keyOf(grappler) * BASE * BASE * BASE + keyOf(rider)) * BASE + gaitRank(gait);
  return (
    unseats.get(key) ?? remember(unseats, key, unseatOdds(options, buildOf(grappler), buildOf(rider), gait))
  );
}
