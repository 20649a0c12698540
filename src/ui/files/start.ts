import { current } from '../battle/current-battle.js';
import { show } from '../battle/show.js';
import { tell } from '../common/notices.js';
import { ownBattle, startSaving } from './autosave.js';
import { listSaved } from './store.js';

/** The readers of files are fetched only when there is one to read. */
export const opener = (): Promise<typeof import('./open.js')> => import('./open.js');

/** Opens the page on a link's battle, on this tab's own, or on the opening skirmish. */
export async function start(): Promise<void> {
  const own = ownBattle();
  startSaving();
  addEventListener('hashchange', () => void opener().then(({ openAddress }) => openAddress()));
  acceptDrops();
  if (location.hash && (await opener()).openAddress()) return;
  if (own && (await (await opener()).resume(own))) return;
  show(current.peek());
  // A blocked store is reported when there is something to lose by it.
  const [latest] = await listSaved().catch(() => []);
  if (latest && !latest.finished)
    tell(`You left “${latest.replay.setup.name}” in round ${latest.round}.`, {
      label: 'Resume it',
      run: () => void opener().then(({ resume }) => resume(latest.id)),
    });
}

function acceptDrops(): void {
  addEventListener(
    'dragover',
    (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault(),
  );
  addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    void opener().then(({ openFile }) => openFile(file));
  });
}
