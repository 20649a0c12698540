import type { JSX } from 'preact';
import type { Figure, Horse, Person } from '../../engine/state.js';
import type { BattleView } from '../../engine/view.js';
import { isBow, weaponName } from '../../engine/words.js';
import { FACING_NAMES } from '../../hex/facing.js';
import { harmText } from '../../play/log/moments.js';
import { Meter } from '../common/meter.js';
import { labelOf } from '../common/words.js';
import { hexText } from './figure-words.js';

export function Sheet({ view, figure }: { view: BattleView; figure: Figure }): JSX.Element {
  const { condition, tags } = figure.summary;
  const facts = [
    ...(figure.kind === 'person' ? personFacts(figure) : horseFacts(figure)),
    figure.at && `at ${hexText(figure.at)} facing ${FACING_NAMES[figure.facing]}`,
    figure.lastHarm && `last hurt ${harmText(view.state, figure.lastHarm)}`,
  ];
  return (
    <div class="sheet">
      <div class="row">
        <h3>{figure.name}</h3>
        {tags.map((tag) => (
          <span key={tag} class="tag">
            {tag}
          </span>
        ))}
        <Meter value={condition} label="Condition" />
      </div>
      <small class="muted">{facts.filter(Boolean).join(' · ')}</small>
      <dl>
        {view.book.describe(view, figure).map(({ label, value }) => (
          <div key={label} class={label.length + value.length > 21 ? 'long' : ''}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

function personFacts({ skill, armour, shield, kit }: Person): (string | false)[] {
  return [
    labelOf(skill),
    kit.held ? `${weaponName(kit.held)} in hand` : 'empty-handed',
    ...kit.stowed.map(weaponName),
    [kit.held, ...kit.stowed].some(isBow) && `${kit.arrows} to shoot`,
    armour === 'none' ? 'no armour' : armour,
    shield && 'shield',
  ];
}

function horseFacts({ type, training, saddle, stirrups }: Horse): (string | false)[] {
  return [labelOf(type), `training ${training}`, !saddle && 'no saddle', !stirrups && 'no stirrups'];
}
