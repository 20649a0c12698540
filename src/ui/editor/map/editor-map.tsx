import type { JSX } from 'preact';
import { useEffect, useId, useRef, useState } from 'preact/hooks';
import { toOffset } from '../../../hex/hex.js';
import { createFieldView } from '../../../render/create-field-view.js';
import type { FieldView } from '../../../render/field-view.js';
import { IconButton } from '../../common/icon.js';
import { warn } from '../../common/notices.js';
import { draft } from '../model/draft.js';
import { mustered } from '../model/mustered.js';
import { nameOf, partAt, pieceOn } from '../model/pieces.js';
import { hint, refusal } from '../model/tools.js';
import { cursor, KEYS_HELP, letGo, pressKey, ZOOM_STEP } from './map-keys.js';
import { showDraft } from './show-draft.js';

export function EditorMap(): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  const keysId = useId();
  const [view, setView] = useState<FieldView | null>(null);
  useEffect(() => {
    if (host.current)
      createFieldView(host.current).then(setView, (error) => warn('The map cannot be drawn.', error));
  }, []);
  useEffect(() => (view && host.current ? showDraft(view, host.current) : undefined), [view]);

  const onKeyDown = (event: KeyboardEvent): void => {
    if (view && !event.ctrlKey && !event.metaKey && !event.altKey && pressKey(event, view.camera))
      event.preventDefault();
  };
  return (
    <div class="editor-map">
      <div
        ref={host}
        class="editor-ground"
        role="application"
        aria-label="Map"
        aria-describedby={keysId}
        aria-busy={!view}
        tabIndex={0}
        onKeyDown={onKeyDown}
        onBlur={letGo}
        onPointerDownCapture={finishTyping}
      />
      <p id={keysId} class="editor-keys dark">
        {KEYS_HELP}
      </p>
      <Hint />
      <Whereabouts />
      <div class="editor-zoom dark">
        <IconButton icon="plus" label="Zoom in" hotkey="+" onClick={() => view?.camera.zoomBy(ZOOM_STEP)} />
        <IconButton
          icon="minus"
          label="Zoom out"
          hotkey="−"
          onClick={() => view?.camera.zoomBy(1 / ZOOM_STEP)}
        />
        <IconButton icon="frame" label="Whole field" onClick={() => view?.camera.frameAll()} />
      </div>
    </div>
  );
}

/** A number still being typed belongs to the piece selected now, not to the one about to be picked. */
function finishTyping(): void {
  if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
}

function Hint(): JSX.Element {
  return (
    <p role="status" class={`editor-hint paper ${refusal.value ? 'refused' : ''}`}>
      {refusal.value ?? hint.value}
    </p>
  );
}

/** What is under the cursor, which is all that a screen reader has of the map. */
function Whereabouts(): JSX.Element {
  const { value: hex } = cursor;
  const piece = hex && pieceOn(draft.value, toOffset(hex));
  const part = piece && partAt(draft.value, piece);
  const words = hex && [
    `[${toOffset(hex).join(', ')}]`,
    mustered.value.ground.terrainAt(hex),
    part && nameOf(part, piece.list),
  ];
  return (
    <p class="editor-whereabouts dark" aria-live="polite">
      {words?.filter(Boolean).join(' · ')}
    </p>
  );
}
