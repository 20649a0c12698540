/** How fast a battle should play. Needs no PixiJS. */
import type { AttackEvent, BattleEvent } from '../engine/events.js';
import type { Film } from './film.js';
import { ease, mix } from './maths.js';
import { remember } from './remember.js';

const HURRY = 2.6;
const HURRY_WHEN_STILL = 7;
// Beats for which a blow holds the pace down, before and after it lands, and then to let go of it.
const LEAD = 0.7;
const LINGER = 0.9;
const RELEASE = 1.2;
/** The share of the usual pace at the instant that a charge strikes home, and the beats either side that it slows. */
const SLOW_MOTION = { pace: 0.4, beats: 0.55 };
/** With more figures than this, charges land too often for each to be dwelt on. */
const SKIRMISH = 40;

/**
 * The ticks that pass in a second of watching a fight at close quarters. Effects are timed in these beats.
 * Short rounds play in slow motion and long ones are hastened, as blows come about once a round in any book.
 */
export function beatOf(roundSeconds: number): number {
  return 6.6 / roundSeconds ** 0.6;
}

interface Interest {
  /** 1 for a blow or a fall, less for a shot or a caption. */
  drama: number;
  moves: boolean;
  /** When in the phase, from 0 to 1, each charge struck home. */
  shocks: number[];
}

const interests = new WeakMap<readonly BattleEvent[], Interest>();

function dramaOf(event: BattleEvent): number {
  if (event.type === 'attack') return event.kind === 'shoot' || event.kind === 'throw' ? 0.7 : 1;
  if (event.type === 'dismount') return event.fell ? 1 : 0;
  return event.type === 'line' && event.caption ? 0.45 : 0;
}

function shocksIn(events: readonly BattleEvent[]): number[] {
  let time = 0;
  return events.flatMap((event) => {
    if (event.type === 'step') time = event.time;
    return event.type === 'attack' && event.result === 'hit' && isShock(event) ? time : [];
  });
}

/** Whether an attack has a horse's weight behind it. */
export function isShock({ charge, kind }: AttackEvent): boolean {
  return charge || kind === 'bash' || kind === 'trample';
}

function interestOf(events: readonly BattleEvent[]): Interest {
  return remember(interests, events, () => ({
    drama: events.reduce((most, event) => Math.max(most, dramaOf(event)), 0),
    moves: events.some((event) => event.type === 'step'),
    shocks: shocksIn(events),
  }));
}

/** Ticks a second at normal speed: hurrying through an empty approach, and slowing smoothly for each blow. */
export function playbackRate(film: Film, position: number, roundSeconds: number): number {
  const beat = beatOf(roundSeconds);
  const span = Math.ceil((LINGER + RELEASE) * beat) + 1;
  const now = Math.floor(position);
  let drama = 0;
  let motion = 0;
  let shock = 0;
  for (let tick = Math.max(0, now - span); tick <= Math.min(film.length - 1, now + span); tick++) {
    const interest = interestOf(film.eventsAt(tick));
    const beatsOff = Math.max((tick - position) / beat - LEAD, (position - tick - 1) / beat - LINGER);
    const nearness = 1 - ease(beatsOff / RELEASE);
    drama = Math.max(drama, interest.drama * nearness);
    if (interest.moves) motion = Math.max(motion, nearness);
    for (const time of interest.shocks)
      shock = Math.max(shock, 1 - ease(Math.abs(position - tick - time) / beat / SLOW_MOTION.beats));
  }
  const slowed = film.stateAt(0).figures.length > SKIRMISH ? 1 : mix(1, SLOW_MOTION.pace, shock);
  return slowed * beat * mix(HURRY_WHEN_STILL, HURRY, Math.max(motion, drama)) ** (1 - drama);
}
