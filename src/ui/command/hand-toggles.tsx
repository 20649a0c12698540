import type { JSX } from 'preact';
import type { FigureId } from '../../engine/state.js';
import { byHand, control } from '../battle/current-battle.js';
import { IconButton } from '../common/icon.js';
import { setCommand, setTableDice } from './take-command.js';

/** Whether these units are commanded by hand, and whether their dice are rolled at the table. */
export function HandToggles({ name, units }: { name: string; units: readonly FigureId[] }): JSX.Element {
  const commanded = units.every((id) => control.value.commanded.includes(id));
  const typed = units.every((id) => control.value.tableDice.includes(id));
  return (
    <span class="hand-toggles">
      {byHand.value && (
        <IconButton
          icon="dice"
          label={`Table dice for ${name}`}
          aria-pressed={typed}
          onClick={() => setTableDice(units, !typed)}
        />
      )}
      <IconButton
        icon="banner"
        label={`Command ${name}`}
        aria-pressed={commanded}
        onClick={() => setCommand(units, !commanded)}
      />
    </span>
  );
}
