import type { Rulebook } from '../../../engine/rulebook.js';
import type { MountSetup, UnitSetup } from '../../../engine/setup.js';

type Sheet = Record<string, unknown>;

/**
 * What each empty box of a sheet stands for: the value that could be typed there and change nothing.
 * A working sheet may hold a number after armour, say, so each guess is tried before it is shown.
 */
export function usualNumbers(book: Rulebook, options: Sheet, owner: UnitSetup | MountSetup): Sheet {
  const isPerson = 'weapons' in owner;
  const schema = isPerson ? book.sheets.person : book.sheets.horse;
  const worked = (typed: Sheet): Sheet => {
    const sheet = { ...owner.sheet, ...typed };
    return {
      ...(isPerson
        ? book.personSheet({ ...owner, sheet }, options)
        : book.horseSheet({ ...owner, sheet }, options)),
    };
  };
  const present = worked({});
  const guessesFor = (key: string): unknown[] => {
    const value = present[key];
    if (typeof value !== 'number' || !schema.safeParse({ [key]: value }).success) return [value];
    return [value, 2 * value - Number(worked({ [key]: value })[key])];
  };
  const changesNothing = (typed: Sheet): boolean =>
    schema.safeParse(typed).success && JSON.stringify(worked(typed)) === JSON.stringify(present);
  return Object.fromEntries(
    Object.keys(schema.shape).map((key) => [
      key,
      guessesFor(key).find((guess) => changesNothing({ [key]: guess })),
    ]),
  );
}
