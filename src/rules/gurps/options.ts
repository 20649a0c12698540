import * as z from 'zod';

const off = (meaning: string): z.ZodDefault<z.ZodBoolean> => z.boolean().default(false).describe(meaning);
const whole = (usual: number, most: number, meaning: string): z.ZodDefault<z.ZodInt> =>
  z.int().min(0).max(most).default(usual).describe(meaning);

export const options = z.strictObject({
  'mount-encumbrance': off('The weight of rider and tack slows the mount, and so weakens the lance.'),
  'tack-bonuses': off('A bridle gives +2 to control a mount, or +3 in both hands, and stirrups +1.'),
  'unbroken-mounts': off('A horse of training 0 is unbroken: Riding is at -6 in place of -3.'),
  'shield-hand-reins': off('The shield hand also holds the reins.'),
  'blunt-lances': off('Lances crush, so they knock riders back, and they snap above 15 damage.'),
  'lance-speed-bonus': off('A couched lance also gets +1 damage at a relative speed of 7 or more.'),
  'halted-aim': off('A rider on a halted mount may Aim for up to three turns, as on foot.'),
  'hit-locations': off("Attackers may aim at a person's vitals or skull."),
  'slam-ties': z.boolean().default(true).describe('Equal damage in a slam makes the target roll DX or fall.'),
  'height-advantage': whole(1, 3, 'What a rider gains, and a foe on foot loses, on defences in melee.'),
  'near-miss-margin': whole(1, 5, 'A miss by this much or less strikes the other of rider and mount.'),
  'scent-range': whole(20, 100, 'Yards at which a horse senses a disturbance.'),
});

export type Options = z.output<typeof options>;
