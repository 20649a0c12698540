import { computed } from '@preact/signals';
import type { JSX } from 'preact';
import { PHASES } from '../../engine/state.js';
import { linesAt } from '../../play/log/lines.js';
import { live, tick } from './current-battle.js';

const latest = computed((): string | null => {
  for (let at = tick.value - 1; at >= Math.max(0, tick.value - PHASES); at--) {
    const line = linesAt(live(), at).findLast(({ minor }) => !minor);
    if (line) return line.text;
  }
  return null;
});

/** The log's last line, for a round after it is told. It stands in for the log while that is hidden. */
export function Subtitle(): JSX.Element | null {
  return latest.value === null ? null : <p class="subtitle dark">{latest.value}</p>;
}
