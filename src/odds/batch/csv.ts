import { changesText } from './plan.js';
import type { OddsResult } from './results.js';

type Cell = string | number | undefined;

/** A row for each side of each result, then a row for each of that side's figures and causes of damage. */
const COLUMNS = [
  ...['rules', 'changes', 'seed', 'firstRun', 'runs', 'row', 'side', 'name'],
  ...['wins', 'draws', 'timeLimits', 'winRate', 'winLow', 'winHigh'],
  ...['difference', 'differenceLow', 'differenceHigh', 'meanRounds', 'meanSeconds'],
  ...['charges', 'bashes', 'shots', 'falls', 'meanFallen', 'meanHorsesLost', 'typical', 'best', 'worst'],
  ...['killed', 'down', 'unhorsed', 'routed', 'escaped', 'damageToPeople', 'damageToHorses'],
];

/** Lines of CSV, with the sides' rows first. */
export function csvOf(results: readonly OddsResult[]): string[] {
  const sides: Record<string, Cell>[] = [];
  const details: Record<string, Cell>[] = [];
  for (const result of results) {
    const { rules, seed, firstRun, runs, draws, timeLimits, typical, meanTally } = result;
    const { meanRounds, meanSeconds } = result.length;
    for (const { name: side, winRate, difference, figures, damage, ...rest } of result.sides) {
      const key = { rules, changes: changesText(result.changes), seed, firstRun, runs, side };
      sides.push({
        ...{ ...key, row: 'side', wins: result.wins[side], draws, timeLimits },
        ...{ winRate: winRate.estimate, winLow: winRate.low, winHigh: winRate.high },
        ...{
          difference: difference?.estimate,
          differenceLow: difference?.low,
          differenceHigh: difference?.high,
        },
        ...{ meanRounds, meanSeconds, ...meanTally, typical, ...rest },
      });
      for (const { name, kind, killed, down, unhorsed, routed, escaped } of figures)
        details.push({ ...key, row: kind, name, killed, down, unhorsed, routed, escaped });
      for (const { cause, people, horses } of damage)
        details.push({ ...key, row: 'damage', name: cause, damageToPeople: people, damageToHorses: horses });
    }
  }
  const rows = [...sides, ...details].map((row) => COLUMNS.map((column) => cellText(row[column])));
  return [COLUMNS, ...rows].map((cells) => cells.join(','));
}

function cellText(cell: Cell): string {
  if (typeof cell !== 'string') return cell === undefined ? '' : String(Number(cell.toFixed(6)));
  // A spreadsheet takes these for the start of a formula, even within quotes.
  const text = /^\s*[=+\-@＝＋－＠]|^[\t\r\n]/.test(cell) ? `'${cell}` : cell;
  return /[",;\s]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
