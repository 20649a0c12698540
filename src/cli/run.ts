import type { Command } from 'commander';
import { BattleInPlay } from '../play/battle-in-play.js';
import { fight } from '../play/fight.js';
import { writeReplay } from '../play/files/replay-file.js';
import { RULEBOOK_IDS } from '../rules/rulebooks.js';
import { setUp, type BattleOptions } from '../scenario/set-up.js';
import { isSameFile, writeWhole } from './files.js';
import { loadScenario, SCENARIO_HELP, scenarioPath } from './load-scenario.js';
import { tell, withTellingOptions, type Telling } from './narration.js';
import { InputError, printJson, warn } from './terminal.js';

export function addRun(program: Command): void {
  const command = program
    .command('run')
    .description('fight a scenario and narrate it')
    .argument('<scenario>', SCENARIO_HELP)
    .option('--rules <id>', RULEBOOK_IDS.join(', '))
    .option('--seed <text>', 'the same seed gives the same battle')
    .option('--out <file>', 'save the replay');
  withTellingOptions(command).action(run);
}

async function run(argument: string, options: BattleOptions & Telling & { out?: string }): Promise<void> {
  const { rules, seed, json, out } = options;
  const setup = setUp(await loadScenario(argument), { rules, seed });
  if (out !== undefined && (await isSameFile(out, scenarioPath(argument))))
    throw new InputError(`--out would write the replay over the scenario ${out}. Name another file.`);
  // Nothing need be recorded for the bare result, which spares a large battle much memory.
  if (json && out === undefined) return printJson(fight(setup));
  const battle = new BattleInPlay(setup);
  battle.playAhead();
  // Saved first, since a reader that closes the pipe ends the program.
  if (out !== undefined) await writeWhole(out, writeReplay(battle.save()));
  tell(battle, options);
  if (out !== undefined) warn([`The replay is saved as ${out}.`]);
}
