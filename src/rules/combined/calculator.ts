import * as z from 'zod';
import { calculatorRule, type CalculatorRule } from '../../engine/rulebook.js';
import { gaitRank, HORSE_TYPES } from '../../engine/words.js';
import { bashOdds } from '../aftermath/bash.js';
import { HORSE } from '../aftermath/characters.js';
import { gaitMass } from '../aftermath/gaits.js';
import { CALCULATOR as DRAGONQUEST_RULES } from '../dragonquest/calculator.js';
import { BREEDS } from '../dragonquest/horses.js';
import { ARMS } from '../dragonquest/weapons.js';
import { diceOfCharge } from './additions.js';
import { massFor } from './bodies.js';
import { OPTIONS } from './options.js';
import { TRAMPLES } from './trample.js';

const USUAL = OPTIONS.parse({});
const type = z.enum(HORSE_TYPES).default('destrier').describe('The horse.');

const lance = calculatorRule(
  {
    title: 'Lance charge',
    description: "The d6s that a charge adds to a lance's d10, or to the set pike that meets it.",
    inputs: z.object({
      type,
      gait: z.enum(['trot', 'canter', 'gallop']).default('canter').describe("The horse's gait."),
    }),
  },
  (inputs) => ({
    dice: diceOfCharge(inputs.type, BREEDS[inputs.type].tmr * gaitRank(inputs.gait)),
    adds: ARMS.lance.damage,
    modifiers: [{ label: 'Lance', value: ARMS.lance.damage, rule: 'dragonquest/weapons' }],
  }),
);

const bash = calculatorRule(
  {
    title: 'Bash',
    description: 'What a horse does to someone on foot when it runs into them.',
    inputs: z.object({
      gait: z.enum(['walk', 'trot', 'canter', 'gallop']).default('trot').describe("The horse's gait."),
      strength: z.int().min(3).max(30).default(17).describe("The victim's PS."),
      agility: z.int().min(1).max(27).default(15).describe("The victim's AG, after armour."),
      protection: z.int().min(0).max(15).default(4).describe("The victim's PROT."),
    }),
  },
  ({ gait, strength, agility, protection }) => {
    const mass = massFor(protection);
    return {
      ...bashOdds(USUAL, HORSE.str, gait, { strength, deftness: agility, mass }),
      modifiers: [
        { label: `Horse's Mass at a ${gait}`, value: gaitMass(USUAL, gait), rule: 'aftermath/mass' },
        { label: "Victim's Mass", value: -mass, rule: 'combined/bash' },
      ],
    };
  },
);

const trample = calculatorRule(
  {
    title: 'Trample',
    description: 'The d10s of a trample, by the level of the Horsemanship roll.',
    inputs: z.object({
      type,
      level: z.enum(['success', 'absolute-success']).default('success').describe('The level rolled.'),
    }),
  },
  (inputs) => {
    const damage = TRAMPLES[inputs.type][inputs.level];
    return {
      ...damage,
      modifiers: [{ label: "The horse's Brawn bonus", value: damage.adds, rule: 'combined/trample' }],
    };
  },
);

export const CALCULATOR: Record<string, CalculatorRule> = { ...DRAGONQUEST_RULES, lance, bash, trample };
