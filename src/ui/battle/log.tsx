import { useComputed, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Figure } from '../../engine/state.js';
import { linesAt, type LogLine } from '../../play/log/lines.js';
import { Check } from '../common/check.js';
import { Emblem } from '../common/emblem.js';
import { Icon } from '../common/icon.js';
import { current, live, selected, tick } from './current-battle.js';
import { jumpTo, playing } from './playback.js';
import { RollWorking } from './roll-working.js';

const PAGE = 120;

export function Log(): JSX.Element {
  const most = useSignal(PAGE);
  const everything = useSignal(false);
  const battle = live();
  const lines: LogLine[] = [];
  // The last tick holds the overrides that await the next phase.
  let at = tick.value === battle.length ? tick.value : tick.value - 1;
  for (; at >= 0 && lines.length < most.value; at--)
    lines.unshift(...linesAt(battle, at).filter((line) => everything.value || !line.minor));
  return (
    <section class="log" aria-label="Log">
      <div class="log-head">
        <h2 class="eyebrow">Log</h2>
        <Check
          label="Show every detail"
          checked={everything.value}
          onChange={(on) => (everything.value = on)}
        />
      </div>
      <div
        class="log-lines"
        role="log"
        aria-label="Narration"
        aria-live={playing.value ? 'off' : 'polite'}
        tabIndex={0}
      >
        <div>
          {at >= 0 && (
            <button class="quiet" onClick={() => (most.value += 4 * PAGE)}>
              Show earlier lines
            </button>
          )}
          {lines.length === 0 && <p class="muted line">No blow has been struck yet.</p>}
          {lines.map((line, index) => (
            <Line key={line} line={line} opensRound={line.round !== lines[index - 1]?.round} />
          ))}
        </div>
      </div>
    </section>
  );
}

/** A blow's line is filed under its victim, but reads as the attacker's. */
function subjectOf({ text }: LogLine): Figure | undefined {
  return current
    .peek()
    .stateAt(0)
    .figures.find(({ name }) => text.startsWith(`${name} `) || text.startsWith(`${name}'`));
}

function Line({ line, opensRound }: { line: LogLine; opensRound: boolean }): JSX.Element {
  const open = useSignal(false);
  const chosen = useComputed(() => line.figure !== null && selected.value === line.figure).value;
  const side = subjectOf(line)?.side ?? line.side;
  const mark = line.rolls.find(({ source }) => source !== 'seeded')?.source;
  return (
    <>
      {opensRound && <h3>Round {line.round}</h3>}
      <details
        class={`line ${line.minor ? 'muted' : ''} ${chosen ? 'chosen' : ''}`}
        onToggle={(event) => (open.value = event.currentTarget.open)}
      >
        <summary>
          {side !== null && <Emblem side={side} size={15} />}
          <span>
            {line.text} {mark && <span class="tag">{mark === 'table' ? 'table dice' : mark}</span>}
          </span>
          {line.rolls.length > 0 && <Icon name="dice" />}
        </summary>
        {open.value && (
          <div class="working stack">
            {line.rolls.map((roll) => (
              <RollWorking key={roll} roll={roll} tick={line.tick} />
            ))}
            <button class="link" onClick={() => jumpTo(line.tick + 1)}>
              Go to round {line.round}, phase {line.phase}
            </button>
          </div>
        )}
      </details>
    </>
  );
}
