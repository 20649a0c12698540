export const MEGABYTE = 1024 * 1024;

/** The most that a replay or a link may hold. */
export const FILE_LIMITS = {
  replayBytes: 100 * MEGABYTE,
  /** Of the whole address. */
  linkCharacters: 100_000,
  /** What a link unpacks to. */
  linkBytes: 4 * MEGABYTE,
  /** Of a sheet, whose shape only its rulebook knows. */
  sheetNesting: 8,
} as const;
