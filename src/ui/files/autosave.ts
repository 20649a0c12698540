/** Saves each battle that a person has had a hand in, and remembers which is this tab's. */
import { effect, signal, untracked } from '@preact/signals';
import type { BattleInPlay } from '../../play/battle-in-play.js';
import { byHand, current, live } from '../battle/current-battle.js';
import { warn } from '../common/notices.js';
import { writeSaved, type Slot } from './store.js';

const KEY = 'tiltyard-battle';

export const saveStatus = signal<'saving' | 'saved' | 'failed' | null>(null);

const slots = new WeakMap<BattleInPlay, Slot>();
const lastMarks = new WeakMap<BattleInPlay, unknown[]>();
const waiting = new Set<BattleInPlay>();
let writing = false;
let warned = false;

/** The id of the battle that this tab showed before a reload. */
export function ownBattle(): string | null {
  try {
    return sessionStorage.getItem(KEY);
  } catch {
    return null;
  }
}

export function adopt(battle: BattleInPlay, { id, stamp }: Slot): void {
  slots.set(battle, { id, stamp });
  hasChanged(battle);
}

/** Since it was last asked. Looking back along the timeline is no change. */
function hasChanged(battle: BattleInPlay): boolean {
  const { length, control } = battle;
  const marks = [control, battle.eventsAt(length), battle.eventsAt(Math.max(0, length - 1))];
  const known = lastMarks.get(battle);
  lastMarks.set(battle, marks);
  return marks.some((mark, index) => mark !== known?.[index]);
}

export function startSaving(): void {
  let last = current.peek();
  effect(() => {
    const battle = live();
    const isNew = battle !== last;
    last = battle;
    untracked(() => {
      if (isNew) pointReloadAt(slots.get(battle));
      if (isNew) saveStatus.value = slots.has(battle) ? 'saved' : null;
      if ((battle.canUndo || battle.canRedo || byHand.value) && hasChanged(battle)) void save(battle);
    });
  });
}

async function save(battle: BattleInPlay): Promise<void> {
  waiting.add(battle);
  saveStatus.value = warned ? 'failed' : 'saving';
  if (writing) return;
  writing = true;
  try {
    for (const next of waiting) {
      waiting.delete(next);
      const { round, outcome } = next.stateAt(next.length);
      const record = { savedAt: Date.now(), round, finished: outcome !== null, replay: next.save() };
      slots.set(next, await writeSaved(slots.get(next), record));
      if (next === current.peek()) pointReloadAt(slots.get(next));
    }
    warned = false;
    saveStatus.value = slots.has(current.peek()) ? 'saved' : null;
  } catch (error) {
    saveStatus.value = 'failed';
    const offer = {
      label: 'Save it to a file',
      run: () => void import('./exports.js').then(({ EXPORTS }) => EXPORTS.saveReplay()),
    };
    if (!warned)
      warn('The browser’s store is full or blocked, so this battle will not outlast a reload.', error, offer);
    warned = true;
  } finally {
    writing = false;
  }
}

/** From here on a reload brings back this battle, or the opening one, and no longer a link's. */
function pointReloadAt(slot: Slot | undefined): void {
  if (location.hash) history.replaceState(null, '', location.pathname + location.search);
  try {
    sessionStorage.setItem(KEY, slot?.id ?? '');
  } catch {
    // The battle is then still among the saved ones, or else its own write has given the warning.
  }
}
