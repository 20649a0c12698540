import type { Modifier } from '../engine/rolls.js';

/** `rule` is such as `gurps/reins`. Adding 0 turns -0 into 0, as JSON would. */
export function modifier(label: string, value: number, rule: string): Modifier {
  return { label, value: value + 0, rule };
}

/** A modifier that is our own ruling, where the book is silent. */
export function ruling(label: string, value: number, rule: string): Modifier {
  return { label, value: value + 0, rule, ruling: true };
}

// V8 settles on integers for `value`, and on meeting a fraction or -0 it converts every later modifier one by one.
for (const make of [modifier, ruling]) make('', 0.5, '');
