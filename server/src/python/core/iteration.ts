import { callSpecial } from "./calls.ts";
import { asInt, known } from "./conversions.ts";
import { entriesOf, isInOrder } from "./mappings.ts";
import type { Runtime } from "./runtime.ts";
import { fail, isRaised, Undecidable } from "./signals.ts";
import { typeOf } from "./types.ts";
import { Bytes, type Known, Keyed, List, PySet, Str, Stream, Tuple, Unknown, unwrap, type Value } from "./values.ts";

/** Lazy, and charged to the budget. What is wholly unknown gives one unknown item. */
export function* iterate(py: Runtime, iterable: Value): Generator<Value, void> {
  if (iterable instanceof Unknown) {
    py.assume(iterable);
    if (iterable.guess === undefined || (iterable.guess instanceof Str && !iterable.assumed)) {
      yield new Unknown(iterable.cause, { path: iterable.path && `${iterable.path}[]` });
      return;
    }
  }
  for (const item of itemsOf(py, known(py, iterable))) {
    py.step();
    yield item;
  }
}

export function collect(py: Runtime, iterable: Value): Value[] {
  const items: Value[] = [];
  for (const item of iterate(py, iterable)) {
    if ((items.push(item) & 0xffff) === 0) py.allocate(items.length, "items");
  }
  return items;
}

/** The stream's next item, or `undefined` at its end. */
export function advance(py: Runtime, stream: Stream): Value | undefined {
  if (stream.position === stream.given.length) {
    const index = stream.given.length;
    const next = pull(stream);
    if (py.assumption) stream.doubted ??= { doubt: py.assumption, index };
    if (!next.done) stream.given.push(next.value);
  }
  if (stream.doubted && stream.position >= stream.doubted.index) py.assume(stream.doubted.doubt);
  if (stream.position === stream.given.length) return undefined;
  stream.touch();
  return stream.given[stream.position++];
}

/** A source that gave up is at its end from then on, though the real one is not. */
function pull(stream: Stream): IteratorResult<Value, unknown> {
  try {
    return stream.source.next();
  } catch (thrown) {
    if (thrown instanceof Undecidable)
      stream.doubted = { doubt: { cause: thrown.cause, assumed: false }, index: stream.given.length };
    throw thrown;
  }
}

export function lengthOf(py: Runtime, value: Value): number {
  const sized = known(py, value);
  const own = callSpecial(py, sized, "__len__");
  if (own !== undefined) return asInt(py, own);
  const plain = unwrap(sized);
  if (plain instanceof Str) {
    const letters = characters(plain.text);
    if (typeof letters !== "string") py.step(letters.length >> 2);
    return letters.length;
  }
  if (plain instanceof Bytes) return plain.latin1.length;
  if (plain instanceof Keyed) return entriesOf(py, plain).length;
  if (plain instanceof List) py.assume(plain.doubt);
  if (plain instanceof List || plain instanceof Tuple) return plain.items.length;
  return fail("TypeError", `object of type '${typeOf(sized).name}' has no len()`);
}

/** Indexable by code point, as Python's strings are. */
export function characters(text: string): string | string[] {
  return /[\ud800-\udfff]/.test(text) ? Array.from(text) : text;
}

function* itemsOf(py: Runtime, iterable: Known): Generator<Value, void> {
  const iterator = callSpecial(py, iterable, "__iter__");
  if (iterator instanceof Unknown) return yield* iterate(py, iterator);
  const plain = unwrap(iterator ?? iterable);
  if (plain instanceof List) {
    py.assume(plain.doubt);
    // By index: the loop's body may add to the list, and undoing a change replaces its array.
    for (let index = 0; index < plain.items.length; index++) yield plain.items[index] ?? null;
  } else if (plain instanceof Tuple) yield* plain.items;
  else if (plain instanceof PySet) {
    const members = entriesOf(py, plain).map((entry) => entry.key);
    yield* isInOrder(plain) ? members : py.inAnyOrder(members, "the order of a set");
  } else if (plain instanceof Keyed) for (const entry of entriesOf(py, plain)) yield entry.key;
  else if (plain instanceof Str) for (const character of plain.text) yield new Str(character);
  else if (plain instanceof Bytes) for (const byte of plain.latin1) yield BigInt(byte.charCodeAt(0));
  else if (plain instanceof Stream) {
    for (let item = advance(py, plain); item !== undefined; item = advance(py, plain)) yield item;
  } else yield* byProtocol(py, plain, iterator === undefined ? "__getitem__" : "__next__");
}

function* byProtocol(py: Runtime, source: Known, method: "__next__" | "__getitem__"): Generator<Value, void> {
  for (let index = 0n; ; index++) {
    let item: Value | undefined;
    py.catching++;
    try {
      item = method === "__next__" ? callSpecial(py, source, method) : callSpecial(py, source, method, index);
    } catch (thrown) {
      if (isRaised(thrown, method === "__next__" ? "StopIteration" : "IndexError")) return;
      throw thrown;
    } finally {
      py.catching--;
    }
    if (item === undefined && typeOf(source).unknownBase) item = typeOf(source).unknownBase;
    if (item === undefined) fail("TypeError", `'${typeOf(source).name}' object is not iterable`);
    if (item instanceof Unknown) return yield* iterate(py, new Unknown(item.cause));
    yield item;
  }
}
