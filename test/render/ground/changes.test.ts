import { expect, test } from 'vitest';
import { groundOf } from '../../../src/engine/ground.js';
import { changedArea } from '../../../src/render/ground/changes.js';
import { holds } from '../../../src/render/maths.js';
import { stillSetup } from '../films.js';

function stageOf(field = {}) {
  const setup = stillSetup([{ at: [1, 1] }], [{ at: [5, 5] }], field);
  return { setup, ground: groundOf(setup.field) };
}
const pondAt = (at) => stageOf({ features: [{ terrain: 'water', circle: { at, radius: 1 } }] });

test('only the ground near a change is painted again', () => {
  expect(changedArea(stageOf(), stageOf())).toBeNull();
  const area = changedArea(stageOf(), pondAt([40, 20]));
  expect([38, 42, 20].map((x) => holds(area, { x, y: 17 }))).toEqual([true, true, false]);
});

test("a change at the field's edge, or of its size, reaches the country beyond", () => {
  const beyond = { x: 200, y: 17 };
  expect(holds(changedArea(stageOf(), pondAt([59, 20])), beyond)).toBe(true);
  expect(holds(changedArea(stageOf(), stageOf({ width: 61 })), beyond)).toBe(true);
});
