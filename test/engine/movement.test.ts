import { describe, expect, test } from 'vitest';
import { FACING_NAMES } from '../../src/hex/facing.js';
import { distance, fromOffset, toOffset } from '../../src/hex/hex.js';
import { RULEBOOKS, rulebookNamed } from '../../src/rules/rulebooks.js';
import { stage } from '../support/staged.js';

const dragonquest = () => rulebookNamed('dragonquest');
const knight = (more) => ({ name: 'Knight', at: [10, 30], riding: 'elite', mount: {}, ...more });
const bystander = { name: 'Bystander', at: [199, 0] };
const onward = (gait) => ({ gait, course: { kind: 'onward' } });
const gaits = (fight) => fight.ofType('gait').filter((event) => event.figure === 1);
const trail = (fight, id) =>
  fight
    .ofType('step')
    .filter((event) => event.figure === id)
    .map((event) => event.to);

describe('gaits', () => {
  test.each([
    ['walk', 10],
    ['trot', 20],
    ['canter', 30],
    ['gallop', 40],
  ])('a warhorse at a %s covers %i hexes a pulse', (gait, hexes) => {
    const fight = stage(dragonquest(), { red: [knight({ gait })], blue: [bystander] });
    fight.rounds(1);
    expect(toOffset(fight.named("Knight's horse").at)).toEqual([10 + hexes, 30]);
  });

  test('a walk starts at once, and each faster gait is held for two seconds', () => {
    const fight = stage(dragonquest(), { red: [knight()], blue: [bystander] });
    fight.order('Knight', onward('gallop'));
    const seen = Array.from({ length: 12 }, () => (fight.phases(1), fight.named("Knight's horse").gait));
    expect(seen).toEqual(['walk', ...new Array(5).fill('trot'), ...new Array(5).fill('canter'), 'gallop']);
  });
});

describe.each(RULEBOOKS)('under $id', (book) => {
  const run = (features, order, rounds = Math.ceil(60 / book.roundSeconds)) => {
    const fight = stage(book, { red: [knight()], blue: [bystander], field: { width: 400, features } });
    fight.order('Knight', order);
    fight.rounds(rounds);
    return fight;
  };

  test.each([
    ['the edge', []],
    [
      'a wall',
      [
        {
          terrain: 'wall',
          line: [
            [320, 0],
            [320, 59],
          ],
        },
      ],
    ],
    [
      'woods',
      [
        {
          terrain: 'woods',
          area: [
            [300, 0],
            [320, 59],
          ],
        },
      ],
    ],
  ])('a rider slows unbidden for %s', (_, features) => {
    const fight = run(features, onward('gallop'), Math.ceil(200 / book.roundSeconds));
    expect(gaits(fight).map((event) => event.gait)).toContain('gallop');
    expect(gaits(fight).filter((event) => event.abrupt)).toEqual([]);
    expect(fight.named('Knight').left).toBeNull();
  });

  test('a rider finds the way round a wall and halts on the hex', () => {
    const wall = {
      terrain: 'wall',
      line: [
        [30, 15],
        [30, 45],
      ],
    };
    const fight = run([wall], {
      gait: 'canter',
      course: { kind: 'toward', waypoints: [fromOffset([45, 30])], then: 'halt' },
    });
    expect(toOffset(fight.named("Knight's horse").at)).toEqual([45, 30]);
    expect(fight.named("Knight's horse").gait).toBe('halt');
  });

  test('a horse that faces off the field still gets along its edge', () => {
    const fight = stage(book, { red: [knight({ at: [0, 12], facing: 'south-west' })], blue: [bystander] });
    fight.order('Knight', {
      gait: 'walk',
      course: { kind: 'toward', waypoints: [fromOffset([0, 20])], then: 'halt' },
    });
    fight.until(() => fight.named("Knight's horse").at.r === 20);
  });

  test('a charge reaches a standing foe from any facing and bearing, and passes beside', () => {
    for (const facing of FACING_NAMES) {
      for (const at of [
        [130, 100],
        [121, 88],
        [100, 71],
        [93, 104],
        [103, 101],
      ]) {
        const fight = stage(book, {
          red: [knight({ at: [100, 100], facing })],
          blue: [{ name: 'Foe', at }],
          field: { height: 200 },
        });
        const target = fight.id('Foe');
        fight.order('Knight', {
          gait: 'canter',
          course: { kind: 'charge', target },
          intents: [{ kind: 'strike', target }],
        });
        fight.until(() => fight.ofType('attack').length > 0, Math.ceil(50 / book.roundSeconds));
        expect(fight.ofType('attack')[0].kind, `${facing} to ${at}`).toBe('strike');
      }
    }
  });

  test('two chargers meet in the middle, and a lance keeps its foe on the left', () => {
    const lancer = (name, at) => knight({ name, at, gait: 'canter', weapons: ['lance'] });
    const fight = stage(book, { red: [lancer('Red', [60, 30])], blue: [lancer('Blue', [140, 30])] });
    fight.order('Red', { gait: 'canter', course: { kind: 'charge', target: fight.id('Blue') } });
    fight.order('Blue', { gait: 'canter', course: { kind: 'charge', target: fight.id('Red') } });
    fight.until(() => trail(fight, 1).length >= 42);
    const [red, blue] = [trail(fight, 1)[39], trail(fight, 3)[39]];
    expect(distance(red, blue)).toBe(1);
    expect(Math.abs(toOffset(red)[0] - 100)).toBeLessThanOrEqual(1);
    expect(blue.r).toBe(red.r - 1);
  });
});

