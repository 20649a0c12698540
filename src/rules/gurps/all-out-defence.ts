import type { Choice } from '../../engine/rolls.js';
import { isRunning, spend } from './manoeuvres.js';
import type { DefenceKind, Fight, Person } from './sheet.js';
import { hasShieldUp, parryOf } from './weapons.js';

/** +2 to one defence, or two defences against each attack. Only a raised Dodge allows more than a step. */
export function defendAllOut(battle: Fight, person: Person): void {
  const choices = (): Choice<DefenceKind | 'double'>[] => {
    const raised: Choice<DefenceKind>[] = [{ value: 'dodge', label: '+2 to Dodge, with half Move' }];
    if (parryOf(person) !== null) raised.push({ value: 'parry', label: '+2 to Parry' });
    if (hasShieldUp(person)) raised.push({ value: 'block', label: '+2 to Block' });
    return [...raised, { value: 'double', label: 'A second, different defence if the first fails' }];
  };
  const onlyDodges = isRunning(person) || (parryOf(person) === null && !hasShieldUp(person));
  const guard = onlyDodges
    ? 'dodge'
    : battle.ask<DefenceKind | 'double'>(person, {
        id: 'all-out-defence',
        usual: 'dodge',
        pose: () => ({ prompt: `Which All-Out Defence does ${person.name} make?`, choices: choices() }),
      });
  spend(battle, person, 'all-out-defence');
  battle.amend(person, { guard });
}
