import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fightOut } from '../../src/play/fight.js';
import { RULEBOOK_IDS } from '../../src/rules/rulebooks.js';
import { readScenario } from '../../src/scenario/read-scenario.js';
import { setUp } from '../../src/scenario/set-up.js';

test.each(readdirSync('scenarios'))('%s is fought to a decision', (file) => {
  const scenario = readScenario(readFileSync(`scenarios/${file}`, 'utf8'));
  // Two hundred units take seconds under each.
  for (const rules of file === 'clash.yaml' ? ['combined'] : RULEBOOK_IDS)
    expect(['defeat', 'escape'], rules).toContain(fightOut(setUp(scenario, { rules })).outcome.reason);
});
