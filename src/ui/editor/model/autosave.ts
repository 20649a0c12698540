import { warn } from '../../common/notices.js';
import { saveScenario } from '../../common/share.js';
import { draft, version, versionFrom } from './draft.js';

const KEY = 'tiltyard-draft';

/**
 * Brings back the last draft and saves every change, until the function returned is called.
 * Each browser tab has its own copy, and a new tab starts from the one changed last.
 */
export function autosave(): () => void {
  let warned = false;
  const guarded = (useStore: () => void): void => {
    try {
      useStore();
    } catch (error) {
      const offer = { label: 'Save it as a file', run: () => saveScenario(draft.peek()) };
      if (!warned) warn('This browser cannot keep your scenario after the page closes.', error, offer);
      warned = true;
    }
  };
  guarded(restore);
  const restored = version.peek();
  let changed = false;
  return version.subscribe((current) => {
    changed ||= current !== restored;
    if (!changed) return;
    const saved = JSON.stringify({ scenario: current.scenario, typed: current.typed });
    guarded(() => [sessionStorage, localStorage].forEach((store) => store.setItem(KEY, saved)));
  });
}

function restore(): void {
  const saved = sessionStorage.getItem(KEY) ?? localStorage.getItem(KEY);
  if (saved === null) return;
  const { scenario, typed } = JSON.parse(saved) as { scenario: unknown; typed?: string };
  // Read as text, so that a draft that no longer checks waits in the YAML view with its problems.
  const read = versionFrom(JSON.stringify(scenario));
  version.value = read.problems ? read : { scenario: read.scenario };
  if (typed !== undefined) version.value = versionFrom(typed);
}
