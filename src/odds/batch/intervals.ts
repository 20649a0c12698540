/** An estimate, and its 95% interval. */
export interface Estimate {
  estimate: number;
  low: number;
  high: number;
}

const Z = 1.959964;

/** Wilson's score interval, which stays honest near 0 and 1. */
export function rateOf(successes: number, trials: number): Estimate {
  const centre = (successes + Z ** 2 / 2) / (trials + Z ** 2);
  const margin =
    (Z * Math.sqrt((successes * (trials - successes)) / trials + Z ** 2 / 4)) / (trials + Z ** 2);
  return {
    estimate: successes / trials,
    low: successes === 0 ? 0 : centre - margin,
    high: successes === trials ? 1 : centre + margin,
  };
}

/** The change in a rate between paired trials, from the pairs that differ, by Bonett and Price's interval. */
export function pairedDifference(gained: number, lost: number, pairs: number): Estimate {
  const [up, down] = [(gained + 1) / (pairs + 2), (lost + 1) / (pairs + 2)];
  const margin = Z * Math.sqrt((up + down - (up - down) ** 2) / (pairs + 2));
  return {
    estimate: (gained - lost) / pairs,
    low: Math.max(-1, up - down - margin),
    high: Math.min(1, up - down + margin),
  };
}
