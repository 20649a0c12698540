import type { BookTypes, Figure, Person } from '../engine/state.js';

export function isOnFoot<B extends BookTypes>(figure: Figure<B>): figure is Person<B> & { mount: null } {
  return figure.kind === 'person' && figure.mount === null;
}
