import * as z from 'zod';
import { MOUNTED_OPTIONS } from '../aftermath/options.js';
import { OBVIOUS_WITHIN } from '../blackbirds/spooking.js';
import { OPTIONS as DRAGONQUEST_OPTIONS } from '../dragonquest/options.js';

const addition = (meaning: string): z.ZodDefault<z.ZodBoolean> => z.boolean().default(true).describe(meaning);

/** What the other four books add. With all of these off, a battle is DragonQuest's. */
export const ADDITION_OPTIONS = {
  bash: addition('Aftermath!: a horse may run into a foe, with a mass that grows with its gait.'),
  unseat: addition('Aftermath!: someone on foot may grab a rider by the leg and heave.'),
  'treacherous-ground': addition('Aftermath!: a horse may slip and fall in mud or water, from a trot up.'),
  lance: addition("GURPS: a charging lance adds d6s for the horse's strength and speed."),
  reins: addition('GURPS: Horsemanship is at −5 with one hand on the reins, and −15 with none.'),
  'near-miss': addition('GURPS: a near miss strikes the other of rider and mount.'),
  'privileged-attack': addition(
    'Riddle of Steel: the longer weapon strikes first, and set pikes stop a charge.',
  ),
  'shield-side': addition("Riddle of Steel: a rider's shield counts only to the front and on its own side."),
  'downward-blow': addition('Blackbirds: a rider does a further d6 in melee against a foe on foot.'),
  trample: addition('Blackbirds: any horse may trample, on a Horsemanship roll.'),
  spooking: addition('Blackbirds: a horse that loses Endurance, or meets a disturbance, may balk or bolt.'),
};

export const OPTIONS = z.strictObject({
  ...ADDITION_OPTIONS,
  'near-miss-margin': z
    .int()
    .min(1)
    .max(25)
    .default(5)
    .describe('The widest miss that counts as a near one.'),
  'spooking-yards': z
    .int()
    .min(1)
    .max(60)
    .default(OBVIOUS_WITHIN)
    .describe('How near a horse comes to a disturbance in sight before it may spook.'),
  ...DRAGONQUEST_OPTIONS.shape,
  ...MOUNTED_OPTIONS,
});

export type Options = z.output<typeof OPTIONS>;
