import type { Harm, Summary } from '../../engine/state.js';
import { diceLeft, isFaint } from './combat-pool.js';
import { UNHURT, type Battle, type Figure, type Hurts, type Round } from './types.js';
import { WORST_LEVEL, woundOf, type Wound, type WoundTable } from './wound-table.js';

const WHOLE: Summary = { vitality: 'able', condition: 1, tags: [] };
const LEAST_CONDITION = 0.01;
// So that a wound with no pain still shows.
const CONDITION_A_LEVEL = 0.03;

export function summarise(figure: Figure): Summary {
  const { vitality, wounds, pain, cp, ht, healthLost, bloodLoss } = figure.sheet;
  if (vitality !== 'able') return { vitality, condition: 0, tags: [] };
  if (wounds.length === 0 && pain === 0) return WHOLE;
  const levels = wounds.reduce((sum, level) => sum + level, 0);
  const condition = (1 - pain / cp) * (1 - healthLost / ht) * Math.max(0.5, 1 - CONDITION_A_LEVEL * levels);
  const tags: string[] = [];
  if (pain > 0) tags.push(`pain ${pain}`);
  if (bloodLoss > 1) tags.push('bleeding');
  if (isFaint(figure)) tags.push('faint');
  return { vitality, condition: Math.max(LEAST_CONDITION, condition), tags };
}

/** Condition is set as pain, the one hurt that neither fades nor grows. */
export function woundedTo({ sheet }: Figure, condition: number): Partial<Hurts & Round> {
  if (condition <= 0) return { vitality: 'down' };
  const pain = Math.min(sheet.cp - 1, Math.round((1 - condition) * sheet.cp));
  return { ...UNHURT, pain, drain: pain, shock: 0 };
}

/** Deals a wound of at least level 1. `reeling` is whether its shock was more than the pool could pay. */
export function inflict(
  battle: Battle,
  victim: Figure,
  table: WoundTable,
  severity: number,
  harm: Harm,
): Wound & { reeling: boolean } {
  const { sheet } = victim;
  const wound = woundOf(table, severity, sheet.wp);
  const left = diceLeft(battle, victim, harm.by === null ? null : battle.figure(harm.by));
  const shock = wound.shock === 'all' ? left : wound.shock;
  const pain = sheet.pain + wound.pain;
  const killed = table === 'weapon' && severity > WORST_LEVEL;
  const out = (table === 'weapon' && wound.level === WORST_LEVEL) || pain >= sheet.cp;
  battle.wound(
    victim,
    {
      vitality: killed ? 'dead' : out ? 'down' : sheet.vitality,
      wounds: [...sheet.wounds, wound.level],
      pain,
      bloodLoss: sheet.bloodLoss + wound.bloodLoss,
      shock: sheet.shock + Math.min(shock, left),
      shockOwed: sheet.shockOwed + Math.max(0, shock - left),
    },
    harm,
  );
  return { ...wound, reeling: shock > left };
}

const WOUND_NAMES = [
  'no wound',
  'a graze',
  'a light wound',
  'a bad wound',
  'a grave wound',
  'a terrible wound',
];

/** Narrates a wound just dealt, after `opening`, which says what dealt it. */
export function tellWound(battle: Battle, victim: Figure, level: number, opening: () => string): void {
  const { vitality } = victim.sheet;
  const wound = `${WOUND_NAMES[level]} (level ${level})`;
  battle.say(
    victim,
    () => {
      if (vitality === 'dead') return `${opening()}: a mortal wound. ${victim.name} is killed.`;
      return `${opening()}: ${wound}.${vitality === 'down' ? ` ${victim.name} is out of the fight.` : ''}`;
    },
    { caption: vitality === 'able' ? `level ${level} wound` : vitality === 'dead' ? 'killed' : 'down' },
  );
}
