import { expect, it } from 'vitest';
import { readScenario } from '../../src/scenario/read-scenario.js';
import { withValue } from '../../src/scenario/with-value.js';

const scenario = readScenario(`sides:
  - { name: Riders, units: [{ name: Horse archer, at: [1, 1] }, { at: [1, 5], armour: mail }] }
  - { name: Levy, units: [{ at: [9, 1] }] }`);
const armours = (path) => withValue(scenario, path, 'Plate').sides[0].units.map((unit) => unit.armour);

it('picks items by number, by name or all at once, and leaves the original alone', () => {
  expect(armours('sides[0].units[1].armor')).toEqual([undefined, 'plate']);
  expect(armours('sides.riders.units.horse-archer.armour')).toEqual(['plate', 'mail']);
  expect(armours('sides.0.units.*.armour')).toEqual(['plate', 'plate']);
  expect(scenario.sides[0].units[1].armour).toBe('mail');
});

it('makes the groups on the way, and reads the value as YAML', () => {
  expect(withValue(scenario, 'options.combined.lance', 'no').options).toEqual({ combined: { lance: false } });
  expect(withValue(scenario, 'sides.Levy.units.0.at', '[8, 2]').sides[1].units[0].at).toEqual([8, 2]);
});

it.each([
  ['sides.Levi.name', 'Did you mean "Levy"?'],
  ['sides.2.name', 'the list has 2'],
  ['sides.0.units.0.cuont', 'Did you mean "count"?'],
  ['__proto__.polluted', 'Unknown key "__proto__"'],
  ['', 'is not a path'],
])('refuses the path "%s"', (path, cause) => expect(() => withValue(scenario, path, '2')).toThrow(cause));
