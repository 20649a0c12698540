import { readScenario } from '../../scenario/read-scenario.js';
import type { Scenario } from '../../scenario/schema.js';
import type { Replay } from '../record.js';
import { looksLikeReplay, readReplay } from './replay-file.js';

export type Opened = { kind: 'scenario'; scenario: Scenario } | { kind: 'replay'; replay: Replay };

/** Reads whichever it is. Throws a `FileError` for a bad replay, and a `ScenarioError` for anything else. */
export function openText(text: string): Opened {
  return looksLikeReplay(text)
    ? { kind: 'replay', replay: readReplay(text) }
    : { kind: 'scenario', scenario: readScenario(text) };
}
