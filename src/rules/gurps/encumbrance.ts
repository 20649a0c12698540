/** The heaviest load at each level, in Basic Lifts. A level costs 1 Dodge and a fifth of Move. */
const LOAD_LIMITS = [1, 2, 3, 6];

export function encumbranceLevel(st: number, pounds: number): number {
  const basicLift = Math.round((st * st) / 5);
  const level = LOAD_LIMITS.findIndex((lifts) => pounds <= lifts * basicLift);
  return level < 0 ? LOAD_LIMITS.length : level;
}

export function encumberedMove(basicMove: number, level: number): number {
  return Math.max(1, Math.floor((basicMove * (5 - level)) / 5));
}
