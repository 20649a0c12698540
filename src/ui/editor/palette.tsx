import type { ComponentChildren, JSX } from 'preact';
import { TERRAINS } from '../../engine/words.js';
import { sideName } from '../../scenario/defaults.js';
import { Emblem } from '../common/emblem.js';
import { Segmented } from '../common/segmented.js';
import { labelOf } from '../common/words.js';
import { Glyph } from './glyph.js';
import { draft } from './model/draft.js';
import { PRESETS } from './model/presets.js';
import { SHAPES } from './model/strokes.js';
import { brushFor, chosenSide, placingSide, SELECT, TERRAIN_NOTES, tool, type Tool } from './model/tools.js';
import { PresetSwatch, TerrainSwatch } from './swatch.js';

const RADII = [0, 1, 2, 4];

export function Palette(): JSX.Element {
  const { value: held } = tool;
  return (
    <section class="editor-palette" aria-label="Tools">
      <button
        type="button"
        class="select-tool"
        aria-pressed={held === SELECT}
        onClick={() => (tool.value = SELECT)}
      >
        <Glyph name="pointer" />
        Select
      </button>
      <h3 class="eyebrow">Place for</h3>
      <div class="side-choice" role="group" aria-label="Side to place for">
        {draft.value.sides.map((side, index) => (
          <button
            key={index}
            type="button"
            aria-pressed={index === placingSide.value}
            onClick={() => (chosenSide.value = index)}
          >
            <Emblem side={index} /> <span>{sideName(side, index)}</span>
          </button>
        ))}
      </div>
      <div class="tiles" role="group" aria-label="Units">
        {PRESETS.map((preset) => (
          <Tile
            key={preset.part.name}
            gives={{ kind: 'place', preset }}
            pressed={held.kind === 'place' && held.preset === preset}
          >
            <PresetSwatch preset={preset} side={placingSide.value} />
            {preset.part.name}
          </Tile>
        ))}
      </div>
      <h3 class="eyebrow">Paint</h3>
      <div class="tiles terrains" role="group" aria-label="Terrain">
        {TERRAINS.map((terrain) => (
          <Tile
            key={terrain}
            gives={brushFor(terrain)}
            pressed={held.kind === 'paint' && held.terrain === terrain}
            title={TERRAIN_NOTES[terrain]}
          >
            <TerrainSwatch terrain={terrain} />
            {labelOf(terrain)}
          </Tile>
        ))}
      </div>
    </section>
  );
}

/** The shape and width of the brush in hand. */
export function BrushChoice(): JSX.Element | null {
  const { value: held } = tool;
  if (held.kind !== 'paint') return null;
  return (
    <div class="editor-brush paper">
      <Segmented
        label="Shape"
        options={SHAPES.map((value) => ({ value, label: labelOf(value) }))}
        value={held.shape}
        onChange={(shape) => (tool.value = { ...held, shape })}
      />
      <div
        class="segmented"
        role="group"
        aria-label="Brush width"
        hidden={held.shape === 'box' || held.shape === 'circle'}
      >
        {RADII.map((radius) => (
          <button
            key={radius}
            type="button"
            aria-label={`${2 * radius + 1} wide`}
            title={`${2 * radius + 1} wide`}
            aria-pressed={held.radius === radius}
            onClick={() => (tool.value = { ...held, radius })}
          >
            <svg class="dab" viewBox="-10 -10 20 20" aria-hidden="true">
              <circle r={2.5 + 1.8 * radius} />
            </svg>
          </button>
        ))}
      </div>
    </div>
  );
}

function Tile(props: {
  gives: Tool;
  pressed: boolean;
  title?: string;
  children: ComponentChildren;
}): JSX.Element {
  const { gives, pressed, title, children } = props;
  return (
    <button
      type="button"
      class="tile"
      aria-pressed={pressed}
      title={title}
      onClick={() => (tool.value = gives)}
    >
      {children}
    </button>
  );
}
