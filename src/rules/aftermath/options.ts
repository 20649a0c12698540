import * as z from 'zod';

const mass = (gait: string, usual: number): z.ZodDefault<z.ZodInt> =>
  z.int().min(0).max(100).default(usual).describe(`A horse's effective Mass in a bash at a ${gait}`);
const slip = (gait: string, usual: number): z.ZodDefault<z.ZodInt> =>
  z
    .int()
    .min(0)
    .max(10)
    .default(usual)
    .describe(`Chances in 10 of slipping on treacherous ground at a ${gait}`);

/** The house rules of bashing, unseating and treacherous ground, for any rulebook that borrows them. */
export const MOUNTED_OPTIONS = {
  'walk-mass': mass('walk', 8),
  'trot-mass': mass('trot', 16),
  'canter-mass': mass('canter', 32),
  'gallop-mass': mass('gallop', 48),
  'trot-slip': slip('trot', 2),
  'canter-slip': slip('canter', 4),
  'gallop-slip': slip('gallop', 6),
  'victim-rolls': z
    .boolean()
    .default(true)
    .describe('Someone bashed on foot rolls a Strength die against the horse, besides counting their Mass'),
  'hoof-die': z
    .enum(['d100', 'd20'])
    .default('d100')
    .describe("The die that must come up at or under a bash's effect for a hoof to land"),
  'grab-takes-leg': z
    .boolean()
    .default(false)
    .describe('Every grab at a rider takes a leg, with no roll for location'),
  'gentle-unseating': z
    .boolean()
    .default(false)
    .describe(
      'A rider saves on the AST at an effect of 2-5 and one CST at 6-10, in place of one CST and two',
    ),
};

export type MountedOptions = z.output<z.ZodObject<typeof MOUNTED_OPTIONS>>;

export const options = z.strictObject({
  ...MOUNTED_OPTIONS,
  'lance-uses-horse': z
    .boolean()
    .default(false)
    .describe("A lance at a canter or gallop uses the horse's Strength die, if that is the better"),
  'attacks-in-hand': z
    .boolean()
    .default(false)
    .describe('Everyone starts the battle holding a completed attack'),
  'free-attacks': z.boolean().default(true).describe("Entering a foe's zone draws a free attack"),
});

export type Options = z.output<typeof options>;
