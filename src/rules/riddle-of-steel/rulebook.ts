import type { Rulebook } from '../../engine/rulebook.js';
import { isWarTrained } from '../../engine/state.js';
import { ban, chore, hindrance, special, SPECIALS } from './actions.js';
import { fightBout } from './bout.js';
import { calculator } from './calculator.js';
import { collide } from './collisions.js';
import { describe } from './describe.js';
import { fall } from './falls.js';
import { initiative } from './fighter.js';
import { sense } from './fright.js';
import { hazard, risk } from './hazards.js';
import { attackWithHooves } from './hooves.js';
import { horseSchema, horseSheet } from './horses.js';
import { rangeOf, shoot } from './missiles.js';
import { options } from './options.js';
import { pace } from './pace.js';
import { personSchema, personSheet } from './people.js';
import { strike } from './strike.js';
import type { RiddleOfSteel } from './types.js';
import { upkeep } from './upkeep.js';
import { MISSILES, reachInHexes } from './weapons.js';
import { worth } from './worth.js';
import { summarise, woundedTo } from './wounds.js';

export const riddleOfSteel: Rulebook<RiddleOfSteel> = {
  id: 'riddle-of-steel',
  title: 'The Riddle of Steel',
  roundSeconds: 2,
  hex: { size: 1, unit: 'yd' },
  options,
  sheets: { key: 'riddle-of-steel', person: personSchema, horse: horseSchema },
  calculator,
  intents: [
    'strike',
    'shoot',
    'throw',
    'aim',
    'unseat',
    'load',
    'brace',
    'evade',
    'mount',
    'dismount',
    'ready',
    'pick-up',
    'stand',
    'trample',
    'kick',
  ],
  specials: SPECIALS,

  personSheet,
  horseSheet,
  summarise,
  describe,
  woundedTo,

  pace: (_view, mover, gait) => pace(mover, gait),
  topGait: (_view, mover) => (mover.kind === 'horse' ? 'gallop' : mover.sheet.rising ? 'halt' : 'trot'),
  hazard,
  risk,
  collide,
  sense,
  boltsWhenLoose: (horse) => !isWarTrained(horse),
  fall: (battle, rider) => fall(battle, rider, 'goes down with the horse'),

  reach: (_view, _figure, weapon) => reachInHexes(weapon),
  range: (_view, _person, weapon) => rangeOf(weapon),
  loadActions: (_view, _person, bow) => MISSILES[bow].preparation,
  initiative,
  ban,
  hindrance,
  hasTime: (_view, actor) => !actor.sheet.acted,

  chore,
  strike,
  shoot,
  unseat: (battle, attacker, rider) => fightBout(battle, attacker, rider, rider, true),
  kick: (battle, horse, target) => attackWithHooves(battle, horse, target, 'kick'),
  special,
  upkeep,
  worth,
};
