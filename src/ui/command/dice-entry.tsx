import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Dice } from '../../dice/dice.js';
import { typingHint } from '../../dice/typed-faces.js';

interface DiceEntryProps {
  dice: Dice;
  action: string;
  /** Returns what is wrong with the faces, or null. */
  onEnter(faces: string): string | null;
  children?: ComponentChildren;
}

export function DiceEntry({ dice, action, onEnter, children }: DiceEntryProps): JSX.Element {
  const help = useId();
  const input = useRef<HTMLInputElement>(null);
  const [fault, setFault] = useState<string | null>(null);
  useLayoutEffect(() => input.current?.focus(), []);
  const submit = (event: Event): void => {
    event.preventDefault();
    setFault(onEnter(input.current?.value ?? ''));
    input.current?.select();
  };
  return (
    <form class="dice-entry" onSubmit={submit}>
      <div class="row">
        <input
          ref={input}
          aria-label="Dice rolled"
          aria-describedby={help}
          aria-invalid={fault !== null}
          autocomplete="off"
          inputMode={dice.kind === 'sum' ? 'numeric' : 'text'}
          onKeyDown={(event) => event.key === 'Escape' && event.currentTarget.blur()}
        />
        <button class="primary">{action}</button>
        {children}
      </div>
      <small id={help} class={fault ? 'fault' : 'muted'} aria-live="polite">
        {fault ?? typingHint(dice)}
      </small>
    </form>
  );
}
