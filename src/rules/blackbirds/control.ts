/** Controlling a mount that is hurt or frightened. */
import type { Battle } from '../../engine/battle.js';
import { awayFrom, bolt, pullUp } from '../../engine/effects.js';
import type { Modifier } from '../../engine/rolls.js';
import type { Horse, Person } from '../../engine/state.js';
import { fromOffset, type Hex } from '../../hex/hex.js';
import { throwRider } from './falls.js';
import type { Blackbirds } from './sheet.js';
import { howBadly, modifier, passes, ranksIn, roll, skillTest, type SkillTest } from './skill-test.js';
import { OBVIOUS_WITHIN, SENSED_WITHIN, spooking } from './spooking.js';

export function handleAnimal(
  rider: Person<Blackbirds>,
  label: string,
  difficulty: readonly Modifier[] = [],
): SkillTest {
  const { fellowship, handleAnimalRanks } = rider.sheet;
  return skillTest(rider, label, fellowship, [ranksIn('Handle Animal', handleAnimalRanks)], difficulty);
}

/** The Handle Animal test. `start` says what the horse does, such as "screams with pain". A loose one just flees. */
export function control(
  battle: Battle<Blackbirds>,
  horse: Horse<Blackbirds>,
  source: Hex,
  start: string,
): void {
  if (horse.bolting !== null) return;
  const flee = (): void => bolt(battle, horse, awayFrom(battle, horse, source));
  const tell = (outcome: string, caption: string): void =>
    battle.say(horse, () => `${horse.name} ${start}${outcome}.`, { caption });
  const rider = battle.riderOf(horse);
  if (!rider) {
    tell(' and bolts', 'bolts');
    return flee();
  }
  const training = modifier(
    `Horse's training ${horse.training}`,
    10 * (horse.training - 1),
    'training',
    true,
  );
  const test = handleAnimal(rider, 'Handle Animal', battle.options['training-steadies'] ? [training] : []);
  const outcome = spooking(roll(battle, rider, test, howBadly));
  if (outcome.kind === 'steady') return tell(`, but ${rider.name} keeps control`, 'held');
  if (outcome.kind === 'balks') {
    battle.amend(horse, { balksNext: true });
    battle.alert(horse);
    return tell(' and balks: it will not move next Turn', 'balks');
  }
  tell(`, bucks ${rider.name} off and flees`, 'bucks');
  flee();
  throwRider(battle, rider, outcome.fall);
}

/** As one Turn gives way to the next. */
export function restHorse(battle: Battle<Blackbirds>, horse: Horse<Blackbirds>): void {
  const { balking, balksNext, dodged } = horse.sheet;
  if (balking || balksNext || dodged)
    battle.amend(horse, { balking: balksNext, balksNext: false, dodged: false });
  if (!balksNext || horse.bolting !== null) return;
  pullUp(battle, horse);
  battle.say(horse, () => `${horse.name} plants its feet and will not be moved.`, { minor: true });
}

/** Sensitive Soul. */
export function sense(
  battle: Battle<Blackbirds>,
  horse: Horse<Blackbirds>,
  index: number,
  distance: number,
): void {
  const source = battle.setup.field.disturbances[index];
  if (!source || distance > SENSED_WITHIN || horse.bolting !== null) return;
  if (!horse.sheet.scented.includes(index)) {
    battle.amend(horse, { scented: [...horse.sheet.scented, index] });
    scent(battle, horse);
  }
  if (distance > OBVIOUS_WITHIN || horse.sheet.faced.includes(index)) return;
  const at = fromOffset(source.at);
  if (!battle.ground.inSight(horse.at, at)) return;
  battle.amend(horse, { faced: [...horse.sheet.faced, index] });
  control(battle, horse, at, `rears at the sight of ${source.name}`);
}

/** A rider who notices learns only that the horse is troubled, and may change their order. */
function scent(battle: Battle<Blackbirds>, horse: Horse<Blackbirds>): void {
  const rider = battle.riderOf(horse);
  if (!rider) return;
  if (!passes(battle, horse, skillTest(horse, 'Awareness', horse.sheet.awareness)))
    return battle.say(horse, () => `${horse.name} senses nothing amiss.`, { minor: true });
  const noticed = passes(battle, rider, handleAnimal(rider, 'Handle Animal to notice'));
  if (noticed) battle.alert(rider);
  battle.say(
    horse,
    () =>
      `${horse.name} lays back its ears, ${noticed ? `and ${rider.name} sees that something troubles it` : `but ${rider.name} does not notice`}.`,
    { caption: 'uneasy' },
  );
}
