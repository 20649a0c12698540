import { describe, expect, test } from 'vitest';
import { distance, fromOffset } from '../../../src/hex/hex.js';
import { aftermath } from '../../../src/rules/aftermath/rulebook.js';
import { netOf } from '../../support/staged.js';
import { poised } from './scenes.js';

/** Ann rides at Bob, who is unarmed, has Mass 8 and rolls a d10. */
function rideDown(gait, [horse, victim], { dice = {}, bob = {}, options = {}, field = {} } = {}) {
  const fight = poised({
    red: [{ name: 'Ann', at: [30, 20], gait, weapons: [], mount: {} }],
    blue: [{ name: 'Bob', at: [31, 20], weapons: [], sheet: { mass: 8 }, ...bob }],
    dice: { "Ann's horse: Stopping effect": [horse], 'Stopping effect': victim ? [victim] : [], ...dice },
    options,
    field,
  });
  const target = fight.id('Bob') + (bob.mount ? 1 : 0);
  fight.order('Ann', { gait, course: { kind: 'onward' }, mountIntent: { kind: 'bash', target } });
  fight.phases(1);
  fight.expectScriptUsed();
  return { ...fight, bob: fight.named('Bob'), horse: fight.named("Ann's horse") };
}

const moved = (bob) => distance(bob.at, fromOffset([31, 20]));
const NO_HOOF = { 'Chance of a hoof': [100] };

