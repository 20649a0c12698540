import * as z from 'zod';
import { applyEvent } from '../../engine/apply.js';
import type { BattleEvent } from '../../engine/events.js';
import { groundOf, type Ground } from '../../engine/ground.js';
import type { BattleState } from '../../engine/state.js';
import { FORMAT, type Replay } from '../record.js';
import { startOf } from '../start.js';
import { faultOf } from './event-faults.js';
import { IMMODEST, isModest } from './event-schema.js';
import { damaged, FileError } from './file-error.js';
import { FILE_LIMITS } from './limits.js';
import { outlineSchema, schemasFor } from './replay-schema.js';

// From the set-up down to a mount's sheet.
const SETUP_NESTING = 6 + FILE_LIMITS.sheetNesting;
const LONGEST_COMPLAINT = 160;

/** A clean copy of a replay that is sound from end to end, whatever today's rules are. Throws a `FileError` that names the first fault. */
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

  const ground = groundOf(setup.field);
  const schemas = schemasFor(figures.length);
  const phases = outline.phases.map((unchecked, tick) => {
    const phase = parsed(schemas.phase, unchecked, ['phases', tick]);
    checkEvents(state, ground, phase.events, `phases[${tick}]`);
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
  state: BattleState,
  ground: Ground,
  events: readonly BattleEvent[],
  where: string,
): void {
  if (events.length === 0) throw damaged(where, 'the phase has no events');
  events.forEach((event, index) => {
    const fault = faultOf(state, ground, event, index === events.length - 1);
    if (fault) throw damaged(`${where}.events[${index}]`, fault);
    applyEvent(state, event);
  });
}

function parsed<T>(schema: z.ZodType<T>, value: unknown, path: PropertyKey[]): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const where = z.core.toDotPath([...path, ...(issue?.path ?? [])]);
  throw damaged(where.slice(0, LONGEST_COMPLAINT), issue?.message.slice(0, LONGEST_COMPLAINT) ?? '');
}
