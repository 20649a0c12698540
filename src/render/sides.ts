/** How sides are told apart: by a colour that survives colour blindness, and by an emblem. Needs no PixiJS. */

export interface Livery {
  colour: string;
  /** A darker tone of `colour`. */
  shade: string;
  /** What reads on `colour`: the emblem's own tincture. */
  ink: string;
  emblem: { name: string; /** SVG path data in a box from -10 to 10. */ path: string };
}

// After Okabe and Ito's palette, without its green, which would vanish on grass.
const TINCTURES = [
  { colour: '#d5451b', shade: '#8f2a0e', ink: '#fff3d6' },
  { colour: '#1470b8', shade: '#0b4475', ink: '#ffffff' },
  { colour: '#f2d338', shade: '#a88a12', ink: '#241d12' },
  { colour: '#c874a6', shade: '#86426b', ink: '#241d12' },
  { colour: '#f4f1e8', shade: '#a9a494', ink: '#241d12' },
  { colour: '#2b2a33', shade: '#121117', ink: '#f2d338' },
  { colour: '#6cc3ee', shade: '#34809f', ink: '#241d12' },
] as const;

// Eight emblems against seven colours: 56 sides pass before a livery repeats.
const EMBLEMS = [
  { name: 'cross', path: 'M-4-9h8L2-2l7-2v8L2 2l2 7h-8l2-7-7 2v-8l7 2z' },
  { name: 'star', path: 'M0-9.5 2.6-3.1 9.5-2.6 4.2 1.9 5.9 8.6 0 4.9-5.9 8.6-4.2 1.9-9.5-2.6-2.6-3.1z' },
  { name: 'crescent', path: 'M-4-7.5A8.5 8.5 0 1 0 4-7.5 6.2 6.2 0 1 1-4-7.5z' },
  {
    name: 'tower',
    path: 'M-7-8h3.4v3h1.9v-3h3.4v3h1.9v-3H7v5.5L5-1l1 9.5H2V4a2 2 0 0 0-4 0v4.5h-4L-5-1l-2-1.5z',
  },
  { name: 'lozenge', path: 'M0-9.5 7 0 0 9.5-7 0z' },
  { name: 'chevron', path: 'M0-7 9 2v6L0-1-9 8V2z' },
  {
    name: 'ring',
    path: 'M0-8.5a8.5 8.5 0 1 0 0 17 8.5 8.5 0 0 0 0-17zM0-4.5a4.5 4.5 0 1 1 0 9 4.5 4.5 0 0 1 0-9z',
  },
  { name: 'crown', path: 'M-9-5-4.5 0 0-8 4.5 0 9-5 7 7H-7z' },
] as const;

/** A heater shield in a box from -12 to 12. */
export const SHIELD_PATH = 'M-10-11H10V-1C10 6 5 10 0 12-5 10-10 6-10-1z';

export function liveryOf(side: number): Livery {
  const tincture = TINCTURES[side % TINCTURES.length] ?? TINCTURES[0];
  return { ...tincture, emblem: EMBLEMS[side % EMBLEMS.length] ?? EMBLEMS[0] };
}

/** A side's shield as a whole SVG document. */
function emblemSvg(side: number): string {
  const { colour, shade, ink, emblem } = liveryOf(side);
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-13 -13 26 26">` +
    `<path d="${SHIELD_PATH}" fill="${colour}" stroke="${shade}" stroke-width="1.5" stroke-linejoin="round"/>` +
    `<path d="${emblem.path}" fill="${ink}" transform="translate(0 -1) scale(.75)"/></svg>`
  );
}

/** For an `<img>`'s `src`. */
export function emblemUrl(side: number): string {
  return `data:image/svg+xml,${encodeURIComponent(emblemSvg(side))}`;
}
