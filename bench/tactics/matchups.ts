/** The fights that the commander is judged by. */
import type { Scenario, ScenarioUnit } from '../../src/scenario/schema.js';

type Troop = Omit<ScenarioUnit, 'at'>;

const WIDTH = 140;
const HEIGHT = 60;
const FROM_EDGE = 35;

export const LANCERS: Troop = {
  name: 'Lancer',
  riding: 'veteran',
  weapons: ['lance', 'sword'],
  armour: 'mail',
  shield: true,
  mount: { type: 'destrier' },
};
export const SABRES: Troop = {
  name: 'Trooper',
  riding: 'veteran',
  weapons: ['sabre'],
  armour: 'leather',
  mount: { type: 'courser' },
};
export const HORSE_ARCHERS: Troop = { ...SABRES, name: 'Horse archer', weapons: ['composite-bow', 'sabre'] };
export const SWORDSMEN: Troop = { name: 'Swordsman', weapons: ['sword'], armour: 'leather' };
export const PIKEMEN: Troop = { ...SWORDSMEN, name: 'Pikeman', weapons: ['pike', 'sword'] };
export const ARCHERS: Troop = { ...SWORDSMEN, name: 'Archer', weapons: ['longbow', 'sword'] };

export function some(count: number, troop: Troop): Troop {
  return { ...troop, count };
}

/** Two sides on open grass. Blue's line is Red's turned about the middle of the field, so that equal sides stand alike. */
export function openField(red: Troop[], blue: Troop[]): Scenario {
  const deploy = (troops: Troop[], way: 1 | -1): ScenarioUnit[] =>
    troops.map((troop, rank) => {
      const gap = troop.mount ? 2 : 1;
      const column = FROM_EDGE - 3 * rank;
      const row = HEIGHT / 2 - Math.floor(((troop.count ?? 1) * gap) / 2);
      return {
        ...troop,
        at: way === 1 ? [column, row] : [WIDTH - 1 - column, HEIGHT - 1 - row],
        step: [0, way * gap],
        facing: way === 1 ? 'east' : 'west',
      };
    });
  return {
    field: { width: WIDTH, height: HEIGHT },
    sides: [
      { name: 'Red', units: deploy(red, 1) },
      { name: 'Blue', units: deploy(blue, -1) },
    ],
  };
}

const MIXED = [some(2, LANCERS), some(2, SWORDSMEN), some(1, HORSE_ARCHERS)];

export const MIRRORS: Record<string, Scenario> = {
  lancers: openField([some(3, LANCERS)], [some(3, LANCERS)]),
  mixed: openField(MIXED, MIXED),
};

export const OPEN_GROUND: Record<string, Scenario> = {
  ...MIRRORS,
  'horse archers': openField([some(2, HORSE_ARCHERS)], [some(2, HORSE_ARCHERS)]),
  'horse archers v sabres': openField([some(2, HORSE_ARCHERS)], [some(2, SABRES)]),
  'sabres v pikes and bows': openField([some(3, SABRES)], [some(3, PIKEMEN), some(2, ARCHERS)]),
  pikes: openField([some(3, PIKEMEN)], [some(3, PIKEMEN)]),
};

export const ELITE_V_GREEN: Scenario = openField(
  [some(3, { ...SABRES, skill: 'elite', riding: 'elite', mount: { type: 'courser', training: 3 } })],
  [some(3, { ...SABRES, skill: 'green', riding: 'green', mount: { type: 'courser', training: 1 } })],
);

export const WALLED_APART: Scenario = {
  ...openField(MIXED, MIXED),
  field: {
    width: WIDTH,
    height: HEIGHT,
    features: [
      {
        terrain: 'wall',
        line: [
          [WIDTH / 2, 0],
          [WIDTH / 2, HEIGHT - 1],
        ],
      },
    ],
  },
};

export function lancersAgainst(foot: Troop, count: number): Scenario {
  return openField([some(3, LANCERS)], [some(count, foot)]);
}
