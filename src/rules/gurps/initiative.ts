import { isMeleeWeapon, type Weapon } from '../../engine/words.js';
import { onrushAt } from './melee-damage.js';
import type { Figure, View } from './sheet.js';
import { armOf } from './weapons.js';

const INTERRUPTS = 100_000;

export function reach(_view: View, figure: Figure, weapon: Weapon | null): number {
  return figure.kind === 'person' && isMeleeWeapon(weapon) ? armOf(figure, weapon).reach[1] : 1;
}

/** Basic Speed, then DX. A mount shares its rider's place, and a Wait interrupts a foe whose weapon is no longer. */
export function initiative(view: View, figure: Figure, against: Figure | null): number {
  const { sheet } = view.personOf(figure) ?? figure;
  const foe = against && view.personOf(against);
  const interrupts =
    figure.kind === 'person' &&
    foe !== null &&
    onrushAt(view, figure, foe) > 0 &&
    reach(view, figure, figure.kit.held) >= reach(view, foe, foe.kit.held);
  return (interrupts ? INTERRUPTS : 0) + 1000 * sheet.speed + sheet.dx;
}
