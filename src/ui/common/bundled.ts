import { readScenario } from '../../scenario/read-scenario.js';
import type { Scenario } from '../../scenario/schema.js';

const TEXTS = import.meta.glob<string>('../../../scenarios/*.yaml', {
  query: '?raw',
  import: 'default',
  eager: true,
});
const FIRST = ['ford', 'joust', 'pursuit'];

const texts = new Map(
  Object.entries(TEXTS).map(([path, text]) => [path.replace(/^.*\/|\.yaml$/g, ''), text]),
);
const scenarios = new Map<string, Scenario>();

/** The bundled scenarios' file names, the simplest first. */
export const BUNDLED = [...new Set([...FIRST, ...texts.keys()])];

export function bundled(name: string): Scenario {
  const scenario = scenarios.get(name) ?? readScenario(texts.get(name) ?? '');
  scenarios.set(name, scenario);
  return scenario;
}

/** A bundled scenario's name, without the cost of reading the rest. */
export function titleOf(name: string): string {
  return /^name: (.*)$/m.exec(texts.get(name) ?? '')?.[1] ?? name;
}
