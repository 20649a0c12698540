import type { JSX } from 'preact';
import { RULEBOOKS } from '../../rules/rulebooks.js';

export function RulebookSelect(props: { value: string; onChange(id: string): void }): JSX.Element {
  return (
    <label class="field">
      <span>Rulebook</span>
      <select value={props.value} onChange={(event) => props.onChange(event.currentTarget.value)}>
        {RULEBOOKS.map(({ id, title }) => (
          <option key={id} value={id}>
            {title}
          </option>
        ))}
      </select>
    </label>
  );
}
