import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Setup } from '../../engine/setup.js';
import { rulebookNamed } from '../../rules/rulebooks.js';
import { Dialog } from '../common/dialog.js';
import { SchemaForm, type Values } from '../common/schema-form.js';

interface HouseRulesProps {
  setup: Setup;
  onFight(options: Values): void;
  onClose(): void;
}

export function changedOptions({ rules, options }: Setup): Values {
  const usual = rulebookNamed(rules).options.parse({});
  return Object.fromEntries(Object.entries(options).filter(([key, value]) => value !== usual[key]));
}

export function HouseRules({ setup, onFight, onClose }: HouseRulesProps): JSX.Element {
  const book = rulebookNamed(setup.rules);
  const [options, setOptions] = useState(() => changedOptions(setup));
  const fight = (): void => {
    onFight(options);
    onClose();
  };
  return (
    <Dialog title={`House rules for ${book.title}`} onClose={onClose}>
      <SchemaForm schema={book.options} values={options} onChange={setOptions} />
      <div class="row dialog-foot">
        <button class="primary" onClick={fight}>
          Fight with these rules
        </button>
        <button disabled={Object.keys(options).length === 0} onClick={() => setOptions({})}>
          Restore the defaults
        </button>
      </div>
    </Dialog>
  );
}
