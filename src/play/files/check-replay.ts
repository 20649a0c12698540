import * as z from 'zod';
import { figureIn } from '../../engine/apply.js';
import { Battle } from '../../engine/battle.js';
import type { BattleEvent } from '../../engine/events.js';
import { muster } from '../../engine/muster.js';
import { seededAnswers } from '../../engine/seeded-answers.js';
import type { BattleState, Figure } from '../../engine/state.js';
import { rulebookNamed } from '../../rules/rulebooks.js';
import { FORMAT, type Replay } from '../record.js';
import { startOf } from '../start.js';
import { faultOf } from './event-faults.js';
import { IMMODEST, isModest } from './event-schema.js';
import { damaged, FileError } from './file-error.js';
import { FILE_LIMITS } from './limits.js';
import { outlineSchema, schemasFor } from './replay-schema.js';
import { isAlike, isLegible } from './sheet-faults.js';

// From the set-up down to a mount's sheet.
const SETUP_NESTING = 6 + FILE_LIMITS.sheetNesting;
const LONGEST_COMPLAINT = 160;

/** A clean copy of a replay that is sound from end to end. Throws a `FileError` that names the first fault. */
export function checkReplay(value: unknown): Replay {
  const given: Record<string, unknown> = typeof value === 'object' ? { ...value } : {};
  if (given.format !== FORMAT.format) throw notAReplay();
  refuseIfNewer(given.version);
  if (!isModest(given.setup, SETUP_NESTING)) throw damaged('setup', IMMODEST);
  const { setup, start, ...outline } = parsed(outlineSchema, value, []);

  const state = startOf({ setup, start });
  const { figures } = state;
  if (start.length !== figures.length)
    throw damaged('start', `it has ${start.length} figures, and the set-up has ${figures.length}`);
  const battle = new Battle(setup, rulebookNamed(setup.rules), state, { answers: seededAnswers(setup.seed) });
  const today = muster(setup, battle.book);
  checkSheets(battle, today, figures, 'start');

  const schemas = schemasFor(figures.length);
  const phases = outline.phases.map((unchecked, tick) => {
    const phase = parsed(schemas.phase, unchecked, ['phases', tick]);
    checkEvents(battle, today, phase.events, `phases[${tick}]`);
    return phase;
  });
  const inPlay = parsed(schemas.inPlay, outline.inPlay, ['inPlay']);
  return { ...FORMAT, setup, start, phases, ...(inPlay && { inPlay }) };
}

export function notAReplay(): FileError {
  return new FileError('This is not a Tiltyard replay.');
}

export function refuseIfNewer(version: unknown): void {
  if (typeof version !== 'number' || version <= FORMAT.version) return;
  throw new FileError(
    `This replay is from a newer version of Tiltyard (format ${version}; this one reads format ${FORMAT.version}). Update Tiltyard to open it.`,
  );
}

function checkEvents(
  battle: Battle,
  today: BattleState,
  events: readonly BattleEvent[],
  where: string,
): void {
  if (events.length === 0) throw damaged(where, 'the phase has no events');
  const amended = new Set<Figure>();
  events.forEach((event, index) => {
    const fault = faultOf(battle, event, index === events.length - 1);
    if (fault) throw damaged(`${where}.events[${index}]`, fault);
    battle.emit(event);
    if (event.type === 'sheet') amended.add(battle.figure(event.figure));
  });
  checkSheets(battle, today, amended, where);
}

function checkSheets(battle: Battle, today: BattleState, figures: Iterable<Figure>, where: string): void {
  for (const figure of figures)
    if (
      !isAlike(figure.sheet, figureIn(today, figure.id).sheet, where !== 'start') ||
      !isLegible(battle, figure)
    )
      throw damaged(where, `the sheet of figure ${figure.id} cannot be read`);
}

function parsed<T>(schema: z.ZodType<T>, value: unknown, path: PropertyKey[]): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const where = z.core.toDotPath([...path, ...(issue?.path ?? [])]);
  throw damaged(where.slice(0, LONGEST_COMPLAINT), issue?.message.slice(0, LONGEST_COMPLAINT) ?? '');
}
