import * as z from 'zod';
import { CHARGE_YARDS } from './privilege.js';

export const options = z.strictObject({
  'one-band': z
    .boolean()
    .default(true)
    .describe('A long spear counts as long as a lance or pike when privilege is judged.'),
  'privilege-needs-ride': z
    .boolean()
    .default(false)
    .describe('A charger is privileged only if the Ride roll for the pass succeeds.'),
  'one-exchange': z
    .enum(['either', 'both'])
    .default('either')
    .describe('Whose Ride roll must succeed to cut the round short when two riders pass.'),
  'hoof-dice': z
    .enum(['horse', 'rider'])
    .default('horse')
    .describe("Whose Combat Pool pays for a ridden horse's attack."),
  'missile-pool': z
    .enum(['aim', 'wit'])
    .default('aim')
    .describe(
      'Shoot with proficiency, plus Aim after aiming; or gain Wit dice a round, as in the first edition.',
    ),
  'blood-loss': z.boolean().default(true).describe('The wounded roll each round against losing Health.'),
  'charge-yards': z
    .int()
    .min(1)
    .max(30)
    .default(CHARGE_YARDS)
    .describe('The straight run, at a canter or faster, that makes a charge.'),
  'height-dice': z.int().min(0).max(6).default(2).describe('Dice that a rider gains against a foe on foot.'),
  'scent-yards': z.int().min(0).max(100).default(20).describe('How far off a horse senses a disturbance.'),
});

export type Options = z.output<typeof options>;
