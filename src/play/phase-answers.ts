import { diceName, type Dice } from '../dice/dice.js';
import type { Answers, Choice, Modifier, Question, Roll, Rolled } from '../engine/rolls.js';
import { seededAnswers } from '../engine/seeded-answers.js';
import type { Figure, FigureId } from '../engine/state.js';
import type { Answer, Control, Unfinished } from './record.js';

/** What a phase has stopped for. */
export type OpenQuestion = { key: string; figure: FigureId; prompt: string } & (
  | { kind: 'choice'; id: string; choices: readonly Choice[]; usual: string }
  | {
      kind: 'roll';
      label: string;
      dice: Dice;
      use: Roll['use'];
      base: number;
      modifiers: readonly Modifier[];
    }
);

/** Unwinds a resolver that needs a person. The phase is run again once they have answered. */
export class Pause extends Error {
  constructor(readonly question: OpenQuestion) {
    super(question.prompt);
  }
}

/** One run of one phase: recorded answers first, then people, then the seed and the usual choices. */
export class PhaseAnswers implements Answers {
  /** The answers that this run has drawn on, in order. */
  readonly used: Answer[] = [];
  private readonly seeded: Answers;
  private readonly given: Map<string, Answer>;
  private readonly counts = new Map<string, number>();
  private awaited: string | null;

  constructor(
    seed: string,
    { answers, resumeAt }: Unfinished,
    private readonly control: Control,
  ) {
    this.seeded = seededAnswers(seed);
    this.given = new Map(answers.map((answer) => [answer.key, answer]));
    this.awaited = resumeAt;
  }

  /** Whether the run has come as far as the point at which the phase had stopped. */
  get resumed(): boolean {
    return this.awaited === null;
  }

  roll(figure: Figure, roll: Roll, tick: number): Rolled {
    const { label, dice, use, base } = roll;
    const key = this.nextKey(figure, `${label}/${diceName(dice)}`);
    // The seeded dice are thrown even when others replace them, so that no later roll shifts.
    const seeded = this.seeded.roll(figure, roll, tick);
    const answer = this.given.get(key);
    if (answer && 'rolled' in answer) {
      this.used.push(answer);
      return { ...answer.rolled, key };
    }
    const hasDice = !('count' in dice) || dice.count > 0;
    if (!answer && hasDice && this.asks(figure, this.control.tableDice)) {
      const modifiers = roll.modifiers?.filter(({ value }) => value !== 0) ?? [];
      const prompt = `Roll ${diceName(dice)} for ${figure.name}: ${label}.`;
      throw new Pause({ kind: 'roll', key, figure: figure.id, prompt, label, dice, use, base, modifiers });
    }
    return { ...seeded, key };
  }

  choose(figure: Figure, question: Question): string {
    const { id, usual } = question;
    const key = this.nextKey(figure, id);
    const answer = this.given.get(key);
    const asked = this.asks(figure, this.control.commanded);
    if (!answer && !asked) return usual;

    const { prompt, choices } = question.pose();
    const standing = asked ? this.control.always.find((always) => always.id === id) : undefined;
    const choice = [
      answer && 'choice' in answer && answer.choice,
      standing && (standing.choice ?? usual),
    ].find((wish) => wish === usual || choices.some(({ value }) => value === wish));
    if (typeof choice === 'string') {
      this.used.push({ key, choice });
      return choice;
    }
    if (!asked || choices.length < 2) return usual;
    throw new Pause({ kind: 'choice', key, figure: figure.id, prompt, id, choices, usual });
  }

  private nextKey(figure: Figure, what: string): string {
    const stem = `${figure.id}/${what}`;
    const count = (this.counts.get(stem) ?? 0) + 1;
    this.counts.set(stem, count);
    const key = `${stem}/${count}`;
    if (key === this.awaited) this.awaited = null;
    return key;
  }

  private asks(figure: Figure, ids: readonly FigureId[]): boolean {
    const rider = figure.kind === 'horse' ? figure.rider : null;
    return this.resumed && (ids.includes(figure.id) || (rider !== null && ids.includes(rider)));
  }
}
