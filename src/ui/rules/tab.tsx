import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { DEFAULT_RULEBOOK, RULEBOOKS } from '../../rules/rulebooks.js';
import { scenario } from '../common/current-scenario.js';
import { Calculator } from './calculator.js';
import './rules.css';

const RULES = RULEBOOKS.flatMap((book) =>
  Object.entries(book.calculator).map(([name, rule]) => ({ book, name, rule })),
);

export default function RulesTab(): JSX.Element {
  const inPlay = scenario.peek().rules ?? DEFAULT_RULEBOOK;
  const chosen = useSignal(RULES.find(({ book }) => book.id === inPlay) ?? RULES[0]);
  const { value: shown } = chosen;
  return (
    <div class="page">
      <div class="page-head">
        <h2>Rules calculator</h2>
        <p class="muted">
          Settle an argument without a map. Each answer comes from the very rule that battles use.
        </p>
      </div>
      <div class="rules">
        <nav aria-label="Rules">
          {RULEBOOKS.filter((book) => RULES.some((entry) => entry.book === book)).map((book) => (
            <div key={book.id} role="group" aria-label={book.title}>
              <p class="eyebrow">{book.title}</p>
              {RULES.filter((entry) => entry.book === book).map((entry) => (
                <button
                  key={entry.name}
                  class="quiet"
                  aria-pressed={entry === shown}
                  onClick={() => (chosen.value = entry)}
                >
                  {entry.rule.title}
                </button>
              ))}
            </div>
          ))}
        </nav>
        <select
          aria-label="Rule"
          value={shown && RULES.indexOf(shown)}
          onChange={(event) => (chosen.value = RULES[Number(event.currentTarget.value)])}
        >
          {RULES.map(({ book, rule }, index) => (
            <option key={index} value={index}>
              {book.title}: {rule.title}
            </option>
          ))}
        </select>
        {shown && <Calculator key={shown} {...shown} />}
      </div>
    </div>
  );
}
