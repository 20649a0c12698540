import { shown } from '../sheet-rows.js';
import { basicDamage, diceText } from './damage.js';
import { dodgeOf, guardOf } from './defence.js';
import { HORSES } from './horses.js';
import { moveOf } from './movement.js';
import { handsOnReins } from './reins.js';
import type { Figure, View } from './sheet.js';
import { hasShieldUp, parryOf } from './weapons.js';

export function describe(view: View, figure: Figure): { label: string; value: string }[] {
  const { st, dx, ht, will, hp, maxHp, speed, dr, crushingDr, shock, manoeuvre } = figure.sheet;
  const rows: Record<string, string | number> = {
    HP: `${hp} of ${maxHp}`,
    'ST, DX, HT, Will': [st, dx, ht, will].join(', '),
    'Basic Speed': speed,
    Move: moveOf(view, figure),
    DR: dr === crushingDr ? dr : `${dr}, or ${crushingDr} against crushing`,
    Dodge: dodgeOf(view, figure),
  };
  if (figure.kind === 'horse') {
    rows.Breed = HORSES[figure.type].breed;
    rows.Brawling = figure.sheet.brawling;
    if (figure.sheet.spooked) rows['Calming rolls in a row'] = figure.sheet.calming;
  } else {
    const { melee, ranged, shield, riding, db } = figure.sheet;
    const parry = parryOf(figure);
    rows.Parry = parry === null ? 'none' : guardOf(figure, melee) + parry;
    if (hasShieldUp(figure)) rows.Block = `${guardOf(figure, shield)}, and DB ${db} to all defences`;
    rows['Melee, ranged'] = `${melee}, ${ranged}`;
    rows.Riding = riding;
    rows['Thrust, swing'] = `${diceText(basicDamage(st, 'thrust'))}, ${diceText(basicDamage(st, 'swing'))}`;
    if (figure.mount !== null)
      rows['Hands on the reins'] = handsOnReins(figure, view.options['shield-hand-reins']);
  }
  if (shock > 0) rows.Shock = -shock;
  if (manoeuvre) rows['This turn'] = manoeuvre.replaceAll('-', ' ');
  return shown(Object.entries(rows));
}
