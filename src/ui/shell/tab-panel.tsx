import { useSignal, useSignalEffect } from '@preact/signals';
import type { ComponentType, JSX } from 'preact';
import { BattleTab } from '../battle/tab.js';
import { warn } from '../common/notices.js';
import { tab, TABS, type TabId } from './tabs.js';

const LOADERS = import.meta.glob<ComponentType>(['../*/tab.tsx', '!../battle/tab.tsx'], {
  import: 'default',
});

/** Fetches the script of any tab but the first when it is first shown. */
export function TabPanel({ id }: { id: TabId }): JSX.Element {
  const content = useSignal<ComponentType | null>(id === 'battle' ? BattleTab : null);
  useSignalEffect(() => {
    if (tab.value !== id || content.peek()) return;
    LOADERS[`../${id}/tab.tsx`]?.().then(
      (loaded) => (content.value = loaded),
      (error: unknown) => warn(`The ${TABS[id]} tab could not be loaded.`, error),
    );
  });
  const Content = content.value;
  return (
    <div class="tab-panel" role="tabpanel" id={`panel-${id}`} aria-label={TABS[id]} hidden={tab.value !== id}>
      {Content && <Content />}
    </div>
  );
}
