/** `npm run tactics -- [SEEDS] [RULEBOOK…]`: holds the commander to its targets, and fails if it misses one. */
import { RULEBOOK_IDS } from '../../src/rules/rulebooks.js';
import {
  ELITE_V_GREEN,
  lancersAgainst,
  MIRRORS,
  OPEN_GROUND,
  PIKEMEN,
  SWORDSMEN,
  WALLED_APART,
} from './matchups.js';
import { againstRandomOrders, trial } from './trials.js';

const [count = '1000', ...named] = process.argv.slice(2);
const seeds = Number(count);
const WITH_PIKE_RULES = ['combined', 'riddle-of-steel'];
const MOST_FOOT = 30;

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

function report(rules: string, measure: string, figure: string, met: boolean): void {
  console.log(`${rules.padEnd(16)} ${measure.padEnd(48)} ${figure}${met ? '' : '  MISSED'}`);
  if (!met) process.exitCode = 1;
}

function judge(rules: string): void {
  for (const [name, scenario] of Object.entries(OPEN_GROUND)) {
    const { red, blue, unfinished } = trial(scenario, rules, seeds);
    const share = red / (red + blue);
    if (name in MIRRORS)
      report(rules, `mirror, ${name}: Red's share`, percent(share), Math.abs(share - 0.5) <= 0.05);
    report(rules, `unfinished, ${name}`, percent(unfinished), unfinished < 0.02);
  }
  const apart = trial(WALLED_APART, rules, seeds);
  const prompt = apart.stalemates === 1 && apart.longestSeconds <= 60;
  report(
    rules,
    'walled apart: stalemates',
    `${percent(apart.stalemates)} within ${apart.longestSeconds} s`,
    prompt,
  );
  const elite = trial(ELITE_V_GREEN, rules, seeds).red;
  report(rules, 'elite beat green', percent(elite), elite >= 0.75);
  for (const [name, scenario] of Object.entries(MIRRORS)) {
    const { red } = trial(scenario, rules, seeds, againstRandomOrders);
    report(rules, `commander beats random orders, ${name}`, percent(red), red >= 0.9);
  }
  if (WITH_PIKE_RULES.includes(rules)) judgePikes(rules);
}

/** At every number of swordsmen that three lancers beat 50–80% of the time. */
function judgePikes(rules: string): void {
  let judged = false;
  for (let foot = 1; foot <= MOST_FOOT; foot++) {
    const swords = trial(lancersAgainst(SWORDSMEN, foot), rules, seeds).red;
    if (swords < 0.5) break;
    if (swords > 0.8) continue;
    const pikes = trial(lancersAgainst(PIKEMEN, foot), rules, seeds).red;
    const figures = `${percent(swords)}, ${percent(pikes)}`;
    report(rules, `3 lancers beat ${foot} swordsmen, ${foot} pikemen`, figures, swords - pikes >= 0.1);
    judged = true;
  }
  if (!judged) report(rules, 'lancers against pikemen', 'no even match with swordsmen', false);
}

for (const rules of named.length > 0 ? named : RULEBOOK_IDS) judge(rules);
