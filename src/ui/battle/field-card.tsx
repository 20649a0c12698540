import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { field } from './current-battle.js';

interface FieldCardProps {
  label: string;
  class: string;
  children: ComponentChildren;
}

/** A card at the foot of the field. The camera keeps the action above it. */
export function FieldCard({ label, class: kind, children }: FieldCardProps): JSX.Element {
  const section = useRef<HTMLElement>(null);
  const camera = field.value?.camera;
  useLayoutEffect(() => {
    const [card, box] = [section.current, section.current?.parentElement];
    if (!card || !box || !camera) return;
    const sizes = new ResizeObserver(() =>
      camera.keepAbove(Math.max(0, box.getBoundingClientRect().bottom - card.getBoundingClientRect().top)),
    );
    sizes.observe(card);
    sizes.observe(box);
    return () => {
      sizes.disconnect();
      camera.keepAbove(0);
    };
  }, [camera]);
  return (
    <section ref={section} class={`over-field paper ${kind}`} aria-label={label}>
      {children}
    </section>
  );
}
