import { outcomeText } from '../../engine/ending.js';
import type { Setup } from '../../engine/setup.js';
import type { BattleState, Figure, FigureId, Outcome, Tally } from '../../engine/state.js';
import { clockAt, type Played } from './lines.js';
import { harmText, momentsAt } from './moments.js';

export type Fate = 'killed' | 'down' | 'escaped' | 'fled' | 'routed' | 'unhorsed' | 'wounded' | 'unhurt';

export interface FigureReport {
  figure: FigureId;
  name: string;
  kind: Figure['kind'];
  fate: Fate;
  /** Such as `killed by Lancer 2's lance in round 4`. */
  text: string;
}

export interface SideReport {
  name: string;
  /** Such as `3 of 5 still fighting, 2 fallen, 1 horse lost`. */
  text: string;
  /** People and horses that are killed or down, in the order that they fell. */
  fallen: FigureReport[];
  /** Every other person. */
  survivors: FigureReport[];
}

export interface Report {
  outcome: Outcome | null;
  headline: string;
  tally: Tally;
  sides: SideReport[];
}

/** Who fell and how, as of the last phase played. */
export function closingReport(setup: Setup, played: Played): Report {
  const state = played.stateAt(played.length);
  const fellAt = new Map<FigureId, number>();
  for (let tick = 0; tick <= played.length; tick++)
    for (const { kind, figure } of momentsAt(played, tick)) if (kind === 'death') fellAt.set(figure, tick);

  const sides = setup.sides.map(({ name }, side): SideReport => {
    const members = state.figures
      .filter(({ id }) => played.stateAt(0).figures[id]?.side === side)
      .map((figure) => reportOn(state, figure, fellAt.get(figure.id)));
    const fallen = members
      .filter(({ fate }) => fate === 'killed' || fate === 'down')
      .sort((a, b) => (fellAt.get(a.figure) ?? -1) - (fellAt.get(b.figure) ?? -1));
    const survivors = members.filter((member) => member.kind === 'person' && !fallen.includes(member));
    return { name, text: sideText(fallen, survivors), fallen, survivors };
  });
  const { outcome, tally, round } = state;
  return {
    outcome,
    headline: outcome ? outcomeText(outcome) : `Still undecided in round ${round}.`,
    tally,
    sides,
  };
}

function fateOf(figure: Figure): Fate {
  const { vitality, condition } = figure.summary;
  if (vitality !== 'able') return vitality === 'dead' ? 'killed' : 'down';
  if (figure.left) return figure.left;
  if (figure.kind === 'person' && figure.order.rout) return 'routed';
  if (figure.kind === 'person' && figure.unhorsed) return 'unhorsed';
  return condition < 1 ? 'wounded' : 'unhurt';
}

function reportOn(state: BattleState, figure: Figure, fellAt: number | undefined): FigureReport {
  const { id, name, kind, lastHarm } = figure;
  const fate = fateOf(figure);
  const words = [fate === 'down' ? 'brought down' : fate];
  if (lastHarm && ['killed', 'down', 'wounded'].includes(fate)) words.push(harmText(state, lastHarm));
  if (figure.summary.vitality !== 'able')
    words.push(fellAt === undefined ? 'before the battle' : `in round ${clockAt(fellAt).round}`);
  return { figure: id, name, kind, fate, text: words.join(' ') };
}

function sideText(fallen: readonly FigureReport[], survivors: readonly FigureReport[]): string {
  const count = (...fates: Fate[]): number => survivors.filter(({ fate }) => fates.includes(fate)).length;
  const horses = fallen.filter(({ kind }) => kind === 'horse').length;
  const people = fallen.length - horses;
  const losses: [number, string][] = [
    [people, 'fallen'],
    [count('routed', 'fled'), 'put to flight'],
    [count('escaped'), 'escaped'],
    [horses, horses === 1 ? 'horse lost' : 'horses lost'],
  ];
  return [
    `${count('unhorsed', 'wounded', 'unhurt')} of ${people + survivors.length} still fighting`,
    ...losses.filter(([amount]) => amount > 0).map((loss) => loss.join(' ')),
  ].join(', ');
}
