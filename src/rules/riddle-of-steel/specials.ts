import type { Special } from '../../engine/rulebook.js';
import { jumpOff } from './falls.js';
import type { Fight, Person, RiddleOfSteel } from './sheet.js';
import { reinIn } from './spooking.js';

export const specials: Record<string, Special<RiddleOfSteel>> = {
  calm: { label: 'Rein in', description: 'An AG/Ride roll to stop a bolting horse.', isWise: () => true },
  'jump-off': {
    label: 'Jump off',
    description: 'Leave the saddle at any gait. It is a fall if the horse is moving.',
  },
};

export function special(battle: Fight, rider: Person, name: string): boolean {
  const horse = battle.mountOf(rider);
  battle.amend(rider, { acted: true });
  if (horse && name === 'calm') return reinIn(battle, rider, horse);
  jumpOff(battle, rider);
  return true;
}
