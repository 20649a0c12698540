import * as z from 'zod';
import { applyEvent } from '../../engine/apply.js';
import { groundOf } from '../../engine/ground.js';
import { muster } from '../../engine/muster.js';
import { rulebookNamed } from '../../rules/rulebooks.js';
import { FORMAT, type PhaseRecord, type Replay } from '../record.js';
import { startOf } from '../start.js';
import { faultOf, sheetFault } from './event-faults.js';
import { isShallow } from './event-schema.js';
import { damaged, FileError } from './file-error.js';
import { FILE_LIMITS } from './limits.js';
import { outlineSchema, schemasFor } from './replay-schema.js';

// From the set-up down to a mount's sheet.
const SETUP_NESTING = 6 + FILE_LIMITS.sheetNesting;
const LONGEST_COMPLAINT = 160;

/** A clean copy of a replay that is sound from end to end. Throws a `FileError` that names the first fault. */
export function checkReplay(value: unknown): Replay {
  const given: Record<string, unknown> = typeof value === 'object' ? { ...value } : {};
  if (given.format !== FORMAT.format) throw notAReplay();
  refuseIfNewer(given.version);
  if (!isShallow(given.setup, SETUP_NESTING)) throw damaged('setup', 'it is nested too deeply');
  const { setup, start, ...outline } = parsed(outlineSchema, value, []);

  const { figures } = muster(setup, rulebookNamed(setup.rules));
  if (start.length !== figures.length)
    throw damaged('start', `it has ${start.length} figures, and the set-up has ${figures.length}`);
  for (const { id, sheet } of figures) {
    const fault = sheetFault(sheet, start[id]?.sheet ?? {});
    if (fault) throw damaged(`start[${id}]`, fault);
  }

  const schemas = schemasFor(figures.length);
  const state = startOf({ setup, start });
  const ground = groundOf(setup.field);
  const phases = outline.phases.map((unchecked, tick): PhaseRecord => {
    const phase = parsed(schemas.phase, unchecked, ['phases', tick]);
    if (phase.events.length === 0) throw damaged(`phases[${tick}]`, 'the phase has no events');
    phase.events.forEach((event, index) => {
      const fault = faultOf(state, ground, event, index === phase.events.length - 1);
      if (fault) throw damaged(`phases[${tick}].events[${index}]`, fault);
      applyEvent(state, event);
    });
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

function parsed<T>(schema: z.ZodType<T>, value: unknown, path: PropertyKey[]): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const where = z.core.toDotPath([...path, ...(issue?.path ?? [])]);
  throw damaged(where.slice(0, LONGEST_COMPLAINT), issue?.message.slice(0, LONGEST_COMPLAINT) ?? '');
}
