import { Document, isCollection, isScalar, visit } from 'yaml';
import { scenarioSchema, type Scenario } from './schema.js';

/** The keys whose values read best on one line. */
const INLINE = new Set<unknown>(['at', 'step', 'weapons', 'goal', 'mount']);
const INLINE_ITEMS = new Set<unknown>(['features', 'disturbances']);

/** A scenario as tidy YAML, which `readScenario` reads back unchanged. */
export function writeScenario(scenario: Scenario): string {
  const ordered = Object.keys(scenarioSchema.shape).map((key) => [key, scenario[key as keyof Scenario]]);
  const yaml = new Document({ ...Object.fromEntries(ordered), version: 1 }, { aliasDuplicateObjects: false });
  visit(yaml, {
    Pair(_, { key, value }) {
      if (!isScalar(key) || !isCollection(value)) return;
      if (INLINE.has(key.value)) value.flow = true;
      if (INLINE_ITEMS.has(key.value))
        for (const item of value.items) if (isCollection(item)) item.flow = true;
    },
  });
  return yaml.toString({ lineWidth: 0, flowCollectionPadding: false });
}
