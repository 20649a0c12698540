import { checkScenario } from '../../../src/scenario/read-scenario.js';

/** Small and close, so that it is quick, and even, so that each side wins often. */
export const SKIRMISH = checkScenario({
  name: 'Skirmish',
  seed: 'moor',
  field: { width: 40, height: 20 },
  sides: [
    {
      name: 'Riders',
      units: [
        {
          name: 'Lancer',
          at: [4, 10],
          skill: 'veteran',
          armour: 'mail',
          weapons: ['lance', 'sword'],
          mount: { type: 'rouncy' },
        },
      ],
    },
    {
      name: 'Levy',
      units: [{ name: 'Spearman', count: 2, at: [24, 10], skill: 'green', weapons: ['spear'] }],
    },
  ],
});
