import type { BattleEvent, RollEvent } from '../../engine/events.js';
import { PHASES, type BattleState, type FigureId } from '../../engine/state.js';

/** A battle as far as it has been played, such as a `BattleInPlay`. */
export interface Played {
  readonly length: number;
  stateAt(tick: number): BattleState;
  eventsAt(tick: number): readonly BattleEvent[];
}

export interface LogLine {
  tick: number;
  round: number;
  phase: number;
  figure: FigureId | null;
  side: number | null;
  text: string;
  /** Housekeeping, which a reader may skip. */
  minor: boolean;
  /** The rolls that it speaks for. */
  rolls: readonly RollEvent[];
}

export function clockAt(tick: number): { round: number; phase: number } {
  return { round: 1 + Math.floor(tick / PHASES), phase: PHASES - (tick % PHASES) };
}

/** Works something out from a phase once, and gives the same list for as long as its events stand. */
export function perPhase<T>(
  workOut: (played: Played, tick: number) => T[],
): (played: Played, tick: number) => readonly T[] {
  const known = new WeakMap<readonly BattleEvent[], T[]>();
  return (played, tick) => {
    const events = played.eventsAt(tick);
    let found = known.get(events);
    if (!found) known.set(events, (found = workOut(played, tick)));
    return found;
  };
}

/** The narration of one phase. */
export const linesAt = perPhase((played, tick): LogLine[] => {
  const { figures } = played.stateAt(0);
  const lines: LogLine[] = [];
  let rolls: RollEvent[] = [];
  const tell = (figure: FigureId | null, text: string, minor = false): void => {
    const side = figure === null ? null : (figures[figure]?.side ?? null);
    // Dice that a person put in are never passed over.
    const byHand = rolls.some(({ source }) => source !== 'seeded');
    lines.push({ tick, ...clockAt(tick), figure, side, text, minor: minor && !byHand, rolls });
    rolls = [];
  };
  for (const event of played.eventsAt(tick)) {
    if (event.type === 'roll') rolls.push(event);
    if (event.type === 'line') tell(event.figure, event.text, event.minor);
  }
  // A phase that has stopped at a question may have rolls that no line speaks for yet.
  for (const roll of rolls.splice(0)) {
    rolls = [roll];
    tell(roll.figure, `${figures[roll.figure]?.name ?? ''} rolls ${roll.label}: ${roll.result}.`);
  }
  return lines;
});

/** The whole narration, with whatever has been ordered since the last phase. */
export function logOf(played: Played): LogLine[] {
  return Array.from({ length: played.length + 1 }, (_, tick) => linesAt(played, tick)).flat();
}
