/** Battles a second on one thread, beside those of @pkmn/sim, which is installed here for this alone. */
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { DEFAULT_RULEBOOK, RULEBOOK_IDS } from '../src/rules/rulebooks.js';
import { node, ON_THE_BUILD, options, report } from './harness.js';

const YARDSTICK = `${import.meta.dirname}/yardstick`;
if (!existsSync(`${YARDSTICK}/node_modules/@pkmn/sim`))
  execSync('npm install --ignore-scripts --no-audit --no-fund', { cwd: YARDSTICK, stdio: 'inherit' });

const rateOf = (rules: string): number =>
  Number(node(...ON_THE_BUILD, `${import.meta.dirname}/rate.ts`, rules));

const theirs = rateOf('yardstick');
console.log(`  @pkmn/sim fights ${theirs.toFixed(1)} random battles a second`);
const ours = rateOf(DEFAULT_RULEBOOK);
report(
  `${options.scenario ?? 'The ford'} under ${DEFAULT_RULEBOOK}, against @pkmn/sim`,
  `${(ours / theirs).toFixed(1)} times (${ours.toFixed(0)} a second)`,
  '25 times or more',
  ours / theirs >= 25,
);
for (const rules of RULEBOOK_IDS.filter((id) => id !== DEFAULT_RULEBOOK)) {
  const rate = rateOf(rules);
  const figure = `${(rate / ours).toFixed(2)} times (${rate.toFixed(0)} a second)`;
  report(`${rules}, against ${DEFAULT_RULEBOOK}`, figure, 'a third or more', rate / ours >= 1 / 3);
}
