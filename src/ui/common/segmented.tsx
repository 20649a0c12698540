import type { JSX } from 'preact';

interface SegmentedProps<T> {
  label: string;
  options: readonly { value: T; label: string; title?: string; disabled?: boolean }[];
  value: T;
  onChange(value: T): void;
}

/** A row of buttons, of which one is pressed. */
export function Segmented<T>({ label, options, value, onChange }: SegmentedProps<T>): JSX.Element {
  return (
    <div class="segmented" role="group" aria-label={label}>
      {options.map((option) => (
        <button
          key={option.value}
          type="button"
          title={option.title}
          disabled={option.disabled}
          aria-pressed={option.value === value}
          onClick={() => onChange(option.value)}
        >
          {option.label}
        </button>
      ))}
    </div>
  );
}
