import { signal } from '@preact/signals';

export const TABS = {
  battle: 'Battle',
  gallery: 'Scenarios',
  editor: 'Editor',
  odds: 'Odds',
  rules: 'Rules',
} as const;
export type TabId = keyof typeof TABS;

/** The tab on show. A tab stays mounted once it has been seen, so whatever it is doing carries on. */
export const tab = signal<TabId>('battle');
