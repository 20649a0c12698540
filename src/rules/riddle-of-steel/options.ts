import * as z from 'zod';
import { flag, oneOf, whole } from '../fields.js';
import { CHARGE_YARDS } from './privilege.js';

export const options = z.strictObject({
  'one-band': flag(true, 'A long spear counts as long as a lance or pike when privilege is judged.'),
  'privilege-needs-ride': flag(false, 'A charger is privileged only if the Ride roll for the pass succeeds.'),
  'one-exchange': oneOf(
    ['either', 'both'],
    'either',
    'Whose Ride roll must succeed to cut the round short when two riders pass.',
  ),
  'hoof-dice': oneOf(['horse', 'rider'], 'horse', "Whose Combat Pool pays for a ridden horse's attack."),
  'missile-pool': oneOf(
    ['aim', 'wit'],
    'aim',
    'Shoot with proficiency, plus Aim after aiming; or gain Wit dice a round, as in the first edition.',
  ),
  'blood-loss': flag(true, 'The wounded roll each round against losing Health.'),
  'charge-yards': whole(1, 30, CHARGE_YARDS, 'The straight run, at a canter or faster, that makes a charge.'),
  'height-dice': whole(0, 6, 2, 'Dice that a rider gains against a foe on foot.'),
  'scent-yards': whole(0, 100, 20, 'How far off a horse senses a disturbance.'),
});

export type Options = z.output<typeof options>;
