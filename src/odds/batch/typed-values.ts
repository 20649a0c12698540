/** A what-if's values as they are typed, which is as they would stand in a scenario file. */
import { readYaml } from '../../scenario/yaml-text.js';

export function readValue(text: string): unknown {
  return readYaml(text).value;
}

/** Values between commas. A list or group among them keeps its own: `[lance, sword], [sword]` is two. */
export function readValues(text: string): unknown[] {
  return [readValue(`[${text}]`)].flat();
}
