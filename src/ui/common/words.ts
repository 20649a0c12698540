/** A key or a scenario's word as a label: `underFire` and `long-spear` become `Under fire` and `Long spear`. */
export function labelOf(word: string): string {
  const spaced = word.replace(
    /([a-z\d])([A-Z])(?![A-Z])/g,
    (_, a: string, b: string) => `${a} ${b.toLowerCase()}`,
  );
  return spaced.charAt(0).toUpperCase() + spaced.slice(1).replaceAll('-', ' ');
}

export function signed(value: number): string {
  return `${value < 0 ? '−' : '+'}${Math.abs(value)}`;
}

/** A chance that is neither impossible nor certain is never rounded to look so. */
export function percent(chance: number): string {
  if (chance > 1e-9 && chance < 0.005) return '<1%';
  if (chance < 1 - 1e-9 && chance >= 0.995) return '>99%';
  return `${Math.round(chance * 100)}%`;
}

export function hexesText(count: number): string {
  return `${count} ${count === 1 ? 'hex' : 'hexes'}`;
}
