import type { Setup } from '../../engine/setup.js';
import { rulebookNamed } from '../../rules/rulebooks.js';
import { rollText } from './arithmetic.js';
import { logOf, type Played } from './lines.js';
import { closingReport } from './report.js';

/** The narration by rounds, each line with its rolls, and then the closing report. */
export function logAsMarkdown(setup: Setup, played: Played): string {
  const lines = [
    `# ${plain(setup.name)}`,
    '',
    plain(`${rulebookNamed(setup.rules).title}, seed ${setup.seed}.`),
  ];
  let round = 0;
  for (const line of logOf(played)) {
    if (line.round !== round) lines.push('', `## Round ${(round = line.round)}`, '');
    lines.push(`- ${plain(line.text)}`, ...line.rolls.map((roll) => `  - ${plain(rollText(roll))}`));
  }
  const { headline, sides } = closingReport(setup, played);
  lines.push('', '## Result', '', plain(headline));
  for (const side of sides) {
    const members = [...side.fallen, ...side.survivors].map(
      ({ name, text }) => `- ${plain(`${name}: ${text}`)}`,
    );
    lines.push('', `### ${plain(side.name)}`, '', `${side.text}.`, '', ...members);
  }
  return `${lines.join('\n')}\n`;
}

/** Text that stays text: no markup, no new block, and no address that turns into a link. */
function plain(text: string): string {
  return text
    .replace(/[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]+/gu, ' ')
    .trim()
    .replace(/[\\`*_[\]<>&|~#$@]|:(?=\S)|(?<=www)\.|^[-+=]|(?<=^\d+)[.)]/gi, '\\$&');
}
