const FEW = 16;

/** A stable sort in place. A battle sorts a handful of things hundreds of times, where `Array.sort` is slow to start. */
export function sortBy<T>(items: T[], compare: (a: T, b: T) => number): void {
  if (items.length > FEW) return void items.sort(compare);
  for (let next = 1; next < items.length; next++) {
    const item = items[next] as T;
    let place = next;
    for (; place > 0 && compare(items[place - 1] as T, item) > 0; place--)
      items[place] = items[place - 1] as T;
    items[place] = item;
  }
}
