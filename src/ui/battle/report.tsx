import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Outcome } from '../../engine/state.js';
import { closingReport } from '../../play/log/report.js';
import { weighScenario } from '../common/current-scenario.js';
import { Emblem } from '../common/emblem.js';
import { IconButton } from '../common/icon.js';
import { current, state } from './current-battle.js';
import { FieldCard } from './field-card.js';
import { play } from './playback.js';
import { fightAgain } from './setup-panel.js';
import { scenarioOnShow } from './show.js';

/** Who fell and how, once the ending is on screen. */
export function Report(): JSX.Element | null {
  const { outcome } = state.value;
  return outcome && <ReportCard outcome={outcome} />;
}

function ReportCard({ outcome }: { outcome: Outcome }): JSX.Element {
  const folded = useSignal(false);
  const battle = current.value;
  const { headline, sides, tally, hash } = useMemo(
    () => ({ ...closingReport(battle.setup, battle), hash: battle.result.hash }),
    [battle, outcome],
  );
  return (
    <FieldCard class="report" label="Closing report">
      <div class="report-head">
        <h2>{headline}</h2>
        <IconButton
          icon={folded.value ? 'plus' : 'minus'}
          label={folded.value ? 'Unfold the report' : 'Fold the report'}
          onClick={() => (folded.value = !folded.value)}
        />
      </div>
      <div class="stack" hidden={folded.value}>
        <div class="report-sides" tabIndex={0} role="group" aria-label="Losses">
          {sides.map((side, index) => (
            <div key={index}>
              <h3>
                <Emblem side={index} size={20} /> {side.name}
              </h3>
              <p class="muted">{side.text}</p>
              <ul class="bare-list">
                {[...side.fallen, ...side.survivors.filter(({ fate }) => fate !== 'unhurt')].map(
                  ({ figure, name, text }) => (
                    <li key={figure}>
                      <b>{name}</b> {text}
                    </li>
                  ),
                )}
              </ul>
            </div>
          ))}
        </div>
        <small class="muted">
          {Object.entries(tally).map(([what, count]) => `${what} ${count} · `)}
          seed {battle.setup.seed} · hash <code data-testid="hash">{hash}</code>
        </small>
        <div class="row">
          <button class="primary" onClick={fightAgain}>
            Fight again with new dice
          </button>
          <button onClick={play}>Watch again</button>
          <button onClick={() => weighScenario(scenarioOnShow())}>Who usually wins?</button>
        </div>
      </div>
    </FieldCard>
  );
}
