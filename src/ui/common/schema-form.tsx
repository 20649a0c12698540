import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import * as z from 'zod';
import { bare, conform } from '../../scenario/conform.js';
import { labelOf } from './words.js';

export type Values = Record<string, unknown>;

interface SchemaFormProps {
  /** Flat: booleans, enums, numbers and text. */
  schema: z.ZodObject;
  /** Only what the user has said. A key that is left out shows its default. */
  values: Values;
  /** Called with valid values only. A field that is emptied or put back to its default is left out. */
  onChange(values: Values): void;
  /** What an empty field stands for, where the schema has no default. */
  placeholders?: Values;
}

export function SchemaForm({ schema, values, onChange, placeholders = {} }: SchemaFormProps): JSX.Element {
  const fields = Object.entries(schema.shape) as [string, z.ZodType][];
  return (
    <div class="schema-form">
      {fields.map(([key, field]) => {
        const usual: unknown = field.safeParse(undefined).data;
        const set = (value: unknown): void => {
          const others = Object.entries(values).filter(([other]) => other !== key);
          onChange(
            Object.fromEntries(value === undefined || value === usual ? others : [...others, [key, value]]),
          );
        };
        return (
          <Field
            key={key}
            name={key}
            field={field}
            value={values[key] ?? usual}
            hint={usual ?? placeholders[key]}
            set={set}
          />
        );
      })}
    </div>
  );
}

interface FieldProps {
  name: string;
  field: z.ZodType;
  value: unknown;
  hint: unknown;
  set(value: unknown): void;
}

function Field({ name, field, value, hint, set }: FieldProps): JSX.Element {
  const id = useId();
  // What is being typed, which may not yet be a value.
  const [draft, setDraft] = useState<{ text: string; fault: string | undefined } | null>(null);
  const inner = bare(field) as z.ZodType;
  const { title = labelOf(name), description } = { ...inner.meta(), ...field.meta() };
  const common = { id, name, 'aria-describedby': `${id}-help` };
  const type = (text: string): void => {
    const read = text.trim() === '' ? { value: undefined, faults: [] } : conform(inner, text);
    setDraft({ text, fault: read.faults[0]?.message });
    if (read.faults.length === 0) set(read.value);
  };

  let control: JSX.Element;
  if (inner instanceof z.ZodBoolean) {
    const checked = Boolean(value ?? hint);
    control = <input {...common} type="checkbox" checked={checked} onChange={() => set(!checked)} />;
  } else if (inner instanceof z.ZodEnum || inner instanceof z.ZodLiteral) {
    const words: unknown[] = inner instanceof z.ZodEnum ? inner.options : [...inner.values];
    const choose = (text: string): void => set(words.find((word) => String(word) === text));
    control = (
      <select {...common} value={String(value ?? '')} onChange={(event) => choose(event.currentTarget.value)}>
        {field.safeParse(undefined).data === undefined && <option value="">Default</option>}
        {words.map(String).map((word) => (
          <option key={word} value={word}>
            {labelOf(word)}
          </option>
        ))}
      </select>
    );
  } else {
    const range = inner instanceof z.ZodNumber && {
      type: 'number' as const,
      min: finite(inner.minValue),
      max: finite(inner.maxValue),
      step: inner.format?.includes('int') ? 1 : 'any',
    };
    control = (
      <input
        {...common}
        {...(range || { type: 'text' as const })}
        value={draft?.text ?? String(value ?? '')}
        placeholder={String(hint ?? '')}
        aria-invalid={Boolean(draft?.fault)}
        onInput={(event) => type(event.currentTarget.value)}
        onBlur={() => !draft?.fault && setDraft(null)}
      />
    );
  }
  return (
    <div class="schema-field">
      <label for={id}>{title}</label>
      {control}
      <small id={`${id}-help`} class={draft?.fault ? 'fault' : 'muted'}>
        {draft?.fault ?? description}
      </small>
    </div>
  );
}

function finite(bound: number | null): number | undefined {
  return bound !== null && Math.abs(bound) < Number.MAX_SAFE_INTEGER ? bound : undefined;
}
