/** Small pictures of what a tool lays down, in the field's own art. */
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Terrain } from '../../engine/words.js';
import { thumbnail } from '../../render/thumbnail.js';
import type { Scenario } from '../../scenario/schema.js';
import { draft } from './model/draft.js';
import { musterOf } from './model/mustered.js';
import { add } from './model/pieces.js';
import type { Preset } from './model/presets.js';

/** Only the middle of the picture is shown, so that no edge of its field is. */
const SIZE = { width: 150, height: 130 };

export function PresetSwatch({ preset, side }: { preset: Preset; side: number }): JSX.Element {
  return useSwatch([preset, side], () => {
    const scenario = {
      field: { width: 9, height: 9 },
      sides: Array.from({ length: side + 1 }, () => ({ units: [] })),
    };
    add(scenario, preset.list, side, { ...preset.part, at: [4, 4], facing: 'east' });
    return scenario;
  });
}

export function TerrainSwatch({ terrain }: { terrain: Terrain }): JSX.Element {
  return useSwatch([terrain], () => {
    const isThin = terrain === 'road' || terrain === 'fence' || terrain === 'wall';
    const shape = isThin
      ? { line: [[0, 4] as const, [8, 4] as const] }
      : { circle: { at: [4, 4] as const, radius: 9 } };
    return { field: { width: 9, height: 9, features: [{ terrain, ...shape }] }, sides: [] };
  });
}

function useSwatch(inputs: unknown[], scenarioOf: () => Scenario): JSX.Element {
  const frame = useRef<HTMLSpanElement>(null);
  useEffect(() => {
    // One at a time, so that the palette answers while its pictures are drawn.
    const timer = setTimeout(() => {
      const { setup, ground, state } = musterOf({ ...scenarioOf(), rules: draft.peek().rules });
      frame.current?.replaceChildren(thumbnail(setup, ground, state, SIZE.width, SIZE.height));
    });
    return () => clearTimeout(timer);
  }, inputs);
  return <span ref={frame} class="swatch" aria-hidden="true" />;
}
