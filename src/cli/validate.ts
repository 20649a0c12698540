import type { Command } from 'commander';
import { counted } from '../scenario/limits.js';
import { setUp } from '../scenario/set-up.js';
import { loadScenario, SCENARIO_HELP } from './load-scenario.js';
import { print } from './terminal.js';

export function addValidate(program: Command): void {
  program
    .command('validate')
    .description('list every problem in a scenario, with its line and key')
    .argument('<scenario>', SCENARIO_HELP)
    .action(async (argument: string) => {
      const { name, sides, field } = setUp(await loadScenario(argument));
      const forces = sides
        .map((side) => `${side.name} (${counted(side.units.length, 'unit')})`)
        .join(' against ');
      print([`${name} is valid: ${forces}, on ${field.width} × ${field.height} hexes.`]);
    });
}
