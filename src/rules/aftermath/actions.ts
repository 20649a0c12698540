/** BAP, MNA and PCA: when a figure's actions come. */
import type { Act } from '../../engine/rulebook.js';
import { PHASES } from '../../engine/state.js';
import type { Fight, Figure, Person, Sheet, View } from './sheet.js';

type Timing = Pick<Sheet, 'bap' | 'mna' | 'pca'>;

/** The clock has only twelve phases, so a higher BAP fits its actions into those. */
function spacing({ bap, mna, pca }: Timing): number {
  return bap > PHASES ? Math.floor(PHASES / mna) : pca;
}

/** The phase on which a turn's first action resolves. */
export function firstResolution(timing: Timing): number {
  return Math.min(PHASES, timing.bap) - spacing(timing) + 1;
}

/** The phase on which an action resolves if the last did on `phase`; below 1 if the turn has no room for it. */
function nextResolution(timing: Timing, phase: number): number {
  return Math.min(firstResolution(timing), phase - spacing(timing));
}

/** The phases on which a full turn's actions resolve. */
export function actionPhases(timing: Timing): number[] {
  const phases: number[] = [];
  for (
    let phase = firstResolution(timing);
    phase >= 1 && phases.length < timing.mna;
    phase = nextResolution(timing, phase)
  )
    phases.push(phase);
  return phases;
}

function isAttack(kind: Act['kind']): boolean {
  return kind === 'strike' || kind === 'shoot' || kind === 'throw' || kind === 'unseat' || kind === 'kick';
}

export function isReeling(view: View, figure: Figure): boolean {
  return view.tick < figure.sheet.waitUntil;
}

/** A completed attack is held until there is someone to use it on, across turns. Nothing else is. */
export function hasTime(view: View, actor: Figure, kind: Act['kind']): boolean {
  const { sheet } = actor;
  const { tick } = view;
  if (tick < sheet.waitUntil) return false;
  if (kind === 'bash') return true;
  if (tick < sheet.readyAt) return false;
  return (
    isAttack(kind) ||
    (view.state.phase <= firstResolution(sheet) && tick >= sheet.waitUntil + spacing(sheet) - 1)
  );
}

export function spendAction(battle: Fight, actor: Figure, kind: Act['kind']): void {
  const { sheet } = actor;
  const { phase, round } = battle.state;
  const turnEnds = round * PHASES;
  const heldOver = sheet.readyAt < turnEnds - PHASES;
  // An attack held over was paid for in the turn that completed it.
  const taken = heldOver ? (isAttack(kind) ? 0 : 1) : sheet.taken + 1;
  const next = nextResolution(sheet, phase);
  battle.amend(
    actor,
    next >= 1 && taken < sheet.mna
      ? { readyAt: turnEnds - next, taken, jarred: 0 }
      : { readyAt: turnEnds + PHASES - firstResolution(sheet), taken: 0, jarred: 0 },
  );
}

/** Getting up is an action, which cannot have been begun before the fall. */
export function startAfresh(battle: Fight, person: Person): void {
  battle.amend(person, { waitUntil: Math.max(person.sheet.waitUntil, battle.tick + 1) });
}

/** After an effect of 11 or more both wait their own PCA, and the loser's attack, if one is under way, suffers the effect. */
export function reel(battle: Fight, winner: Figure, loser: Person, effect: number): void {
  const attacking = loser.order.intents.some((intent) => isAttack(intent.kind));
  battle.amend(winner, { waitUntil: battle.tick + winner.sheet.pca });
  battle.amend(loser, { waitUntil: battle.tick + loser.sheet.pca, jarred: attacking ? effect : 0 });
}
