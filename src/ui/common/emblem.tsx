import type { JSX } from 'preact';
import { emblemUrl } from '../../render/sides.js';

export function Emblem({ side, size = 18 }: { side: number; size?: number }): JSX.Element {
  return <img class="emblem" src={emblemUrl(side)} alt="" width={size} height={size} />;
}
