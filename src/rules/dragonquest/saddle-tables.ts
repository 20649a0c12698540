/** The three tables of Horsemanship Rank against the mount's Combat Level. */

export type Frequency = 'none' | 'round' | 'action';

export interface Row {
  allowed: boolean;
  strike: number;
  defence: number;
  roll: Frequency;
  /** To the Horsemanship roll itself. A row that has one also calls for a roll whenever the rider is attacked. */
  rollPenalty: number;
  /** Whether the row's numbers are ours, where the table leaves a gap. */
  ruling: boolean;
}

function melee(strike: number, defence: number, roll: Frequency): Row {
  return { allowed: true, strike, defence, roll, rollPenalty: 0, ruling: false };
}

function shot(strike: number, roll: Frequency): Row {
  return melee(strike, 0, roll);
}

function barred(defence: number, roll: Frequency, rollPenalty = 0): Row {
  return { allowed: false, strike: 0, defence, roll, rollPenalty, ruling: true };
}

const SPOOKED = barred(0, 'round');
const NO_SHOT = barred(0, 'none');
const UNLISTED: Row = { ...shot(-35, 'action'), ruling: true };

type Table = readonly (readonly Row[])[];

// prettier-ignore
const MELEE: Table = [
  //        Combat Level 0             1                          2                          3+
  /* 0  */ [barred(-36, 'action', -25), melee(-75, -30, 'action'), melee(-60, -25, 'action'), melee(-50, -20, 'action')],
  /* 1  */ [barred(-27, 'action'),      melee(-45, -21, 'action'), melee(-40, -18, 'action'), melee(-35, -15, 'action')],
  /* 2  */ [barred(-24, 'action'),      melee(-40, -18, 'action'), melee(-35, -15, 'action'), melee(-30, -12, 'action')],
  /* 3  */ [barred(-21, 'action'),      melee(-35, -15, 'action'), melee(-30, -12, 'action'), melee(-25, -9, 'action')],
  /* 4  */ [barred(-18, 'action'),      melee(-30, -12, 'action'), melee(-25, -9, 'action'),  melee(-20, -6, 'action')],
  /* 5  */ [barred(-15, 'action'),      melee(-25, -9, 'action'),  melee(-20, -6, 'action'),  melee(-15, -3, 'action')],
  /* 6  */ [melee(-30, -12, 'action'),  melee(-20, -6, 'action'),  melee(-15, -3, 'action'),  melee(-10, 0, 'round')],
  /* 7  */ [melee(-25, -10, 'action'),  melee(-15, -6, 'action'),  melee(-10, -3, 'action'),  melee(-5, 0, 'round')],
  /* 8+ */ [melee(-10, -5, 'action'),   melee(-5, -3, 'round'),    melee(-5, 0, 'round'),     melee(0, 0, 'none')],
];

// prettier-ignore
const RANGED_IN_PLACE: Table = [
  //        Combat Level 0       1                    2+
  /* 0  */ [SPOOKED,             shot(-55, 'action'), shot(-45, 'action')],
  /* 1  */ [SPOOKED,             shot(-40, 'action'), shot(-35, 'action')],
  /* 2  */ [SPOOKED,             shot(-35, 'action'), shot(-30, 'action')],
  /* 3  */ [SPOOKED,             shot(-30, 'action'), shot(-25, 'action')],
  /* 4  */ [SPOOKED,             shot(-25, 'action'), shot(-20, 'action')],
  /* 5  */ [shot(-25, 'action'), shot(-20, 'action'), shot(-15, 'round')],
  /* 6  */ [shot(-20, 'action'), shot(-15, 'round'),  shot(-10, 'round')],
  /* 7  */ [shot(-15, 'action'), shot(-10, 'round'),  shot(-5, 'round')],
  /* 8+ */ [shot(-10, 'round'),  shot(-5, 'round'),   shot(0, 'none')],
];

// prettier-ignore
const RANGED_MOVING: Table = [
  //        Combat Level 0       1                    2                    3+
  /* 0  */ [NO_SHOT],
  /* 1  */ [NO_SHOT],
  /* 2  */ [NO_SHOT],
  /* 3  */ [NO_SHOT],
  /* 4  */ [NO_SHOT],
  /* 5  */ [UNLISTED,            shot(-25, 'action'), shot(-20, 'action'), shot(-15, 'action')],
  /* 6  */ [shot(-30, 'action'), shot(-20, 'action'), shot(-15, 'action'), shot(-10, 'action')],
  /* 7  */ [shot(-25, 'action'), shot(-15, 'action'), shot(-10, 'action'), shot(-5, 'round')],
  /* 8+ */ [shot(-20, 'action'), shot(-10, 'round'),  shot(-5, 'round'),   shot(0, 'none')],
];

/** The last row and column serve for everything above them. */
function lookUp(table: Table, rank: number, level: number): Row {
  const rows = table[Math.min(rank, table.length - 1)] as readonly Row[];
  return rows[Math.min(level, rows.length - 1)] as Row;
}

export function meleeRow(rank: number, level: number): Row {
  return lookUp(MELEE, rank, level);
}

/** A standing horse that nobody is shooting at counts as one Combat Level steadier. */
export function rangedRow(rank: number, level: number, moving: boolean, underFire: boolean): Row {
  return moving
    ? lookUp(RANGED_MOVING, rank, level)
    : lookUp(RANGED_IN_PLACE, rank, underFire ? level : level + 1);
}
