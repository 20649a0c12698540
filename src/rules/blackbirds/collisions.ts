import { pullUp, stepAside } from '../../engine/effects.js';
import { isActive } from '../../engine/state.js';
import { gaitRank } from '../../engine/words.js';
import { sitsTheStop } from './hazards.js';
import type { Fight, Figure, Horse } from './sheet.js';
import { trample } from './trample.js';

/** Only an ordered trample does harm. Whoever is still standing then gives way to a trot or faster, and two horses both stop dead. */
export function collide(battle: Fight, horse: Horse, other: Figure, intent: 'bash' | 'trample' | null): void {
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
