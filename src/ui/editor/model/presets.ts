import type { Part, Piece } from './pieces.js';

export interface Preset {
  list: Piece['list'];
  part: Omit<Part, 'at'> & { name: string };
}

const unit = (name: string, arms: Omit<Part, 'at'>): Preset => ({ list: 'units', part: { name, ...arms } });

export const LANCER = unit('Lancer', {
  weapons: ['lance', 'sword'],
  armour: 'mail',
  shield: true,
  mount: { type: 'courser' },
});

export const PRESETS: readonly Preset[] = [
  unit('Knight', {
    skill: 'veteran',
    riding: 'veteran',
    weapons: ['lance', 'sword'],
    armour: 'plate',
    shield: true,
    mount: { type: 'destrier' },
  }),
  LANCER,
  unit('Horse archer', {
    riding: 'veteran',
    weapons: ['composite-bow', 'sabre'],
    armour: 'leather',
    mount: { type: 'courser' },
  }),
  unit('Light rider', { weapons: ['sabre'], armour: 'padded', mount: { type: 'rouncy', training: 2 } }),
  unit('Pikeman', { weapons: ['pike', 'dagger'], armour: 'leather' }),
  unit('Spearman', { weapons: ['spear', 'dagger'], armour: 'padded', shield: true }),
  unit('Swordsman', { weapons: ['sword'], armour: 'mail', shield: true }),
  unit('Archer', { weapons: ['longbow', 'dagger'], armour: 'padded' }),
  unit('Crossbowman', { weapons: ['crossbow', 'dagger'], armour: 'padded' }),
  unit('Peasant', { skill: 'green', riding: 'untrained', weapons: ['axe'] }),
  { list: 'horses', part: { name: 'Loose horse' } },
  { list: 'disturbances', part: { name: 'Wolves' } },
];
