import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { Dialog } from '../common/dialog.js';
import { labelOf } from '../common/words.js';
import { BINDINGS } from './keys.js';

export const keySheetOpen = signal(false);

export function KeySheet(): JSX.Element | null {
  if (!keySheetOpen.value) return null;
  return (
    <Dialog title="Keys" onClose={() => (keySheetOpen.value = false)}>
      <div class="stack key-sheet" tabIndex={0} role="group" aria-label="All keys">
        {Object.entries(BINDINGS).map(([group, bindings]) => (
          <div key={group}>
            <h3>{group}</h3>
            <dl>
              {bindings.map(({ keys, shown = keys.map(labelOf), does }) => (
                <div key={does}>
                  <dt>{shown.map((key) => (key === '…' ? key : <kbd key={key}>{key}</kbd>))}</dt>
                  <dd>{does}</dd>
                </div>
              ))}
            </dl>
          </div>
        ))}
        <p class="muted">
          Tab reaches every other control. On the field, drag to pan, and pinch or turn the wheel to zoom.
        </p>
      </div>
    </Dialog>
  );
}
