import type { JSX } from 'preact';
import { ALL_RULEBOOKS, MOST_RUNS } from '../../odds/batch/plan.js';
import { RULEBOOKS } from '../../rules/rulebooks.js';
import { BUNDLED, bundled } from '../common/bundled.js';
import { scenario, underChosenRules } from '../common/current-scenario.js';
import { Icon } from '../common/icon.js';
import {
  addWhatIf,
  chooseRules,
  chooseSubject,
  dialGroups,
  rules,
  runs,
  seed,
  subject,
  whatIfs,
} from './question.js';
import { fault, stopper, weigh } from './weighing.js';
import { WhatIfRow } from './what-if-row.js';

const USUAL_SIZES = [100, 1000, 10_000, 100_000];

export function QuestionForm(): JSX.Element {
  const submit = (event: Event): void => {
    event.preventDefault();
    weigh();
  };
  return (
    <form class="card stack" aria-label="What to weigh" onSubmit={submit}>
      <div class="odds-question">
        <ScenarioSelect />
        <label class="field">
          <span>Rulebook</span>
          <select value={rules.value} onChange={(event) => chooseRules(event.currentTarget.value)}>
            {RULEBOOKS.map(({ id, title }) => (
              <option key={id} value={id}>
                {title}
              </option>
            ))}
            <option value={ALL_RULEBOOKS}>All, side by side</option>
          </select>
        </label>
        <label class="field">
          <span>Battles</span>
          <input
            type="number"
            min={1}
            max={MOST_RUNS}
            required
            list="odds-sizes"
            value={runs.value}
            onInput={(event) => (runs.value = event.currentTarget.value)}
          />
        </label>
        <datalist id="odds-sizes">
          {USUAL_SIZES.map((size) => (
            <option key={size} value={size} />
          ))}
        </datalist>
        <label class="field">
          <span>Seed</span>
          <input
            type="text"
            value={seed.value}
            onInput={(event) => (seed.value = event.currentTarget.value)}
          />
        </label>
      </div>
      {whatIfs.value.map((whatIf, index) => (
        <WhatIfRow key={index} whatIf={whatIf} index={index} />
      ))}
      {fault.value && (
        <p class="fault odds-fault" role="alert">
          {fault.value}
        </p>
      )}
      <div class="row">
        <button type="submit" class="primary odds-go">
          <Icon name="dice" /> Run the odds
        </button>
        <button type="button" disabled={!stopper.value} onClick={() => stopper.value?.abort()}>
          Stop
        </button>
        <button
          type="button"
          class="quiet"
          onClick={() => addWhatIf(dialGroups.value.flatMap(({ dials }) => dials))}
        >
          <Icon name="plus" /> What if…
        </button>
      </div>
    </form>
  );
}

/** The bundled scenarios, then the user's own if that is what is on the field or being weighed. */
function ScenarioSelect(): JSX.Element {
  const all = [...BUNDLED.map(bundled), scenario.value, subject.value];
  // A bundled scenario under other rules is a copy, but one with the same forces.
  const choices = [...new Map(all.map((choice) => [choice.sides, choice])).values()];
  const choose = (index: string): void => {
    const chosen = choices[Number(index)];
    if (chosen) chooseSubject(chosen === scenario.value ? chosen : underChosenRules(chosen));
  };
  return (
    <label class="field">
      <span>Scenario</span>
      <select value={choices.indexOf(subject.value)} onChange={(event) => choose(event.currentTarget.value)}>
        {choices.map(({ name = 'Untitled skirmish' }, index) => (
          <option key={index} value={index}>
            {index < BUNDLED.length ? name : `${name} (yours)`}
          </option>
        ))}
      </select>
    </label>
  );
}
