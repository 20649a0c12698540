import * as z from 'zod';

export const OPTIONS = z.strictObject({
  'horsemanship-bonus': z
    .enum(['classic', 'blue-mountain'])
    .default('classic')
    .describe('Classic is (AG + WP) / 2 + 8 × Rank; the harsher Blue Mountain is 3 × (DEX − 15) + 5 × Rank.'),
  'open-ended': z
    .boolean()
    .default(true)
    .describe('Horsemanship rolls again on 96-100 and adds, or on 1-5 and subtracts.'),
  'charge-bonus': z.int().min(0).max(50).default(20).describe('Strike Chance that a mounted charge adds.'),
  'carried-onward': z
    .boolean()
    .default(true)
    .describe('A charge carries the horse straight on into the next pulse, and reining in needs a roll.'),
  'speed-hurts': z.boolean().default(true).describe('A fall does a further d4 for each gait above a walk.'),
  'grievous-doubles': z
    .boolean()
    .default(false)
    .describe('A blow that may be grievous does double damage, as at Blue Mountain.'),
  'stun-recovery': z
    .int()
    .min(1)
    .max(5)
    .default(2)
    .describe('A stun ends on this × WP + current Fatigue. The Guild uses 2 and the third edition 3.'),
  collapse: z
    .enum(['third-edition', 'guild'])
    .default('third-edition')
    .describe(
      'Third edition: unconscious at EN 3, dead at 0. Guild: a roll at 1-3, out at 0, dead below minus half.',
    ),
  'mounted-longbow': z.boolean().default(false).describe('A longbow may be drawn in the saddle.'),
});

export type Options = z.output<typeof OPTIONS>;
