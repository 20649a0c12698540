import type { Setup } from '../engine/setup.js';
import type { BattleState, Figure, FigureId } from '../engine/state.js';
import { suggestion } from '../scenario/spelling.js';
import { PlayError } from './play-error.js';

/** A figure, by id or by name. */
export type Who = FigureId | string;

/** Figures by id or name, or whole sides by name. */
export type Units = Who | readonly Who[];

/** `sides` are offered too if the name is unknown. */
export function figureCalled({ figures }: BattleState, who: Who, sides: readonly string[] = []): Figure {
  const figure = typeof who === 'number' ? figures[who] : figures.find(({ name }) => name === who);
  if (figure) return figure;
  const names = [...sides, ...figures.map(({ name }) => name)];
  const advice = typeof who === 'string' ? ` ${suggestion(names, who)}` : '';
  throw new PlayError(`There is no figure ${JSON.stringify(who)}.${advice}`);
}

/** The people meant, a mount standing for its rider, and any loose horse that is named. Everyone, unless given. */
export function unitsCalled(setup: Setup, state: BattleState, units?: Units): FigureId[] {
  const people = state.figures.filter(({ kind }) => kind === 'person');
  const sides = setup.sides.map(({ name }) => name);
  const called = (who: Who): Figure[] => {
    const side = sides.findIndex((name) => name === who);
    return side < 0 ? [figureCalled(state, who, sides)] : people.filter((person) => person.side === side);
  };
  const figures = units === undefined ? people : [units].flat().flatMap(called);
  return figures.map((figure) => (figure.kind === 'horse' ? figure.rider : null) ?? figure.id);
}
