import * as z from 'zod';
import type { Options } from './options.js';
import { UNINJURED, type Body } from './sheet.js';

type Build = Pick<Body, 'ps' | 'ag' | 'burden' | 'wp' | 'tmr' | 'prot' | 'en' | 'ft'>;

/** One of a real character's or horse's own numbers. */
export function stat(least: number, most: number, meaning: string): z.ZodOptional<z.ZodInt> {
  return z.int().min(least).max(most).optional().describe(meaning);
}

export function freshBody({ ps, ag, burden, wp, tmr, prot, en, ft }: Build, options: Options): Body {
  const guild = options.collapse === 'guild';
  return {
    ps,
    ag,
    burden,
    wp,
    tmr,
    prot,
    en,
    ft,
    fullEn: en,
    fullFt: ft,
    faintsAt: guild ? 0 : 3,
    diesAt: guild ? -Math.floor(en / 2) - 1 : 0,
    actedIn: 0,
    stoppedIn: 0,
    ...UNINJURED,
  };
}
