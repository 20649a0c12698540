import * as z from 'zod';
import { flag, oneOf, whole } from '../fields.js';

export const options = z.strictObject({
  'downward-dice': whole(0, 3, 1, "Damage dice that a rider's melee weapon adds against a foe on foot"),
  'ride-surcharge': oneOf(
    ['unskilled', 'everyone', 'nobody'],
    'unskilled',
    'Who pays 1 more Action Point to move on horseback: riders with no rank in Ride, everyone or nobody',
  ),
  'critical-dice': flag(true, 'A Critical hit with a weapon adds 1D6 damage, and a Sublime one 2D6'),
  'ties-wound': flag(false, 'Damage that only equals a threshold counts as passing it'),
  'always-bleed': flag(false, 'An Injury causes Bleeding even through armour'),
  'opportunity-attacks': flag(
    true,
    'Leaving an Engagement, or charging a weapon with Reach, draws a free attack',
  ),
  'training-steadies': flag(
    false,
    "A horse's training from 0 to 3 makes controlling it Challenging, Standard, Routine or Easy",
  ),
});

export type Options = z.output<typeof options>;
