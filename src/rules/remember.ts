/** For `known.get(key) ?? remember(known, key, …)`, which builds no closure on paths that commanders run very often. */
export function remember<K, V>(known: { set(key: K, value: V): unknown }, key: K, value: V): V {
  known.set(key, value);
  return value;
}
