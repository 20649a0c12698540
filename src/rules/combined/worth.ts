import type { Prospect } from '../../engine/rulebook.js';
import { gaitRank, type Gait } from '../../engine/words.js';
import { bashOdds, chanceThrownByBash, type BashOdds, type Charger } from '../aftermath/bash.js';
import { unseatOdds } from '../aftermath/unseating.js';
import { horsemanshipChances, meleeRowOf } from '../dragonquest/horsemanship.js';
import { protOf } from '../dragonquest/sheet.js';
import { meanLoss, SHARES, worth as dragonquestWorth } from '../dragonquest/worth.js';
import { isSetAgainst } from '../riddle-of-steel/privilege.js';
import { buildOf } from './bodies.js';
import type { Options } from './options.js';
import { impaledOn } from './privilege.js';
import { ban } from './restrictions.js';
import type { Combined, Figure, Horse, Person, View } from './sheet.js';
import { dodgeOf, TRAMPLES } from './trample.js';

/** A d10 plus these has about the mean of a hoof's 2d6 × 1.7, and of a second d10. */
const HOOF_ADDS = 6;
const SECOND_D10 = 5;
/** What it is worth to wound a horse on a set point, over the wound: it may stop there, or throw its rider. */
const STOPPING = 2;
/** What is left of a charge's worth when a set point meets it first. */
const PAST_THE_POINT = 0.4;

export function worth(view: View, actor: Person, prospect: Prospect<Combined>): number {
  const { target, gait } = prospect;
  const plain = Math.min(1, worthUnopposed(view, actor, prospect));
  const charges =
    actor.mount !== null && gaitRank(gait) > 1 && prospect.kind !== 'shoot' && prospect.kind !== 'throw';
  return charges && target.kind === 'person' && isSetAgainst(view, target, actor)
    ? PAST_THE_POINT * plain
    : plain;
}

function worthUnopposed(view: View, actor: Person, prospect: Prospect<Combined>): number {
  const { kind, target, gait } = prospect;
  const horse = view.mountOf(actor);
  if (kind === 'unseat')
    return target.kind === 'person' && target.mount !== null && ban(view, actor, kind) === null
      ? unseatWorth(view, actor, target)
      : 0;
  if (kind === 'bash' || (kind === 'trample' && view.options.trample)) {
    if (!horse || gait === 'halt' || ban(view, horse, kind) !== null) return 0;
    return kind === 'bash'
      ? bashWorth(view, actor, horse, target, gait)
      : trampleWorth(view, actor, horse, target);
  }
  const stops = kind === 'strike' && target.kind === 'horse' && impaledOn(view, actor, target) !== null;
  return (stops ? STOPPING : 1) * dragonquestWorth(view, actor, prospect);
}

function unseatWorth(view: View, grappler: Person, rider: Person): number {
  const odds = unseatOdds(view.options, buildOf(grappler), buildOf(rider), view.gaitOf(rider));
  return Math.max(0, odds.unseated * SHARES.unhorsing - odds.grapplerFalls * SHARES.knockdown * 0.25);
}

function trampleWorth(view: View, rider: Person, horse: Horse, target: Figure): number {
  if (target.kind === 'horse') return 0;
  const chances = horsemanshipChances(view, rider, horse, dodgeOf(target)?.value ?? 0);
  const { adds } = TRAMPLES[horse.type].success;
  const prot = protOf(target);
  return (
    (1 - chances.fails) *
    (chances.success * meanLoss(target, adds, prot, false) +
      chances['absolute-success'] * (meanLoss(target, adds + SECOND_D10, prot, false) + SHARES.knockdown))
  );
}

function bashWorth(view: View, rider: Person, horse: Horse, target: Figure, gait: Gait): number {
  const obeyed =
    meleeRowOf(rider, horse).roll === 'none' ? 1 : 1 - horsemanshipChances(view, rider, horse).fails;
  if (target.kind === 'person') {
    const odds = knownBash(view.options, horse, gait, target);
    const floors = target.posture === 'prone' ? 0 : odds.prone * SHARES.knockdown;
    return obeyed * (floors + odds.hoofDamage * meanLoss(target, HOOF_ADDS, protOf(target), false));
  }
  const foe = view.riderOf(target);
  if (!foe) return 0;
  const charger = (mount: Horse, person: Person, pace: Gait): Charger => ({
    strength: buildOf(mount).strength,
    deftness: buildOf(person).deftness,
    gait: pace,
  });
  const [ours, theirs] = [charger(horse, rider, gait), charger(target, foe, target.gait)];
  const edge =
    chanceThrownByBash(view.options, ours, theirs) - chanceThrownByBash(view.options, theirs, ours);
  return obeyed * Math.max(0, edge) * SHARES.unhorsing;
}

const bashes = new WeakMap<Options, Map<number, BashOdds>>();

function knownBash(options: Options, horse: Horse, gait: Gait, victim: Person): BashOdds {
  let known = bashes.get(options);
  if (!known) bashes.set(options, (known = new Map()));
  const build = buildOf(victim);
  const key = ((build.strength * 64 + build.deftness) * 64 + build.mass) * 8 + gaitRank(gait);
  let odds = known.get(key);
  if (!odds) known.set(key, (odds = bashOdds(options, buildOf(horse).strength, gait, build)));
  return odds;
}
