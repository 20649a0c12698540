import { checkScenario } from '../../../src/scenario/read-scenario.js';

/** Small and close, so that a battle takes a millisecond or two. */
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
          riding: 'green',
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