describe('a horse against someone on foot', () => {
  test.each([
    ['walk', 0],
    ['trot', 8],
    ['canter', 24],
    ['gallop', 40],
  ])('at a %s it adds %i over Mass 8', (gait, advantage) => {
    const [roll] = rideDown(gait, [7, 5]).rolls('Stopping effect');
    expect([roll.dice, netOf(roll)]).toEqual([{ kind: 'sum', count: 2, sides: 6 }, advantage]);
  });

  test('an effect of 1 stops the horse', () => {
    const { bob, horse, rolls } = rideDown('trot', [3, 10]);
    expect([moved(bob), horse.gait, rolls('Chance of a hoof')]).toEqual([0, 'halt', []]);
  });

  test('at 2-5 a failed DFT AST is a push of 2d3 metres', () => {
    const dice = { 'DFT AST against knockback': [8], 'Knockback in metres': [4], ...NO_HOOF };
    const { bob, rolls, battle } = rideDown('walk', [7, 2], { dice });
    expect([moved(bob), bob.posture, netOf(rolls('DFT AST against knockback')[0])]).toEqual([
      4,
      'standing',
      7,
    ]);
    expect(battle.state.tally.bashes).toBe(1);
  });

  test('whoever makes the save steps aside', () => {
    const { bob, horse } = rideDown('walk', [7, 2], {
      dice: { 'DFT AST against knockback': [7], ...NO_HOOF },
    });
    expect([moved(bob), horse.at]).toEqual([1, fromOffset([31, 20])]);
  });

  test('someone with no room to give way stops the horse', () => {
    const features = [19, 21].map((row) => ({
      terrain: 'wall',
      area: [
        [20, row],
        [40, row],
      ],
    }));
    const dice = { 'DFT AST against knockback': [8], ...NO_HOOF };
    const { bob, horse, lines } = rideDown('walk', [7, 2], { dice, field: { features } });
    expect([moved(bob), horse.gait]).toEqual([0, 'halt']);
    expect(lines()).toEqual(['Ann shoulders into Bob, who has nowhere to go and stops the horse.']);
  });

  test.each([
    [5, 'standing'],
    [6, 'prone'],
  ])('at 6-10 a DFT CST roll of %i leaves them %s', (face, posture) => {
    const dice = { 'DFT AST against knockback': [2], 'DFT CST to stay up': [face], ...NO_HOOF };
    expect(rideDown('walk', [12, 2], { dice }).bob.posture).toBe(posture);
  });

  test('at 11 or more they are pushed and felled with no save, and both lose their PCA in phases', () => {
    const fight = rideDown('trot', [7, 4], { dice: { 'Knockback in metres': [2], ...NO_HOOF } });
    expect([moved(fight.bob), fight.bob.posture]).toEqual([2, 'prone']);
    fight.order('Ann', {});
    const { battle, horse, bob } = fight;
    expect([aftermath.hasTime(battle, horse, 'bash'), aftermath.hasTime(battle, bob, 'strike')]).toEqual([
      false,
      false,
    ]);
    fight.phases(1);
    expect(aftermath.hasTime(battle, bob, 'strike')).toBe(true);
    fight.phases(4);
    expect([horse.gait, aftermath.hasTime(battle, horse, 'bash')]).toEqual(['trot', true]);
    fight.phases(1);
    expect(fight.ofType('gait')[0]).toMatchObject({ figure: horse.id, gait: 'walk' });
  });

  test('an attack that was under way loses the effect from its BCS', () => {
    const fight = poised({
      red: [{ name: 'Ann', at: [30, 20], gait: 'trot', weapons: [], mount: {} }],
      blue: [{ name: 'Bob', at: [31, 20], weapons: ['short-bow'], sheet: { mass: 8 } }],
      dice: { "Ann's horse: Stopping effect": [9], 'Stopping effect': [4], ...NO_HOOF },
    });
    fight.order('Ann', {
      gait: 'trot',
      course: { kind: 'onward' },
      mountIntent: { kind: 'bash', target: null },
    });
    fight.order('Bob', { intents: [{ kind: 'shoot', target: fight.id('Ann') }] });
    fight.until(() => fight.rolls('BCS').length === 2);
    const penalties = fight
      .rolls('BCS')
      .map((roll) => roll.modifiers.find(({ rule }) => rule === 'aftermath/bash')?.value);
    expect(penalties).toEqual([-13, undefined]);
  });

  test('the effect is the chance in 100 of 2d6 × 1.7 crushing damage', () => {
    const { bob } = rideDown('gallop', [7, 5], {
      dice: { 'Chance of a hoof': [42], Damage: [7] },
      bob: { armour: 'leather' },
    });
    expect(bob.sheet).toMatchObject({ lethal: 4, subdual: 5 });
    expect(rideDown('gallop', [7, 5], { dice: { 'Chance of a hoof': [43] } }).rolls('Damage')).toEqual([]);
  });

  test('house rules change the mass, the contest and the hoof die', () => {
    const options = { 'trot-mass': 20, 'victim-rolls': false, 'hoof-die': 'd20' };
    const [hoof] = rideDown('trot', [3], { options }).rolls('Chance of a hoof');
    expect([hoof.base, hoof.dice.sides]).toEqual([15, 20]);
  });
});

describe('a horse against a horse', () => {
  const bob = { mount: {} };

  test('a halted horse counts 8, and the loser of 11 or more is thrown', () => {
    const fight = rideDown('canter', [2, 12], { bob });
    expect([netOf(fight.rolls('Stopping effect')[0]), fight.bob.mount, fight.horse.gait]).toEqual([
      24,
      null,
      'canter',
    ]);
  });

  test('a horse that is barged aside is left behind, not bashed again at the next stride', () => {
    const fight = rideDown('trot', [2, 8], { bob, dice: { 'DFT CST to keep the saddle': [1] } });
    expect([fight.battle.state.tally.bashes, Math.abs(fight.battle.bearing(fight.horse, fight.bob))]).toEqual(
      [1, 2],
    );
  });

  test("if the charger loses, it is the charger's rider who saves", () => {
    const fight = rideDown('walk', [4, 8], { bob, dice: { 'Ann: DFT CST to keep the saddle': [5] } });
    expect([fight.named('Ann').mount, fight.bob.mount === null]).toEqual([null, false]);
  });
});
