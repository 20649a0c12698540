import type { Setup } from '../engine/setup.js';
import type { BattleState, Figure, FigureId } from '../engine/state.js';
import { PlayError } from './play-error.js';

/** A figure, by id or by name. */
export type Who = FigureId | string;

/** Figures by id or name, or whole sides by name. */
export type Units = Who | readonly Who[];

export function figureCalled(state: BattleState, who: Who): Figure {
  const figure =
    typeof who === 'number' ? state.figures[who] : state.figures.find(({ name }) => name === who);
  if (!figure) throw new PlayError(`There is no figure ${JSON.stringify(who)}.`);
  return figure;
}

/** The people meant, a mount standing for its rider, and any loose horse that is named. Everyone, unless given. */
export function unitsCalled(setup: Setup, state: BattleState, units?: Units): FigureId[] {
  const people = state.figures.filter(({ kind }) => kind === 'person');
  const called = (who: Who): Figure[] => {
    const side = setup.sides.findIndex(({ name }) => name === who);
    return side < 0 ? [figureCalled(state, who)] : people.filter((person) => person.side === side);
  };
  const figures = units === undefined ? people : [units].flat().flatMap(called);
  return figures.map((figure) => (figure.kind === 'horse' ? figure.rider : null) ?? figure.id);
}