test.each([
  [151, 20],
  [200, 130],
  [170, 70],
])('on a large field a rider finds the way round a long wall to [%i, %i]', (column, row) => {
  const features = [
    {
      terrain: 'wall',
      line: [
        [150, 0],
        [150, 180],
      ],
    },
  ];
  const fight = stage(dragonquest(), {
    red: [knight({ at: [140, 20] })],
    blue: [bystander],
    field: { width: 300, height: 200, features },
  });
  fight.order('Knight', {
    gait: 'canter',
    course: { kind: 'toward', waypoints: [fromOffset([column, row])], then: 'halt' },
  });
  fight.until(() => distance(fight.named("Knight's horse").at, fromOffset([column, row])) === 0, 60);
});

describe('endings', () => {
  const ending = (words, order?) => {
    const fight = stage(dragonquest(), { red: [knight()], blue: [bystander], ...words });
    if (order) fight.order('Knight', order);
    fight.until(() => fight.battle.state.outcome, 130);
    return fight.battle.state.outcome;
  };
  const leave = (edge) => ({ gait: 'gallop', course: { kind: 'leave', edge } });

  test.each(['north', 'east', 'south', 'west'])('leaving by the goal edge, %s, is an escape', (edge) => {
    expect(ending({ goals: [{ escape: edge }] }, leave(edge))).toMatchObject({
      winner: 'Red',
      reason: 'escape',
    });
  });

  test('leaving by another edge, or routing, is a defeat', () => {
    expect(ending({ goals: [{ escape: 'east' }] }, leave('west'))).toMatchObject({
      winner: 'Blue',
      reason: 'defeat',
    });
    expect(ending({}, { ...leave('east'), rout: true })).toEqual({
      winner: 'Blue',
      reason: 'defeat',
      rounds: 1,
    });
  });

  test('a minute in which nobody stirs is a stalemate, and so at once is a wall that nobody can get round', () => {
    expect(ending({})).toEqual({ winner: null, reason: 'stalemate', rounds: 12 });
    const features = [
      {
        terrain: 'wall',
        line: [
          [100, 0],
          [100, 59],
        ],
      },
    ];
    expect(ending({ field: { features } })).toEqual({ winner: null, reason: 'stalemate', rounds: 1 });
  });

  test('two sides that both give up are in a stalemate', () => {
    const fight = stage(dragonquest(), { red: [knight()], blue: [bystander] });
    for (const name of ['Knight', 'Bystander']) fight.order(name, { rout: true });
    fight.phases(1);
    expect(fight.battle.state.outcome).toEqual({ winner: null, reason: 'stalemate', rounds: 1 });
  });

  test('a battle that goes on meets the time limit', () => {
    const flee = { gait: 'trot', course: { kind: 'flee', target: 2 } };
    expect(ending({}, flee)).toEqual({ winner: null, reason: 'time-limit', rounds: 120 });
  });
});
