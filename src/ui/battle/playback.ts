/** Moves the moment on screen, and fights the battle ahead of it in the time that frames have to spare. */
import { batch, computed, effect, signal } from '@preact/signals';
import { playbackRate } from '../../render/pacing.js';
import { warn } from '../common/notices.js';
import { reducedMotion } from '../common/screen.js';
import { tab } from '../shell/tabs.js';
import { byHand, current, field, live, position, view } from './current-battle.js';

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
const AHEAD = { ticksAtOnce: 6, figuresAtOnce: 2400, millisecondsAFrame: 6 };
const LONGEST_FRAME_SECONDS = 0.25;
/** A step is there to be got through, so it plays faster, and never for long. */
const STEP = { haste: 1.5, longestSeconds: 2.5 };

interface Journey {
  to: number;
  kind: 'play' | 'step';
  /** In ticks a second. */
  leastRate: number;
}

const journey = signal<Journey | null>(null);
export const speed = signal(1);
export const playing = computed(() => journey.value?.kind === 'play');
export const still = computed(() => journey.value === null);

export function jumpTo(tick: number): void {
  const battle = current.peek();
  batch(() => {
    journey.value = null;
    battle.seek(tick);
    position.value = Math.max(0, Math.min(tick, battle.length));
  });
}

/** Shows the phases on the way to a later tick. */
export function glideTo(tick: number): void {
  const ticks = tick - position.peek();
  if (ticks <= 0 || reducedMotion.peek()) return jumpTo(tick);
  journey.value = { to: tick, kind: 'step', leastRate: ticks / STEP.longestSeconds };
}

export function play(): void {
  if (view.peek().state.outcome) jumpTo(0);
  journey.value = { to: Infinity, kind: 'play', leastRate: 0 };
}

/** Stops at the end of the phase on screen. */
export function pause(): void {
  if (playing.peek()) glideTo(Math.ceil(position.peek()));
}

/** Cuts any motion short, so that the screen and the battle agree on the tick in hand. Returns that tick. */
export function land(): number {
  const heading = journey.peek();
  if (heading) jumpTo(heading.kind === 'step' ? heading.to : Math.ceil(position.peek()));
  return position.peek();
}

/** Where the battle itself stands: an open question shows as much of its phase as has been played. */
export function tickInHand(): number {
  const battle = current.peek();
  return battle.question ? battle.length : battle.tick;
}

const unfinished = computed(() => !byHand.value && !live().stateAt(live().length).outcome);
/** An override waits for the user to play on, so that they see what it did. */
const held = computed(() => still.value && live().eventsAt(live().length).length > 0);
const busy = computed(
  () => tab.value === 'battle' && field.value !== null && (!still.value || (unfinished.value && !held.value)),
);

let restUntil = 0;

/** An army's phase overruns the frame, so it then rests as long again, unless the screen is waiting for it. */
function fightAhead(): void {
  const battle = current.peek();
  const start = performance.now();
  const awaited = !still.peek() && battle.length < position.peek() + AHEAD.ticksAtOnce;
  if (start < restUntil && !awaited) return;
  const until = start + AHEAD.millisecondsAFrame;
  const ticks = Math.min(
    AHEAD.ticksAtOnce,
    Math.ceil(AHEAD.figuresAtOnce / battle.stateAt(0).figures.length),
  );
  while (unfinished.peek() && !held.peek() && performance.now() < until)
    battle.playAhead(battle.length + ticks);
  restUntil = 2 * performance.now() - until;
}

function travel(seconds: number): void {
  const heading = journey.peek();
  if (!heading) return;
  const battle = current.peek();
  const usual = playbackRate(battle, position.peek(), view.peek().book.roundSeconds) * speed.peek();
  const rate = heading.kind === 'play' ? usual : Math.max(usual * STEP.haste, heading.leastRate);
  const next = position.peek() + rate * seconds;
  const end = Math.min(heading.to, battle.length);
  if (next >= end && (end === heading.to || !unfinished.peek())) jumpTo(end);
  else position.value = Math.min(next, end);
}

effect(() => {
  // A battle that faulted leaves no frame waiting, so each new one starts afresh.
  if (!current.value || !busy.value) return;
  let last = performance.now();
  const frame = (now: number): void => {
    request = requestAnimationFrame(frame);
    const seconds = Math.max(0, Math.min(LONGEST_FRAME_SECONDS, (now - last) / 1000));
    last = now;
    try {
      batch(() => {
        fightAhead();
        travel(seconds);
      });
    } catch (error) {
      cancelAnimationFrame(request);
      journey.value = null;
      warn('A fault in Tiltyard has stopped this battle.', error);
      reportError(error);
    }
  };
  let request = requestAnimationFrame(frame);
  return () => cancelAnimationFrame(request);
});
