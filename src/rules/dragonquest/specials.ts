import { awayFrom, shove } from '../../engine/effects.js';
import type { Special } from '../../engine/rulebook.js';
import { isActive } from '../../engine/state.js';
import { modifier } from '../modifier.js';
import { spendAction } from './actions.js';
import { foesEngaging } from './engagement.js';
import { strike } from './melee.js';
import { whyNotStrike } from './restrictions.js';
import type { DragonQuest, Fight, Person } from './sheet.js';

export const specials: Record<string, Special<DragonQuest>> = {
  withdraw: {
    label: 'Withdraw',
    description: 'Step one hex back on guard. Attacks on you are at −20 for the pulse.',
  },
  'strike-and-withdraw': {
    label: 'Strike and withdraw',
    description: 'Strike at −20, then step one hex back.',
  },
};

export function special(battle: Fight, actor: Person, name: string): boolean {
  const { round } = battle.state;
  const [foe] = foesEngaging(battle, actor).sort((a, b) => battle.lotOf(a) - battle.lotOf(b));
  if (!foe) return true;
  const away = awayFrom(battle, actor, battle.hexOf(foe));
  spendAction(battle, actor);
  if (name === 'withdraw' || whyNotStrike(battle, actor, foe) !== null)
    battle.amend(actor, { withdrewIn: round });
  else strike(battle, actor, foe, [modifier('Withdrawing', -20, 'dragonquest/melee')]);
  if (!isActive(actor)) return true;

  battle.amend(actor, { stoppedIn: round });
  const moved = shove(battle, actor, away, 1) > 0;
  battle.say(
    actor,
    () => `${actor.name} ${moved ? 'backs away' : 'has no room to back away'} from ${foe.name}.`,
  );
  return true;
}
