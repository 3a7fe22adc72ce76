/** The values of those keys that the map has. `flatMap` would say the same, at several times the cost. */
export function foundIn<Key, Value>(map: ReadonlyMap<Key, Value>, keys: Iterable<Key>): Value[] {
  const found: Value[] = [];
  for (const key of keys) {
    const value = map.get(key);
    if (value !== undefined) found.push(value);
  }
  return found;
}
