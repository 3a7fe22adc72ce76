/** A `Map` or a `WeakMap`. */
interface Cache<Key, Value> {
  get(key: Key): Value | undefined;
  set(key: Key, value: Value): unknown;
}

/** The value under `key`, made on first use. An `undefined` is made again each time. */
export function remember<Key, Value>(cache: Cache<Key, Value>, key: Key, make: (key: Key) => NoInfer<Value>): Value {
  let value = cache.get(key);
  if (value === undefined) cache.set(key, (value = make(key)));
  return value;
}
