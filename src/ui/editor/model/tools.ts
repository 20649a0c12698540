/** What a click on the map does, and what the hint line says about it. */
import { computed, signal } from '@preact/signals';
import type { Terrain } from '../../../engine/words.js';
import { sideName } from '../../../scenario/defaults.js';
import { draft, selection } from './draft.js';
import { LANCER, type Preset } from './presets.js';
import type { Brush } from './strokes.js';

export type Tool = { kind: 'select' } | { kind: 'place'; preset: Preset } | ({ kind: 'paint' } & Brush);

export const SELECT: Tool = { kind: 'select' };
export const tool = signal<Tool>({ kind: 'place', preset: LANCER });

export const TERRAIN_NOTES: Record<Terrain, string> = {
  grass: 'Open ground, which rubs out the rest.',
  road: 'Open ground.',
  mud: 'Treacherous to a horse at speed.',
  water: 'Treacherous, and a trot at most.',
  woods: 'Cover, and a trot at most.',
  fence: 'Jumped or climbed.',
  wall: 'Blocks movement and sight.',
};

const USUAL_RADIUS: Record<Terrain, number> = {
  grass: 2,
  road: 0,
  mud: 2,
  water: 2,
  woods: 2,
  fence: 0,
  wall: 0,
};

export function brushFor(terrain: Terrain): Tool {
  const shape = terrain === 'fence' || terrain === 'wall' ? 'line' : 'brush';
  return { kind: 'paint', terrain, shape, radius: USUAL_RADIUS[terrain] };
}

export const chosenSide = signal(0);
/** The side that new units join. */
export const placingSide = computed(() => Math.min(chosenSide.value, draft.value.sides.length - 1));

export const PANELS = { forces: 'Forces', battle: 'Field and rules', yaml: 'YAML' } as const;
export const panel = signal<keyof typeof PANELS>('forces');

/** Why the last thing tried was refused. It stands in for the hint until something else happens. */
export const refusal = signal<string | null>(null);

export const hint = computed((): string => {
  const { value: held } = tool;
  if (held.kind === 'paint') return `Drag to paint ${held.terrain}. ${TERRAIN_NOTES[held.terrain]}`;
  if (held.kind === 'select')
    return selection.value
      ? 'Drag it to move it, or change it under Forces.'
      : 'Pick a unit to change it, or drag it to move it.';
  const { list, part } = held.preset;
  if (list === 'disturbances') return 'Pick a hex for something that horses will sense and fear.';
  const sides = draft.value.sides.map((side, index) => ({
    name: sideName(side, index),
    size: side.units.length,
  }));
  const own = sides[placingSide.value];
  const empty = own?.size ? sides.find(({ size }) => size === 0) : undefined;
  if (empty) return `Place more, or choose ${empty.name} and give them some units too.`;
  return `Pick a hex on the map to place this ${part.name.toLowerCase()} for ${own?.name}.`;
});
