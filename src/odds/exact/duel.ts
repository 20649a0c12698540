/** Two units taken out of a battle, to be played under its real rules and clock. */
import { Battle } from '../../engine/battle.js';
import type { AttackEvent } from '../../engine/events.js';
import type { Answers, Reading, Roll } from '../../engine/rolls.js';
import type { Rulebook } from '../../engine/rulebook.js';
import type { BattleState, Figure, FigureId } from '../../engine/state.js';
import type { BattleView } from '../../engine/view.js';
import { isBow, type Gait } from '../../engine/words.js';
import { branchesOf, likeliestOf } from './branches.js';

export interface Duel {
  view: BattleView;
  /** Each is a person and then their mount, or a loose horse alone. */
  ours: readonly FigureId[];
  theirs: readonly FigureId[];
}

export interface Attempt {
  kind: AttackEvent['kind'];
  gait: Gait;
}

/** What has passed between the two. An attack that comes to nothing, for a failed riding roll say, is still an attempt. */
export interface Exchange {
  /** The attacker's first of each kind. */
  attempts: readonly Attempt[];
  hits: readonly Attempt['kind'][];
  answered: boolean;
}

export const NOTHING_YET: Exchange = { attempts: [], hits: [], answered: false };

type Resolvers = Pick<Rulebook, 'strike' | 'shoot' | 'unseat' | 'kick' | 'collide' | 'upkeep'>;

/** A battle that reports to `exchange`. Only the two attack, and only each other; in a `rehearsal` the defender merely means to. */
export class Lists extends Battle {
  exchange = NOTHING_YET;
  private aside = false;

  constructor(
    private readonly duel: Duel,
    state: BattleState,
    answers: Answers,
    private readonly rehearsal = false,
  ) {
    super(duel.view.setup, refereed(duel.view.book), state, { answers });
  }

  override attack(...[attacker, target, attack]: Parameters<Battle['attack']>): void {
    this.allows(attacker, target, attack.kind);
    if (attack.result === 'hit' && this.isOurs(attacker) && this.isTheirs(target))
      this.exchange = { ...this.exchange, hits: [...this.exchange.hits, attack.kind] };
    super.attack(attacker, target, attack);
  }

  override roll<T extends Reading>(figure: Figure, roll: Roll<T>): T {
    return this.aside ? roll.read(likeliestOf(branchesOf(roll)).total) : super.roll(figure, roll);
  }

  /** A bystander's recovery is no part of the exchange, so its dice open no branches. */
  keepUp(figure: Figure): void {
    this.aside = !this.isOurs(figure) && !this.isTheirs(figure);
    this.duel.view.book.upkeep(this, figure);
    this.aside = false;
  }

  allows(attacker: Figure, target: Figure, kind: Attempt['kind']): boolean {
    if (this.isOurs(attacker) && this.isTheirs(target)) {
      const { attempts } = this.exchange;
      if (!attempts.some((attempt) => attempt.kind === kind))
        this.exchange = { ...this.exchange, attempts: [...attempts, { kind, gait: this.gaitOf(attacker) }] };
      return true;
    }
    if (!this.isTheirs(attacker) || !this.isOurs(target) || kind === 'shoot' || kind === 'throw')
      return false;
    this.exchange = { ...this.exchange, answered: true };
    return !this.rehearsal;
  }

  private isOurs({ id }: Figure): boolean {
    return this.duel.ours.includes(id);
  }

  private isTheirs({ id }: Figure): boolean {
    return this.duel.theirs.includes(id);
  }
}

const books = new WeakMap<Rulebook, Rulebook>();

function refereed(book: Rulebook): Rulebook {
  let found = books.get(book);
  if (!found) books.set(book, (found = { ...book, ...resolversOf(book) }));
  return found;
}

function resolversOf(book: Rulebook): Resolvers {
  const allows = (battle: Battle, ...attack: Parameters<Lists['allows']>): boolean =>
    (battle as Lists).allows(...attack);
  return {
    strike(battle, attacker, target) {
      if (allows(battle, attacker, target, 'strike')) book.strike(battle, attacker, target);
    },
    shoot(battle, shooter, target) {
      if (allows(battle, shooter, target, isBow(shooter.kit.held) ? 'shoot' : 'throw'))
        book.shoot(battle, shooter, target);
    },
    unseat(battle, attacker, rider) {
      if (allows(battle, attacker, rider, 'unseat')) book.unseat?.(battle, attacker, rider);
    },
    upkeep: (battle, figure) => (battle as Lists).keepUp(figure),
    kick(battle, horse, target) {
      if (allows(battle, horse, target, 'kick')) book.kick?.(battle, horse, target);
    },
    collide(battle, horse, other, intent) {
      // An accident happens to whoever is in the way.
      if (!intent || allows(battle, horse, other, intent)) book.collide(battle, horse, other, intent);
    },
  };
}
