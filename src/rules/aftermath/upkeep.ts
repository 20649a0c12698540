import type { Fight, Figure } from './sheet.js';

export function upkeep(battle: Fight, figure: Figure): void {
  const until = figure.sheet.shakenUntil;
  if (until > 0 && until <= battle.tick + 1) battle.amend(figure, { shakenUntil: 0 });
  if (figure.kind === 'horse' && figure.sheet.risesAt > 0 && figure.sheet.risesAt <= battle.tick)
    battle.amend(figure, { risesAt: 0 });
}
