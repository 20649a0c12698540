import type { JSX } from 'preact';
import { tab, TABS, type TabId } from './tabs.js';

export const TAB_IDS = Object.keys(TABS) as TabId[];

export function TabBar(): JSX.Element {
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    tab.value = TAB_IDS.at((TAB_IDS.indexOf(tab.value) + step) % TAB_IDS.length) ?? 'battle';
    document.getElementById(`tab-${tab.value}`)?.focus();
  };
  return (
    <div class="tab-bar" role="tablist" aria-label="Sections" onKeyDown={onKeyDown}>
      {TAB_IDS.map((id) => (
        <button
          key={id}
          id={`tab-${id}`}
          role="tab"
          aria-selected={tab.value === id}
          aria-controls={`panel-${id}`}
          tabIndex={tab.value === id ? 0 : -1}
          onClick={() => (tab.value = id)}
        >
          {TABS[id]}
        </button>
      ))}
    </div>
  );
}
