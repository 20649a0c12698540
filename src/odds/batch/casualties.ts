import { muster } from '../../engine/muster.js';
import type { Setup } from '../../engine/setup.js';
import type { Harm } from '../../engine/state.js';
import { rulebookNamed } from '../../rules/rulebooks.js';
import { FATES, type Fate, type Run } from './fight-run.js';
import type { Damage, FigureOdds, SideOdds } from './results.js';

const FATE_BITS = Object.entries(FATES) as [Fate, number][];

/** Counts what befalls each figure. A horse counts for the side that it starts on. */
export class Casualties {
  private readonly figures: { side: number; counts: FigureOdds }[];
  private readonly damage: Map<Harm['cause'], Damage>[];

  constructor(setup: Setup) {
    const none = { killed: 0, down: 0, unhorsed: 0, routed: 0, escaped: 0 };
    this.figures = muster(setup, rulebookNamed(setup.rules)).figures.map(({ side, name, kind, at }) => ({
      side,
      counts: { name, kind, mounted: at === null, ...none },
    }));
    this.damage = setup.sides.map(() => new Map());
  }

  add({ fates, wounds }: Run): void {
    this.figures.forEach(({ counts }, id) => {
      for (const [fate, bit] of FATE_BITS) if ((fates[id] ?? 0) & bit) counts[fate] += 1;
    });
    for (const [id, cause, lost] of wounds) {
      const victim = this.figures[id];
      const causes = victim && this.damage[victim.side];
      if (!causes) throw new RangeError(`There is no figure ${id}.`);
      const damage = causes.get(cause) ?? { cause, people: 0, horses: 0 };
      damage[victim.counts.kind === 'person' ? 'people' : 'horses'] += lost;
      causes.set(cause, damage);
    }
  }

  of(side: number, runs: number): Pick<SideOdds, 'meanFallen' | 'meanHorsesLost' | 'damage' | 'figures'> {
    const members = this.figures.filter((figure) => figure.side === side).map(({ counts }) => counts);
    const lost = (kind: FigureOdds['kind']): number =>
      members.reduce((sum, member) => sum + (member.kind === kind ? member.killed + member.down : 0), 0) /
      runs;
    return {
      meanFallen: lost('person'),
      meanHorsesLost: lost('horse'),
      damage: [...(this.damage[side]?.values() ?? [])]
        .map(({ cause, people, horses }) => ({ cause, people: people / runs, horses: horses / runs }))
        .sort((a, b) => b.people + b.horses - a.people - a.horses),
      figures: members.map((counts) => {
        const chances = { ...counts };
        for (const [fate] of FATE_BITS) chances[fate] /= runs;
        return chances;
      }),
    };
  }
}
