/** What the tool in hand does on the map, whether it is worked by pointer or by keys. */
import { batch } from '@preact/signals';
import type { FigureId } from '../../../engine/state.js';
import { toOffset, type Hex } from '../../../hex/hex.js';
import { draft, edit, select, withFixedSize, type Change } from '../model/draft.js';
import { mustered, owners, preview } from '../model/mustered.js';
import { add, partAt, pieceOn, roomIn, type Piece } from '../model/pieces.js';
import { paint, type Brush } from '../model/strokes.js';
import { panel, placingSide, refusal, tool } from '../model/tools.js';

export interface Spot {
  hex: Hex;
  figure?: FigureId | null;
}

/** A change that is shown as it goes, and made only at its end. */
export interface Gesture {
  move(spot: Spot): void;
  end(): void;
  cancel(): void;
}

/** Starts a stroke, or picks up the piece there. Null if there is nothing to drag. */
export function grab(spot: Spot): Gesture | null {
  const held = tool.peek();
  if (held.kind === 'paint') return stroke(held, spot.hex);
  const piece = pieceAt(spot);
  return piece ? carry(piece, spot.hex) : null;
}

/** A press where there was nothing to drag. */
export function tap({ hex }: Spot): void {
  const held = tool.peek();
  if (held.kind !== 'place' || !mustered.peek().ground.contains(hex)) return select(null);
  const { list, part } = held.preset;
  refusal.value = edit((scenario) => add(scenario, list, placingSide.peek(), { ...part, at: toOffset(hex) }));
  showForces();
}

export function pieceAt({ hex, figure }: Spot): Piece | undefined {
  return pieceOn(draft.peek(), toOffset(hex)) ?? owners.peek()[figure ?? -1];
}

function stroke(brush: Brush, from: Hex): Gesture {
  const path: Hex[] = [];
  const painting = gesture(
    (hex) => path.push(hex),
    (scenario) => void paint(scenario, brush, path),
  );
  painting.move({ hex: from });
  return painting;
}

function carry(piece: Piece, from: Hex): Gesture | null {
  const part = partAt(draft.peek(), piece);
  if (!part) return null;
  select(piece);
  showForces();
  const hasRoom = roomIn(draft.peek(), piece);
  const [startColumn, startRow] = toOffset(from);
  let { at } = part;
  return gesture(
    (hex) => {
      const [column, row] = toOffset(hex);
      const wanted = [part.at[0] + column - startColumn, part.at[1] + row - startRow] as const;
      if (hasRoom({ ...part, at: wanted })) at = wanted;
    },
    (scenario) => void Object.assign(partAt(scenario, piece) ?? {}, { at }),
  );
}

function gesture(reach: (hex: Hex) => void, change: Change): Gesture {
  return {
    move({ hex }) {
      reach(hex);
      const scenario = withFixedSize(draft.peek());
      change(scenario);
      preview.value = scenario;
    },
    end() {
      batch(() => {
        if (preview.peek()) refusal.value = edit(change);
        preview.value = null;
      });
    },
    cancel: () => void (preview.value = null),
  };
}

/** Whoever has the YAML open is watching it change, and keeps it. */
function showForces(): void {
  if (panel.peek() !== 'yaml') panel.value = 'forces';
}
