import { BattleInPlay } from '../../play/battle-in-play.js';
import { checkReplay } from '../../play/files/check-replay.js';
import { FILE_LIMITS } from '../../play/files/limits.js';
import { openLink } from '../../play/files/link.js';
import { openText, type Opened } from '../../play/files/open-text.js';
import { replayTooLarge } from '../../play/files/replay-file.js';
import { scenarioOnShow, show } from '../battle/show.js';
import { editScenario, fightScenario, scenario } from '../common/current-scenario.js';
import { dismiss, warn, type Notice } from '../common/notices.js';
import { tab } from '../shell/tabs.js';
import { adopt } from './autosave.js';
import { readSaved } from './store.js';

/** Why the last thing could not be opened. It is no news once another has been tried. */
let refusal: Notice | null = null;

function refuse(what: string, cause: unknown): void {
  if (refusal) dismiss(refusal);
  refusal = warn(`${what} could not be opened.`, cause);
}

export async function openFile(file: File): Promise<void> {
  try {
    if (file.size > FILE_LIMITS.replayBytes) throw replayTooLarge();
    take(openText(await file.text()));
  } catch (error) {
    refuse(file.name, error);
  }
}

/** Opens what the address holds. Returns whether there was anything that could be opened. */
export function openAddress(): boolean {
  const { href } = location;
  try {
    const opened = openLink(href);
    if (!opened) return false;
    take(opened);
    // Showing a battle clears the address, but a reload should bring this one back.
    history.replaceState(null, '', href);
    return true;
  } catch (error) {
    refuse('The link', error);
    return false;
  }
}

/** Takes up a battle that saved itself. Returns whether it could. */
export async function resume(id: string): Promise<boolean> {
  try {
    const saved = await readSaved(id);
    if (!saved) return false;
    const battle = new BattleInPlay(checkReplay(saved.replay));
    adopt(battle, saved);
    showOpened(battle);
    return true;
  } catch (error) {
    refuse('The saved battle', error);
    return false;
  }
}

function take(opened: Opened): void {
  if (refusal) dismiss(refusal);
  if (opened.kind === 'replay') showOpened(new BattleInPlay(opened.replay));
  else if (tab.peek() === 'editor') editScenario(opened.scenario);
  else fightScenario(opened.scenario);
}

function showOpened(battle: BattleInPlay): void {
  show(battle);
  scenario.value = scenarioOnShow();
  if (battle.notice) warn(battle.notice);
}
