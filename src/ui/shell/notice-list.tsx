import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { IconButton } from '../common/icon.js';
import { dismiss, notices } from '../common/notices.js';

/** Escape clears the newest notice before it does anything else. */
function onKeyDown(event: KeyboardEvent): void {
  const newest = notices.peek().at(-1);
  if (event.key !== 'Escape' || !newest || document.querySelector('dialog[open], :popover-open')) return;
  event.stopPropagation();
  dismiss(newest);
}

export function NoticeList(): JSX.Element {
  useEffect(() => {
    addEventListener('keydown', onKeyDown, true);
    return () => removeEventListener('keydown', onKeyDown, true);
  }, []);
  return (
    <div class="notices" aria-live="polite">
      {notices.value.map((notice) => (
        <div
          key={notice}
          class={`notice ${notice.tone}`}
          role={notice.tone === 'warning' ? 'alert' : 'status'}
        >
          <div>
            <p>{notice.text}</p>
            {notice.details.length > 0 && (
              <ul tabIndex={0} aria-label="Details">
                {notice.details.map((detail, index) => (
                  <li key={index}>{detail}</li>
                ))}
              </ul>
            )}
            {notice.offer && (
              <button
                onClick={() => {
                  dismiss(notice);
                  notice.offer?.run();
                }}
              >
                {notice.offer.label}
              </button>
            )}
          </div>
          <IconButton icon="close" label="Dismiss" onClick={() => dismiss(notice)} />
        </div>
      ))}
    </div>
  );
}
