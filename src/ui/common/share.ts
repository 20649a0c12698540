import type { Scenario } from '../../scenario/schema.js';
import { writeScenario } from '../../scenario/write-scenario.js';
import { download } from './download.js';

export function saveScenario(scenario: Scenario): void {
  download(scenario.name ?? 'scenario', 'yaml', writeScenario(scenario));
}

export function shareScenario(scenario: Scenario): void {
  saveScenario(scenario);
}
