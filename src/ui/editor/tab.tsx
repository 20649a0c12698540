import { useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { toEdit, underChosenRules } from '../common/current-scenario.js';
import { tell } from '../common/notices.js';
import { saveScenario } from '../common/share.js';
import { tab } from '../shell/tabs.js';
import { EditorMap } from './map/editor-map.js';
import { autosave } from './model/autosave.js';
import { draft, EMPTY_FIELD, open, openings, redo, undo, version } from './model/draft.js';
import { piecesOf } from './model/pieces.js';
import { SELECT, tool } from './model/tools.js';
import { BrushChoice, Palette } from './palette.js';
import { Panels } from './panels/panels.js';
import { Toolbar } from './toolbar.js';
import './editor.css';

export default function EditorTab(): JSX.Element {
  useLayoutEffect(() => {
    version.value = { scenario: underChosenRules(EMPTY_FIELD) };
    return autosave();
  }, []);
  useEffect(() => toEdit.subscribe(takeOffered), []);
  useEffect(() => openings.subscribe(() => hasWork() && (tool.value = SELECT)), []);
  useSignalEffect(() => {
    if (tab.value !== 'editor') return;
    addEventListener('keydown', undoByKey);
    return () => removeEventListener('keydown', undoByKey);
  });
  return (
    <div class="editor">
      <Toolbar />
      <Palette />
      <EditorMap />
      <BrushChoice />
      <Panels />
    </div>
  );
}

function hasWork(): boolean {
  return piecesOf(draft.peek()).length > 0;
}

function takeOffered(): void {
  const offered = toEdit.peek();
  if (!offered) return;
  toEdit.value = null;
  const last = draft.peek();
  if (offered === last) return;
  const offer = { label: 'Save that one as a file', run: () => saveScenario(last) };
  if (hasWork()) tell('Undo brings back the scenario that you were editing.', offer);
  open(offered);
}

function undoByKey(event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  // Text being typed has the browser's own undo.
  const typing = (event.target as Element).matches('textarea, input:not([type=checkbox])');
  if (typing || !(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y')) return;
  event.preventDefault();
  if (key === 'y' || event.shiftKey) redo();
  else undo();
}
