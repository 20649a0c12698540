import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Scenario } from '../../scenario/schema.js';
import { BUNDLED, bundled } from '../common/bundled.js';
import { chosenRules, fightScenario, underChosenRules } from '../common/current-scenario.js';
import { IconButton } from '../common/icon.js';
import { warn } from '../common/notices.js';
import { RulebookSelect } from '../common/rulebook-select.js';
import { current } from './current-battle.js';
import { changedOptions, HouseRules } from './house-rules.js';
import { scenarioOnShow } from './show.js';

const SEEDS = 100_000;

/** Starts the battle on show again, with something changed. */
function refight(changes: Partial<Scenario>): void {
  try {
    fightScenario({ ...scenarioOnShow(), ...changes });
  } catch (error) {
    warn('That battle cannot be set up.', error);
  }
}

export function fightAgain(): void {
  refight({ seed: String(Math.ceil(Math.random() * SEEDS)) });
}

export function SetupPanel(): JSX.Element {
  const { setup } = current.value;
  const housekeeping = useSignal(false);
  const file = BUNDLED.find((name) => bundled(name).name === setup.name) ?? '';
  const changed = Object.keys(changedOptions(setup)).length;
  return (
    <section class="setup" aria-label="Set-up">
      <select
        class="title"
        aria-label="Scenario"
        value={file}
        onChange={(event) => fightScenario(underChosenRules(bundled(event.currentTarget.value)))}
      >
        {!file && <option value="">{setup.name}</option>}
        {BUNDLED.map((name) => (
          <option key={name} value={name}>
            {bundled(name).name}
          </option>
        ))}
      </select>
      <p class="muted">{setup.description}</p>
      <RulebookSelect
        value={setup.rules}
        onChange={(rules) => refight({ rules: (chosenRules.value = rules) })}
      />
      <div class="seed">
        <label class="field">
          <span>Seed</span>
          <input
            key={setup}
            defaultValue={setup.seed}
            spellcheck={false}
            onChange={(event) => refight({ seed: event.currentTarget.value.trim() || setup.seed })}
          />
        </label>
        <IconButton icon="dice" label="New seed" onClick={fightAgain} />
        <button onClick={() => (housekeeping.value = true)}>
          House rules {changed > 0 && <span class="tag">{changed}</span>}
        </button>
      </div>
      {housekeeping.value && (
        <HouseRules
          setup={setup}
          onClose={() => (housekeeping.value = false)}
          onFight={(options) => refight({ options: { ...scenarioOnShow().options, [setup.rules]: options } })}
        />
      )}
    </section>
  );
}
