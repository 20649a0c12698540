import { ROW_HEIGHT } from '../../hex/pixel.js';
import type { Stage } from '../field-view.js';
import { boundsOf, widened, type Bounds } from '../maths.js';
import { INFLUENCE } from './patch.js';

const EVERYWHERE: Bounds = { left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity };

function waysOut({ setup }: Stage): string {
  return setup.sides.map(({ goal }, side) => (goal === 'defeat' ? '' : `${side}${goal.escape}`)).join('');
}

function sameSize({ ground: a }: Stage, { ground: b }: Stage): boolean {
  return a.width === b.width && a.height === b.height;
}

/** The part of the map that looks different in `next`, if any does. */
export function changedArea(last: Stage, next: Stage): Bounds | null {
  if (!sameSize(last, next) || waysOut(last) !== waysOut(next)) return EVERYWHERE;
  const { width, height, cells } = next.ground;
  const lastCells = last.ground.cells;
  const changed = boundsOf(
    (function* () {
      for (let index = 0; index < cells.length; index++)
        if (cells[index] !== lastCells[index]) yield { x: index % width, y: Math.floor(index / width) };
    })(),
  );
  if (changed.left === Infinity) return null;
  // What touches the field's edge runs on beyond it.
  return widened(
    {
      left: changed.left === 0 ? -Infinity : changed.left,
      top: changed.top === 0 ? -Infinity : changed.top * ROW_HEIGHT,
      right: changed.right === width - 1 ? Infinity : changed.right,
      bottom: changed.bottom === height - 1 ? Infinity : changed.bottom * ROW_HEIGHT,
    },
    INFLUENCE + 1,
  );
}
