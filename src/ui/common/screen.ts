import { signal, type ReadonlySignal } from '@preact/signals';

function media(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener('change', () => (matches.value = list.matches));
  return matches;
}

export const reducedMotion = media('(prefers-reduced-motion: reduce)');

/** Whether the field is large enough to have a card lie on it. */
export const roomy = media('(width >= 900px) and (height >= 600px)');
