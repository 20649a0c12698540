import * as z from 'zod';

export const options = z.strictObject({
  'downward-dice': z
    .int()
    .min(0)
    .max(3)
    .default(1)
    .describe("Damage dice that a rider's melee weapon adds against a foe on foot"),
  'ride-surcharge': z
    .enum(['unskilled', 'everyone', 'nobody'])
    .default('unskilled')
    .describe(
      'Who pays 1 more Action Point to move on horseback: riders with no rank in Ride, everyone or nobody',
    ),
  'critical-dice': z
    .boolean()
    .default(true)
    .describe('A Critical hit with a weapon adds 1D6 damage, and a Sublime one 2D6'),
  'ties-wound': z
    .boolean()
    .default(false)
    .describe('Damage that only equals a threshold counts as passing it'),
  'always-bleed': z.boolean().default(false).describe('An Injury causes Bleeding even through armour'),
  'opportunity-attacks': z
    .boolean()
    .default(true)
    .describe('Leaving an Engagement, or charging a weapon with Reach, draws a free attack'),
  'training-steadies': z
    .boolean()
    .default(false)
    .describe("A horse's training from 0 to 3 makes controlling it Challenging, Standard, Routine or Easy"),
});

export type Options = z.output<typeof options>;
