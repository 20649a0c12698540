/**
 * A function that hands out names, to be called once for each of `wanted`. A name wanted once stays
 * as it is; the rest are numbered from 1, passing over any that is already somebody's.
 */
export function namer(wanted: readonly string[], reserved: readonly string[] = []): (name: string) => string {
  const demand = new Map<string, number>();
  for (const name of [...reserved, ...wanted]) demand.set(name, (demand.get(name) ?? 0) + 1);
  const issued = new Map<string, number>();
  return (name) => {
    if (demand.get(name) === 1) return name;
    let number = (issued.get(name) ?? 0) + 1;
    while (demand.has(`${name} ${number}`)) number += 1;
    issued.set(name, number);
    return `${name} ${number}`;
  };
}
