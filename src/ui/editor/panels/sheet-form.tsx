import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { ByRulebook } from '../../../scenario/schema.js';
import { RulebookSelect } from '../../common/rulebook-select.js';
import { SchemaForm, type Values } from '../../common/schema-form.js';
import { edit, rulebook } from '../model/draft.js';
import { mustered, selectedFigures } from '../model/mustered.js';
import { refusal } from '../model/tools.js';

interface SheetFormProps {
  of: 'person' | 'horse';
  sheets: ByRulebook | undefined;
  set(sheets: ByRulebook | undefined): string | null;
}

/** Left open from one unit to the next, for typing in a whole party. */
const opened = { person: signal(false), horse: signal(false) };

/** A real character's or horse's own numbers, under the rulebook in play. */
export function SheetForm({ of, sheets, set }: SheetFormProps): JSX.Element {
  const { id, sheets: schemas } = rulebook.value;
  const values = sheets?.[schemas.key] ?? {};
  const given = Object.keys(values).length;
  const { figures } = mustered.value.state;
  const figure = selectedFigures.value.map((one) => figures[one]).find((one) => one?.kind === of);
  const usual = Object.entries(figure?.sheet ?? {}).filter(([, value]) => typeof value !== 'object');
  return (
    <details
      class="sheet"
      open={opened[of].value}
      onToggle={(event) => (opened[of].value = event.currentTarget.open)}
    >
      <summary>
        {of === 'person' ? 'Character sheet' : 'Horse’s sheet'}{' '}
        <span class="tag">{given > 0 ? `${given} set` : 'your own numbers'}</span>
      </summary>
      {opened[of].value && (
        <>
          <RulebookChoice />
          <SchemaForm
            key={id}
            schema={schemas[of]}
            values={values}
            placeholders={Object.fromEntries(usual)}
            onChange={(typed) => (refusal.value = set(withEntry(sheets, schemas.key, typed)))}
          />
        </>
      )}
    </details>
  );
}

export function RulebookChoice(): JSX.Element {
  return (
    <RulebookSelect
      value={rulebook.value.id}
      onChange={(rules) => edit((scenario) => void (scenario.rules = rules))}
    />
  );
}

/** Replaces one rulebook's values, and leaves no empty group behind. */
export function withEntry(all: ByRulebook | undefined, key: string, values: Values): ByRulebook | undefined {
  const filled = Object.entries({ ...all, [key]: values }).filter(
    ([, entry]) => Object.keys(entry).length > 0,
  );
  return filled.length > 0 ? Object.fromEntries(filled) : undefined;
}
