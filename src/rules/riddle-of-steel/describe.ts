import { isMeleeWeapon } from '../../engine/words.js';
import { shown, type SheetRow } from '../sheet-rows.js';
import { SHIELDS } from './armour.js';
import { diceLeft, fullPool } from './combat-pool.js';
import type { Figure, Person, View } from './sheet.js';
import { armOf } from './weapons.js';

export function describe(view: View, figure: Figure): { label: string; value: string }[] {
  const { st, to, en, wp, ht, healthLost, reflex, kd, av, wounds, pain, bloodLoss, shockOwed } = figure.sheet;
  const rows: SheetRow[] = [
    ['Combat Pool', `${diceLeft(view, figure, null)} of ${fullPool(view, figure, null)}`],
    ['Health', `${ht - healthLost} of ${ht}`],
  ];
  if (wounds.length > 0) rows.push(['Wound levels', wounds.join(', ')]);
  if (pain > 0) rows.push(['Pain', pain]);
  if (shockOwed > 0) rows.push(['Shock carried over', shockOwed]);
  if (bloodLoss > 0) rows.push(['Blood loss', bloodLoss]);
  rows.push(
    ['ST, TO, EN, WP', [st, to, en, wp].join(', ')],
    ['Reflex', reflex],
    ['Knockdown', kd],
    ['Armour value', av],
  );
  if (figure.kind === 'person') rows.push(...personRows(view, figure));
  else rows.push(['Gallop', `${figure.sheet.speed} yards a round`]);
  return shown(rows);
}

function personRows(view: View, { sheet, kit }: Person): SheetRow[] {
  const rows: SheetRow[] = [
    ['AG, Wit, Per', [sheet.ag, sheet.wit, sheet.per].join(', ')],
    ['Ride', `TN ${sheet.ride}`],
    ['Missile Pool', `${sheet.missileProficiency} + Aim ${sheet.aim}`],
    ['Move', `${sheet.move} yards a round`],
  ];
  if (isMeleeWeapon(kit.held)) {
    const { atn, dtn, damage, length } = armOf(kit.held);
    rows.push([
      'Weapon',
      `ATN ${atn}, ${dtn === null ? 'no parry' : `DTN ${dtn}`}, ST+${damage}, reach ${length}`,
    ]);
  }
  if (sheet.shield) rows.push(['Shield', `${sheet.shield}, DTN ${SHIELDS[sheet.shield].dtn}`]);
  for (const { foe, hasInitiative } of sheet.bouts)
    if (hasInitiative) rows.push(['Initiative over', view.figure(foe).name]);
  return rows;
}
