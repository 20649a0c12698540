/** The colours and builds that figures are drawn in. */
import type { Figure, Horse, Person } from '../../engine/state.js';
import type { Armour, HorseType } from '../../engine/words.js';
import { Palette } from '../art/picture.js';
import type { Tints } from '../art/sheets.js';
import { oneOf } from '../maths.js';
import { remember } from '../remember.js';
import { liveryOf } from '../sides.js';

const WHITE = '#f3ead8';
const BLACK = '#2b1c14';

const COATS = {
  bay: { coat: '#94552b', mane: BLACK, sock: BLACK, blaze: WHITE },
  brown: { coat: '#64432e', mane: BLACK, sock: WHITE, blaze: 'transparent' },
  chestnut: { coat: '#b8682f', mane: '#e6c88c', sock: WHITE, blaze: WHITE },
  black: { coat: '#3d3738', mane: '#171314', sock: WHITE, blaze: WHITE },
  grey: { coat: '#e0dcd2', mane: '#8b8782', sock: '#8b8782', blaze: 'transparent' },
  dun: { coat: '#cfa565', mane: BLACK, sock: BLACK, blaze: 'transparent' },
} as const;
type Coat = keyof typeof COATS;

export const BUILDS: Record<HorseType, { length: number; girth: number; coats: readonly [Coat, ...Coat[]] }> =
  {
    rouncy: { length: 0.94, girth: 0.96, coats: ['brown', 'dun', 'bay'] },
    dray: { length: 1.02, girth: 1.2, coats: ['chestnut', 'brown'] },
    palfrey: { length: 0.93, girth: 0.88, coats: ['grey', 'chestnut', 'dun'] },
    courser: { length: 1.02, girth: 0.94, coats: ['bay', 'chestnut', 'dun', 'black'] },
    destrier: { length: 1.06, girth: 1.08, coats: ['grey', 'bay', 'black'] },
  };

const HARNESS: Record<Armour, Tints> = {
  none: { sleeve: '#e8dcc0', helm: '#6d4423' },
  padded: { sleeve: '#d2bf92', helm: '#e6d9b8' },
  leather: { sleeve: '#8a5a30', helm: '#96602f' },
  mail: { sleeve: '#98a2ab', helm: '#b4bdc6' },
  plate: { sleeve: '#c3cbd3', helm: '#d3dae0' },
};

const palettes = new Map<string, Palette>();

/** Those who are out of the fight wear their side's colour darkened, so that the eye passes over them. */
function paletteOf({ side, summary }: Figure, name: string, tints: Tints): Palette {
  const able = summary.vitality === 'able';
  return remember(palettes, `${side} ${able} ${name}`, () => {
    const { colour, shade, ink, emblem } = liveryOf(side);
    const cloth = able ? { colour, device: ink } : { colour: shade, device: `${ink}90` };
    return new Palette({ ...tints, ...cloth, shade, emblem: emblem.path });
  });
}

function horsePalette(horse: Horse): Palette {
  const { id, type } = horse;
  const { coats } = BUILDS[type];
  const coat = oneOf(coats, (((id >> 1) + 0.5) / coats.length) % 1);
  return paletteOf(horse, coat, COATS[coat]);
}

function personPalette(person: Person): Palette {
  return paletteOf(person, person.armour, HARNESS[person.armour]);
}

const costumes = new WeakMap<Figure, Palette>();

export function costumeOf(figure: Figure): Palette {
  return remember(costumes, figure, () =>
    figure.kind === 'horse' ? horsePalette(figure) : personPalette(figure),
  );
}
