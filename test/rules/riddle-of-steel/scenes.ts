import { riddleOfSteel } from '../../../src/rules/riddle-of-steel/rulebook.js';
import { stage } from '../../support/staged.js';

/** Someone far off on each side, so that the battle outlasts the fight under test. */
export function scene({ red, blue, ...words }) {
  return stage(riddleOfSteel, {
    red: [...red, { name: 'Red reserve', at: [1, 50] }],
    blue: [...blue, { name: 'Blue reserve', at: [190, 50] }],
    ...words,
  });
}

export const strike = (target) => ({ intents: [{ kind: 'strike', target }] });

/** Ann, face to face with Bob, is ordered to strike. Both are trained: Combat Pool 10, attributes 4. */
export function duel({ ann = {}, bob = {}, at = 'Bob', ...words } = {}) {
  const fight = scene({
    red: [{ name: 'Ann', at: [10, 10], ...ann }],
    blue: [{ name: 'Bob', at: [11, 10], ...bob }],
    ...words,
  });
  fight.order('Ann', strike(fight.id(at)));
  return fight;
}

/** Ann canters at Bob with a lance, on a destrier, and reaches him in the second round. */
export function charge({ ann = {}, bob = {}, order = {}, ...words } = {}) {
  const fight = scene({
    red: [{ name: 'Ann', at: [10, 10], weapons: ['lance'], gait: 'canter', mount: {}, ...ann }],
    blue: [{ name: 'Bob', at: [30, 10], ...bob }],
    ...words,
  });
  const target = fight.id('Bob');
  fight.order('Ann', { gait: 'canter', course: { kind: 'charge', target }, ...strike(target), ...order });
  return { ...fight, toContact: () => fight.until(() => fight.named('Ann').sheet.bouts.length > 0) };
}

/** Each attack as "attacker > target: result". */
export const attacks = ({ ofType, battle }) =>
  ofType('attack').map(
    ({ figure, target, result }) =>
      `${battle.figure(figure).name} > ${battle.figure(target).name}: ${result}`,
  );

/** Each roll with that label as [dice, target number]. */
export const pools = (fight, label, name?) =>
  fight.rolls(label, name).map(({ dice }) => [dice.count, dice.target]);
