import { shown } from '../sheet-rows.js';
import { actionPhases } from './actions.js';
import { effectDie, effectDieName, groupOf } from './attributes.js';
import { mountedBcs } from './bcs.js';
import { BMA, gaitMass } from './gaits.js';
import type { Figure, View } from './sheet.js';

export function describe(view: View, figure: Figure): { label: string; value: string }[] {
  const { str, dft, spd, hlh, bap, mna, pca, cda, drt, sf, av, mass, lethal, subdual } = figure.sheet;
  const rows: Record<string, string | number> = {
    Damage: `${lethal} lethal and ${subdual} subdual, of DRT ${drt}`,
    'STR, DFT, SPD, HLH': `${str}, ${dft}, ${spd}, ${hlh}`,
    'Strength die': effectDieName(effectDie(groupOf(str))),
    'BAP, MNA, PCA': `${bap}, ${mna}, ${pca}`,
    'Acts on phases': actionPhases(figure.sheet).join(', '),
    CDA: cda,
    'Shock Factor': sf,
    'Armour Value': av,
    Mass: mass,
  };
  if (figure.kind === 'person') {
    const { bcs, ridingBcs, wda, wl, skill, riding } = figure.sheet;
    rows.Will = wl;
    rows['Weapon, riding scores'] = `${skill}, ${riding}`;
    rows['Weapon BCS'] = figure.mount === null ? bcs : `${bcs}, averaged to ${mountedBcs(bcs, ridingBcs)}`;
    rows['Beast Riding BCS'] = ridingBcs;
    rows.WDA = wda;
  } else {
    rows.BMA = BMA[figure.gait];
    rows['Mass in a bash'] = gaitMass(view.options, figure.gait);
    rows['ENC capacity'] = figure.sheet.encCap;
  }
  return shown(Object.entries(rows));
}
