import type { JSX } from 'preact';

/** Strokes in a box of 24, as the page's other icons are. */
const GLYPHS = {
  pointer: 'm6 3 13 9-6 1.5L10 20z',
  left: 'M4 4v5h5M4.5 9A8 8 0 1 1 4 13',
  right: 'M20 4v5h-5m4.5 0a8 8 0 1 0 .5 4',
} as const;

export function Glyph({ name }: { name: keyof typeof GLYPHS }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={GLYPHS[name]} />
    </svg>
  );
}
