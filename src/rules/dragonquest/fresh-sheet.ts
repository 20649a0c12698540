import type { Options } from './options.js';
import { UNINJURED, type Body } from './sheet.js';

type Build = Pick<Body, 'ps' | 'ag' | 'burden' | 'wp' | 'tmr' | 'prot' | 'en' | 'ft'>;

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
