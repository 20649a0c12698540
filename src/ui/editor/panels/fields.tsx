/** Labelled controls whose change may be refused, with the reason shown beneath. */
import type { ComponentChildren, JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { labelOf } from '../../common/words.js';

interface FieldProps<T> {
  label: string;
  value: T | undefined;
  /** Gives the reason if the change is refused. Undefined asks for the default. */
  set(value: T | undefined): string | null;
  /** What undefined stands for. */
  usual?: string;
  wide?: boolean;
}

interface Tied {
  id: string;
  'aria-invalid': boolean;
  'aria-describedby': string | undefined;
}

function Labelled(props: {
  label: string;
  wide?: boolean;
  fault?: string | null;
  children(tied: Tied): ComponentChildren;
}): JSX.Element {
  const { label, wide, fault, children } = props;
  const id = useId();
  return (
    <div class={`field ${wide ? 'wide' : ''}`}>
      <label class="eyebrow" for={id}>
        {label}
      </label>
      {children({
        id,
        'aria-invalid': Boolean(fault),
        'aria-describedby': fault ? `${id}-fault` : undefined,
      })}
      {fault && (
        <small id={`${id}-fault`} class="fault" role="alert">
          {fault}
        </small>
      )}
    </div>
  );
}

/** Text as it is being typed, which is forgotten once the value changes for some other reason. */
function useTyping<T>(
  value: T,
): [{ text: string; fault: string | null } | null, (text: string, fault: string | null) => void, () => void] {
  const [typing, setTyping] = useState<{ text: string; fault: string | null; over: T } | null>(null);
  return [
    typing?.fault && typing.over !== value ? null : typing,
    (text, fault) => setTyping({ text, fault, over: value }),
    () => setTyping((last) => (last?.fault ? last : null)),
  ];
}

export function TextField({
  label,
  value,
  set,
  usual,
  wide,
  rows,
}: FieldProps<string> & { rows?: number }): JSX.Element {
  const [typing, type, leave] = useTyping(value);
  const control = {
    value: typing?.text ?? value ?? '',
    placeholder: usual,
    autocomplete: 'off',
    onInput: ({ currentTarget: { value: text } }: { currentTarget: { value: string } }) =>
      type(text, set(text)),
    onBlur: leave,
  };
  return (
    <Labelled label={label} wide={wide} fault={typing?.fault}>
      {(tied) =>
        rows ? <textarea {...tied} {...control} rows={rows} /> : <input {...tied} {...control} type="text" />
      }
    </Labelled>
  );
}

/** It is set on leaving, since the way to 120 lies through 1 and 12. */
export function NumberField({
  label,
  value,
  set,
  usual,
  min,
}: FieldProps<number> & { min: number }): JSX.Element {
  const [typing, type, leave] = useTyping(value);
  return (
    <Labelled label={label} fault={typing?.fault}>
      {(tied) => (
        <input
          {...tied}
          type="number"
          min={min}
          value={typing?.text ?? value ?? ''}
          placeholder={usual}
          onInput={({ currentTarget }) => type(currentTarget.value, null)}
          onChange={({ currentTarget: { value: text } }) => {
            type(text, set(text === '' ? undefined : Number(text)));
            leave();
          }}
        />
      )}
    </Labelled>
  );
}

/** `choices` are words, or values with their labels. */
export function ChoiceField<T extends string>(
  props: FieldProps<T> & { choices: readonly (T | readonly [T, string])[] },
): JSX.Element {
  const { label, value, set, usual, wide } = props;
  const [typing, type] = useTyping(value);
  const choices = props.choices.map((choice) =>
    typeof choice === 'string' ? ([choice, labelOf(choice)] as const) : choice,
  );
  return (
    <Labelled label={label} wide={wide} fault={typing?.fault}>
      {(tied) => (
        <select
          {...tied}
          value={value ?? ''}
          onChange={({ currentTarget: { value: word } }) =>
            type(word, set(choices.find(([choice]) => choice === word)?.[0]))
          }
        >
          {usual && <option value="">{usual}</option>}
          {choices.map(([choice, text]) => (
            <option key={choice} value={choice}>
              {text}
            </option>
          ))}
        </select>
      )}
    </Labelled>
  );
}
