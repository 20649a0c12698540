import type { BattleEvent } from '../../engine/events.js';
import type { FigureId } from '../../engine/state.js';
import type { Point } from '../../hex/pixel.js';
import type { Timed } from '../maths.js';

export interface Caption {
  figure: FigureId;
  words: string[];
  at: Point;
  /** Whether the figure fell, or was put out of the fight, in that phase. */
  grave: boolean;
}

const MOST_WORDS = 2;

export function fallenIn(events: readonly BattleEvent[]): Set<FigureId> {
  return new Set(
    events.flatMap((event) => {
      const fell =
        (event.type === 'posture' && event.posture === 'prone') ||
        (event.type === 'sheet' && event.summary.vitality !== 'able');
      return fell ? event.figure : [];
    }),
  );
}

/** What befalls one figure in one instant is told in one breath, by its last words. */
export function addCaption(captions: Timed<Caption>[], time: number, caption: Caption): void {
  const sameInstant = captions.slice(captions.findLastIndex((other) => other.time < time) + 1);
  const told = sameInstant.find(({ value }) => value.figure === caption.figure)?.value;
  if (told) told.words = [...new Set([...told.words, ...caption.words])].slice(-MOST_WORDS);
  else captions.push({ time, value: caption });
}
