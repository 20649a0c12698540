import type { Replay, Unfinished } from './record.js';
import { Reel } from './reel.js';
import { startOf } from './start.js';

const NO_LONGER_ASKED =
  'The rules no longer ask the question at which this battle was saved, so it has reopened at the start of that phase.';
const NO_LONGER_ALLOWED =
  'The rules no longer allow all that was ordered just before this battle was saved. Check the orders.';

/** A replay as it was saved, with a notice if today's rules could not bring back its last phase. */
export function reopen(replay: Replay): { reel: Reel; notice: string | null } {
  const reel = new Reel(replay.setup, startOf(replay));
  for (const record of replay.phases) reel.timeline.append(record);
  if (!replay.inPlay) return { reel, notice: null };
  const { tick, control, unfinished } = replay.inPlay;
  reel.control = control;
  reel.tick = reel.timeline.length;
  const notice = resume(reel, unfinished);
  reel.tick = Math.min(tick, reel.timeline.length);
  return { reel, notice };
}

function resume(reel: Reel, phase: Unfinished): string | null {
  const refused = phase.deeds.filter(
    (deed) =>
      !attempt(reel, () => {
        reel.do(deed);
        return true;
      }),
  );
  if (refused.length > 0) return NO_LONGER_ALLOWED;
  if (phase.resumeAt === null) return null;
  const asksAgain = (): boolean => {
    const { question, record } = reel.play(phase);
    return (
      question?.key === phase.resumeAt &&
      record.answers.every(({ key }, at) => key === phase.answers[at]?.key)
    );
  };
  return attempt(reel, asksAgain) ? null : NO_LONGER_ASKED;
}

/** What a file asks for may fail in any way, and then leaves no trace. */
function attempt(reel: Reel, succeeds: () => boolean): boolean {
  const before = reel.version;
  try {
    if (succeeds()) return true;
  } catch {
    // Reported by the caller's notice.
  }
  reel.version = before;
  return false;
}
