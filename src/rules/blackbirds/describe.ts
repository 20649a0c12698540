import type { Figure, Horse, Person } from '../../engine/state.js';
import type { BattleView } from '../../engine/view.js';
import { ACTION_POINTS, pointsLeft } from './action-points.js';
import { combatTest } from './attack.js';
import { handleAnimal } from './control.js';
import { thresholdOf, thresholds } from './damage.js';
import { reactionsTo } from './defence.js';
import { KICK } from './equipment.js';
import { injuryName, trackName, type Blackbirds } from './sheet.js';
import { rideTest } from './skill-test.js';

type Row = [label: string, value: string];

export function describe(
  view: BattleView<Blackbirds>,
  figure: Figure<Blackbirds>,
): { label: string; value: string }[] {
  const { steps, injury, bleeding, movement } = figure.sheet;
  const rows: Row[] = [['Damage track', trackName(steps)]];
  if (injury > 0) rows.push([injuryName(injury), `-${10 * injury} to tests`]);
  if (bleeding !== null)
    rows.push([
      'Bleeding',
      bleeding > 0 ? `dies after ${bleeding} more ${bleeding === 1 ? 'Turn' : 'Turns'}` : 'dies this Turn',
    ]);
  rows.push(
    ['Damage Threshold', thresholds(thresholdOf(view, figure)).join('/')],
    ['Movement', String(movement)],
  );
  rows.push(...(figure.kind === 'person' ? personRows(view, figure) : horseRows(figure)));
  for (const { test } of reactionsTo(figure, { kind: 'melee', qualities: [] }))
    rows.push([test.label, `${test.chance}%`]);
  return rows.map(([label, value]) => ({ label, value }));
}

function personRows(view: BattleView<Blackbirds>, person: Person<Blackbirds>): Row[] {
  const { combatBonus, brawnBonus, agilityBonus, perceptionBonus, attacked } = person.sheet;
  const tests = [combatTest(person, 'Attack', []), rideTest(person), handleAnimal(person, 'Handle Animal')];
  return [
    ['Action Points', `${pointsLeft(view, person)} of ${ACTION_POINTS}${attacked ? ', attack made' : ''}`],
    ['CB, BB, AB, PB', `${combatBonus}, ${brawnBonus}, ${agilityBonus}, ${perceptionBonus}`],
    ...tests.map(({ label, chance }): Row => [label, `${chance}%`]),
  ];
}

function horseRows({ sheet }: Horse<Blackbirds>): Row[] {
  return [
    ['Kick', `${sheet.kick}%, ${KICK.dice}D6+${sheet.brawnBonus}`],
    ['Awareness', `${sheet.awareness}%`],
    ['Free Dodge', sheet.dodged ? 'used this Turn' : 'ready'],
  ];
}
