import type { JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { groundOf } from '../../engine/ground.js';
import type { SideSetup } from '../../engine/setup.js';
import type { BattleState } from '../../engine/state.js';
import { BattleInPlay } from '../../play/battle-in-play.js';
import { thumbnail } from '../../render/thumbnail.js';
import type { Scenario } from '../../scenario/schema.js';
import { setUp } from '../../scenario/set-up.js';
import { editScenario, fightScenario, underChosenRules, weighScenario } from '../common/current-scenario.js';
import { Emblem } from '../common/emblem.js';
import { Icon } from '../common/icon.js';

const [WIDTH, HEIGHT] = [480, 250];
const LONGEST_APPROACH = 72;

export function ScenarioCard({ scenario }: { scenario: Scenario }): JSX.Element {
  const setup = useMemo(() => setUp(scenario), [scenario]);
  const picture = useRef<HTMLDivElement>(null);
  const fight = (): void => fightScenario(underChosenRules(scenario));
  useEffect(() => {
    // A task apiece, so that the page answers while the pictures are painted.
    const timer = setTimeout(() => {
      const state = firstBlow(new BattleInPlay(setup));
      picture.current?.replaceChildren(thumbnail(setup, groundOf(setup.field), state, WIDTH, HEIGHT));
    });
    return () => clearTimeout(timer);
  }, [setup]);
  return (
    <li class="scenario-card card">
      <div class="picture" ref={picture} aria-hidden="true" onClick={fight} />
      <h3>{setup.name}</h3>
      <p>{setup.description}</p>
      <ul class="bare-list">
        {setup.sides.map((side, index) => (
          <li key={index}>
            <Emblem side={index} /> <b>{side.name}</b> <span class="muted">{strengthOf(side)}</span>
          </li>
        ))}
      </ul>
      <div class="row">
        <button class="primary" aria-label={`Fight ${setup.name}`} onClick={fight}>
          <Icon name="play" /> Fight
        </button>
        <button
          class="quiet"
          aria-label={`Odds for ${setup.name}`}
          onClick={() => weighScenario(underChosenRules(scenario))}
        >
          Odds
        </button>
        <button class="quiet" aria-label={`Edit ${setup.name}`} onClick={() => editScenario(scenario)}>
          Edit
        </button>
      </div>
    </li>
  );
}

/** The moment just before the sides come to blows, or the start if that is long in coming. */
function firstBlow(battle: BattleInPlay): BattleState {
  for (let tick = 0; tick < LONGEST_APPROACH && tick === battle.length; tick++) {
    battle.playAhead(tick + 1);
    if (battle.eventsAt(tick).some((event) => event.type === 'attack' && event.kind !== 'shoot'))
      return battle.stateAt(Math.max(0, tick - 1));
  }
  return battle.stateAt(0);
}

function strengthOf({ units }: SideSetup): string {
  const mounted = units.filter((unit) => unit.mount).length;
  const foot = units.length - mounted;
  return [mounted > 0 && `${mounted} mounted`, foot > 0 && `${foot} on foot`].filter(Boolean).join(', ');
}
