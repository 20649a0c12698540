export function timed(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** The median, the 95th percentile and the worst of some times in milliseconds. */
export function spread(times: readonly number[]): string {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share: number): string =>
    (sorted[Math.ceil(share * sorted.length) - 1] ?? NaN).toFixed(1).padStart(5);
  return `median ${at(0.5)}  95% ${at(0.95)}  worst ${at(1)} ms  (${times.length})`;
}
