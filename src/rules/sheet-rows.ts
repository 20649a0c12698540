export type SheetRow = [label: string, value: string | number];

/** A sheet's rows as the inspector takes them. */
export function shown(rows: readonly SheetRow[]): { label: string; value: string }[] {
  return rows.map(([label, value]) => ({ label, value: String(value) }));
}
