import type { Point } from '../../hex/pixel.js';
import { labelOf } from '../art/label.js';
import { ease, gapBetween, holds } from '../maths.js';
import type { Caption, Timed } from '../motion/reel.js';
import { beatsSince, type Scene } from '../scene.js';
import type { Labeller } from './labeller.js';

const CAPTION_BEATS = 2;
/** The blow is seen before it is told. */
const DELAY_BEATS = 0.15;
/** One caption is allowed for so many CSS pixels of screen. */
const ROOM_EACH = 70_000;
const MOST_CAPTIONS = 7;
const ARMS_LENGTH = 3;

/** A caption stays where the thing happened, since words on a galloping horse cannot be read. */
export function drawCaptions(scene: Scene, labeller: Labeller): void {
  const { reel, poses, view, zoom } = scene;
  const pixels = (view.right - view.left) * (view.bottom - view.top) * zoom ** 2;
  const inView = reel
    .around(reel.captions, scene.time, CAPTION_BEATS, 0)
    .filter(({ value }) => holds(view, value.at));
  // Oldest first, so that a new caption does not push aside one that is being read.
  for (const caption of weightiest(inView, Math.min(MOST_CAPTIONS, 1 + Math.round(pixels / ROOM_EACH)))) {
    const { figure, words, at } = caption.value;
    const text = words.join(', ');
    const age = beatsSince(scene, caption.time);
    const alpha = Math.max(ease((age - DELAY_BEATS) / 0.12), scene.rest) * ease((CAPTION_BEATS - age) / 0.3);
    const label = labelOf(text.charAt(0).toUpperCase() + text.slice(1), poses[figure]?.figure.side);
    labeller.put(label, at, alpha, foeIsAbove(scene, caption, at) ? -1 : 1);
  }
}

/** In a press there is no room for every miss, so falls and deaths are told first. */
function weightiest(captions: Timed<Caption>[], room: number): Timed<Caption>[] {
  const kept = captions.toSorted((a, b) => Number(a.value.grave) - Number(b.value.grave)).slice(-room);
  return captions.filter((caption) => kept.includes(caption));
}

function foeIsAbove({ reel }: Scene, { time, value }: Timed<Caption>, at: Point): boolean {
  return reel.around(reel.attacks, time, 0.1, 0).some(({ value: { figure, target } }) => {
    const foe = figure === value.figure ? target : target === value.figure ? figure : null;
    const place = foe === null ? undefined : reel.placeOf(foe, time);
    return place !== undefined && place.y < at.y - 0.3 && gapBetween(place, at) < ARMS_LENGTH;
  });
}
