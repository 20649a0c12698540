import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { warn } from '../common/notices.js';

type Charts = typeof import('./charts.js');

// Plot is large, so the figures do not wait for it.
const charts = signal<Charts | null>(null);
import('./charts.js').then(
  (loaded) => (charts.value = loaded),
  (error: unknown) => warn('The charts could not be loaded.', error),
);

/** A picture as wide as its place. `label` says all that it shows. */
export function Chart(props: { label: string; draw(charts: Charts, width: number): Element }): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  const loaded = charts.value;
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(entry?.contentRect.width ?? 0));
    if (host.current) observer.observe(host.current);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    if (!loaded || width === 0) return;
    const picture = props.draw(loaded, width);
    // Plot labels plain groups, which ARIA forbids.
    for (const group of picture.querySelectorAll('[aria-label]')) group.removeAttribute('aria-label');
    picture.setAttribute('aria-hidden', 'true');
    host.current?.replaceChildren(picture);
  });
  return <div ref={host} class="odds-chart" role="img" aria-label={props.label} />;
}
