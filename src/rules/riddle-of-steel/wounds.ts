import type { Harm } from '../../engine/state.js';
import { diceLeft } from './combat-pool.js';
import type { Fight, Figure } from './sheet.js';
import { WORST_LEVEL, woundOf, type Wound, type WoundTable } from './wound-table.js';

/** Deals a wound of at least level 1. `reeling` is whether its shock was more than the pool could pay. */
export function inflict(
  battle: Fight,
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
export function tellWound(battle: Fight, victim: Figure, level: number, opening: () => string): void {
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
