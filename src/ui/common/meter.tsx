import type { JSX } from 'preact';
import { percent } from './words.js';

/** A figure's condition, from 0 to 1, as a bar. */
export function Meter({ value, label }: { value: number; label: string }): JSX.Element {
  const tone = value > 0.66 ? 'sound' : value > 0.33 ? 'hurt' : 'failing';
  const text = `${label} ${percent(value)}`;
  return (
    <span class={`meter ${tone}`} role="img" aria-label={text} title={text}>
      <span style={{ width: `${100 * value}%` }} />
    </span>
  );
}
