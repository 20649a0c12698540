import { NO_ADDITIONS, type DragonQuestBook } from './additions.js';
import { hasTime, initiative, pace, topGait } from './budget.js';
import { CALCULATOR } from './calculator.js';
import { keepsGait, straightRun } from './charge.js';
import { chore } from './chores.js';
import { summarise, woundedTo } from './condition.js';
import { describe } from './describe.js';
import { stopIfEngaged } from './engagement.js';
import { fall } from './falls.js';
import { hazard, risk } from './hazards.js';
import { collide, kick } from './hooves.js';
import { HORSE_NUMBERS, horseSheet } from './horses.js';
import { strike } from './melee.js';
import { shoot } from './missiles.js';
import { OPTIONS } from './options.js';
import { PERSON_NUMBERS, personSheet } from './people.js';
import { ban, hindrance, reach, strikesAhead } from './restrictions.js';
import { upkeep } from './upkeep.js';
import { ARMS } from './weapons.js';
import { withdraw, WITHDRAWALS } from './withdrawal.js';
import { worth } from './worth.js';

export const dragonquest: DragonQuestBook = {
  id: 'dragonquest',
  title: 'DragonQuest',
  roundSeconds: 5,
  hex: { size: 5, unit: 'ft' },
  options: OPTIONS,
  sheets: { key: 'dragonquest', person: PERSON_NUMBERS, horse: HORSE_NUMBERS },
  calculator: CALCULATOR,
  // prettier-ignore
  intents: ['strike', 'shoot', 'throw', 'aim', 'load', 'evade', 'mount', 'dismount', 'ready', 'pick-up', 'stand', 'trample', 'kick'],
  specials: WITHDRAWALS,
  additions: NO_ADDITIONS,

  personSheet,
  horseSheet,
  summarise,
  describe,
  woundedTo,

  pace,
  topGait,
  straightRun,
  keepsGait,
  hazard,
  risk,
  collide,
  afterStep: stopIfEngaged,
  boltsWhenLoose: (horse) => horse.training <= 1,
  canRise: (horse) => !horse.sheet.stunned,
  fall,

  reach,
  strikesAhead,
  range: (_view, _person, weapon) => ARMS[weapon].range,
  loadActions: (_view, _person, bow) => ARMS[bow].loads,
  initiative,
  ban,
  hindrance,
  hasTime,

  chore,
  strike,
  shoot,
  kick,
  special: withdraw,
  upkeep,
  worth,
};
