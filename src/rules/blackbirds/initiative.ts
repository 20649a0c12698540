import { EVERY_HORSE } from './horses.js';
import type { Figure, Person, View } from './sheet.js';

/** Rolled once. The first round's lot stands in for the die. */
export function initiativeDie(view: View, person: Person): number {
  return person.sheet.initiativeDie ?? 1 + Math.floor(10 * view.lotOf(person));
}

/** 3 + [PB] + 1D10, with ties to the higher [PB]. A mount acts on its rider's. */
export function initiative(view: View, figure: Figure): number {
  const person = view.personOf(figure);
  return person
    ? 3 + person.sheet.perceptionBonus * 1.01 + initiativeDie(view, person)
    : EVERY_HORSE.initiative;
}
