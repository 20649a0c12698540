import { hasPrivilege } from './fighter.js';
import type { Figure, View } from './sheet.js';

const ABOVE_ANY_REFLEX = 100;

/** Which bout is fought first: a privileged attack, then by Reflex. A horse attacks after its rider. */
export function initiative(view: View, figure: Figure, against: Figure | null): number {
  if (figure.kind === 'horse') return 0;
  const foe = against && view.personOf(against);
  return foe && foe !== figure && hasPrivilege(view, figure, foe) ? ABOVE_ANY_REFLEX : figure.sheet.reflex;
}
