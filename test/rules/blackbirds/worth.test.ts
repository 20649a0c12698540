import { expect, test } from 'vitest';
import { ARMOURS, WEAPONS } from '../../../src/engine/words.js';
import { bestDefence, reactionsTo } from '../../../src/rules/blackbirds/defence.js';
import { blackbirds } from '../../../src/rules/blackbirds/rulebook.js';
import { duel } from './scenes.js';

test('the quick chance to defend is that of the best defence on offer', () => {
  const { bob, horse } = duel({
    bob: { mount: {}, sheet: { combatRanks: 3, coordinationRanks: 3, agility: 60 } },
  });
  const threats = ['melee', 'missile', 'trample'].flatMap((kind) =>
    [[], ['fast'], ['slow']].map((qualities) => ({ kind, qualities })),
  );
  const people = ARMOURS.flatMap((armour) =>
    [null, ...WEAPONS].flatMap((held) =>
      [true, false].map((shield) => ({ ...bob, armour, shield, kit: { ...bob.kit, held } })),
    ),
  );
  const figures = [horse, ...people].flatMap((figure) =>
    [0, 3].map((injury) => ({ ...figure, sheet: { ...figure.sheet, injury } })),
  );
  for (const threat of threats)
    expect(figures.map((figure) => bestDefence(figure, threat))).toEqual(
      figures.map((figure) => reactionsTo(figure, threat)[0]?.test.chance ?? 0),
    );
});

test('a blow that always slays, at someone who cannot defend, is worth its chance to hit', () => {
  const { battle, ann, bob } = duel({
    ann: { sheet: { combatBonus: 20, agilityBonus: 20 } },
    bob: { weapons: [], armour: 'mail', sheet: { threshold: 1 } },
  });
  const worth = (kind, weapon, distance) =>
    blackbirds.worth(battle, ann, { kind, target: bob, weapon, distance, gait: 'halt' });
  expect(worth('strike', 'sword', 1)).toBeCloseTo(0.6);
  expect(worth('shoot', 'short-bow', 15)).toBeCloseTo(0.5);
  expect(worth('shoot', 'short-bow', 57)).toBe(0);
});
