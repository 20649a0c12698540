import { conform, isGroup } from './conform.js';
import { fieldOf, placesOf, sideName, unitName } from './defaults.js';
import { crowdFaults, placeFaults, sideFaults, type Placed } from './layout.js';
import { errorFrom, refusal, type Fault, type Path } from './problems.js';
import { draftSchema, NEWER, scenarioSchema, type Scenario } from './schema.js';
import { readYaml } from './yaml-text.js';
import type { YamlText } from './yaml-values.js';

/** Reads a scenario from YAML or JSON. Throws a `ScenarioError` that lists every problem. */
export function readScenario(text: string): Scenario {
  return read(scenarioSchema, text);
}

/** As `readScenario`, for a plain object. The result is a clean copy. */
export function checkScenario(typed: unknown): Scenario {
  return checked(scenarioSchema, typed);
}

/** As `readScenario`, but a side may have no units yet. */
export function readDraft(text: string): Scenario {
  return read(draftSchema, text);
}

export function checkDraft(typed: unknown): Scenario {
  return checked(draftSchema, typed);
}

function read(schema: typeof scenarioSchema, text: string): Scenario {
  const yaml = readYaml(text);
  if (yaml.value === null) throw refusal('This is empty. A scenario needs "sides", each with "units".');
  return checked(schema, yaml.value, yaml);
}

function checked(schema: typeof scenarioSchema, typed: unknown, source?: YamlText): Scenario {
  if (!isGroup(typed)) throw refusal('This is not a scenario, which needs "sides", each with "units".');
  const { value, faults, origins } = conform(schema, typed);
  // A newer format's keys would all be reported as unknown, which helps nobody.
  const newer = faults.filter(({ message }) => message === NEWER);
  if (newer.length > 0) throw errorFrom(newer, source?.lineOf);
  const layout = value ? layoutFaults(value, (part, key) => [...(origins.get(part) ?? []), key]) : [];
  const all = [...(source?.faults ?? []), ...faults, ...layout];
  if (!value || all.length > 0) throw errorFrom(all, source?.lineOf);
  return value;
}

function layoutFaults(scenario: Scenario, pathOf: (part: object, key: string) => Path): Fault[] {
  const units = scenario.sides.flatMap((side) => side.units);
  const horses = scenario.sides.flatMap((side) => side.horses ?? []);
  const faults = [
    ...sideFaults(
      scenario.sides.map((side, index) => ({ name: sideName(side, index), path: pathOf(side, 'name') })),
    ),
    ...units
      .filter((unit) => unit.mount && (unit.prone || unit.condition === 0 || unit.mount.condition === 0))
      .map((unit) => ({
        path: pathOf(unit, 'mount'),
        message:
          'A rider cannot start prone, out of the fight or on a fallen horse. List the horse under "horses".',
      })),
  ];
  const crowd = [
    ...crowdFaults(units.reduce((sum, { count = 1 }) => sum + count, 0)),
    ...crowdFaults(horses.length),
  ];
  if (crowd.length > 0) return [...faults, ...crowd];
  const placed = (part: Parameters<typeof placesOf>[0], name: string): Placed[] => {
    const path = pathOf(part, 'at');
    return placesOf(part).map((at, copy, all) => ({
      name: all.length > 1 ? `${name} ${copy + 1}` : name,
      at,
      path,
    }));
  };
  const figures = [
    ...units.flatMap((unit) => placed(unit, unitName(unit))),
    ...horses.flatMap((horse) => placed(horse, horse.name ?? 'A horse')),
  ];
  const markers = (scenario.field?.disturbances ?? []).flatMap((one) =>
    placed(one, one.name ?? 'A disturbance'),
  );
  return [...faults, ...placeFaults(fieldOf(scenario), figures, markers)];
}
