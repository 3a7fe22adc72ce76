import { callSpecial } from "../core/calls.ts";
import { equals, isOrdered } from "../core/comparison.ts";
import { asBigInt, known, truth } from "../core/conversions.ts";
import { advance, collect, iterate, lengthOf } from "../core/iteration.ts";
import { defineMembers, fn, variadic } from "../core/natives.ts";
import { binary } from "../core/operators.ts";
import type { Runtime } from "../core/runtime.ts";
import { fail } from "../core/signals.ts";
import { ITERATOR, typeOf } from "../core/types.ts";
import { Instance, List, type Native, PySet, Str, Stream, Tuple, Unknown, type Value } from "../core/values.ts";
import { attempt, flag, invoke, keyed, orElse, positional, unmodelled } from "./helpers.ts";
import { sorted } from "./sequences.ts";

defineMembers(ITERATOR, {
  __iter__: fn(["self"], (_, self) => self),
  __next__: fn(["self"], next),
  ...unmodelled("send throw close"),
});

export const ITERATION_FUNCTIONS = {
  len: fn(["x"], (py, value) => BigInt(lengthOf(py, value))),
  iter: fn(["x", "sentinel?"], (py, source, sentinel) => {
    if (sentinel !== undefined) return new Stream(until(py, source, sentinel));
    if (source instanceof Stream) return source;
    const own = source instanceof Instance && source.type.span ? callSpecial(py, source, "__iter__") : undefined;
    if (typeof source !== "object" || source === null)
      fail("TypeError", `'${typeOf(source).name}' object is not iterable`);
    return own ?? new Stream(iterate(py, source));
  }),
  next: fn(["iterator", "default?"], next),
  enumerate: fn(["iterable", "start?"], (py, items, start = 0n) => {
    const first = asBigInt(py, start);
    return new Stream(iterate(py, items).map((item, index) => new Tuple([first + BigInt(index), item])));
  }),
  zip: variadic(
    (py, args) =>
      new Stream(zipped(py, args.positional, flag(py, args.keywords.get("strict"))).map((row) => new Tuple(row))),
  ),
  map: variadic((py, args) => {
    const rows = zipped(py, args.positional.slice(1), flag(py, args.keywords.get("strict")));
    return new Stream(rows.map((row) => invoke(py, positional(args, 0), ...row)));
  }),
  filter: fn(
    ["function", "iterable"],
    (py, test, items) => new Stream(iterate(py, items).filter((item) => passes(py, keyed(py, test, item)))),
  ),
  reversed: fn(["sequence"], (py, sequence) => {
    const own = sequence instanceof Unknown ? undefined : callSpecial(py, sequence, "__reversed__");
    if (sequence instanceof Stream || sequence instanceof PySet) fail("TypeError", "this is not reversible");
    return own ?? new Stream(collect(py, sequence).reverse());
  }),
  sorted: fn(["iterable", "key?", "reverse?"], (py, iterable, key, reverse) => {
    const items = collect(py, iterable);
    // Where the order cannot be known, the items still can.
    const ordered = py.settle(() => new List(sorted(py, items, key, reverse)));
    return ordered instanceof Unknown && ordered.guess === undefined
      ? new Unknown(ordered.cause, { guess: new List(items) })
      : ordered;
  }),
  any: fn(["iterable"], (py, items) => iterate(py, items).some((item) => truth(py, item))),
  all: fn(["iterable"], (py, items) => iterate(py, items).every((item) => truth(py, item))),
  sum: fn(["iterable", "start?"], (py, items, start = 0n) => {
    if (start instanceof Str) fail("TypeError", "sum() can't sum strings");
    return sum(py, iterate(py, items), start);
  }),
  min: extreme("<"),
  max: extreme(">"),
};

/** Rows of items, one from each iterable. */
export function* zipped(py: Runtime, iterables: readonly Value[], isStrict = false): Generator<Value[]> {
  // Something wholly unknown is taken to be as long as the others, so that their items are not lost.
  const isOpen = (value: Value): value is Unknown => value instanceof Unknown && value.guess === undefined;
  const sources = iterables.map((each) =>
    isOpen(each) && !iterables.every(isOpen) ? endless(py, each) : iterate(py, each),
  );
  while (sources.length > 0) {
    const row: Value[] = [];
    for (const source of sources) {
      const item = source.next();
      if (!item.done) row.push(item.value);
      else if (isStrict && (row.length > 0 || sources.some((other) => !other.next().done)))
        fail("ValueError", "zip() arguments differ in length");
      else return;
    }
    yield row;
  }
}

/** Whether a filter keeps an item. One that it may keep is kept, in doubt. */
export function passes(py: Runtime, verdict: Value): boolean {
  if (!(verdict instanceof Unknown) || verdict.assumed) return truth(py, verdict);
  py.assume(verdict);
  return true;
}

function* endless(py: Runtime, source: Unknown): Generator<Value, void> {
  for (py.assume(source); ; py.step()) yield new Unknown(source.cause);
}

function* until(py: Runtime, source: Value, sentinel: Value): Generator<Value> {
  for (let item = invoke(py, source); !equals(py, item, sentinel); item = invoke(py, source)) yield item;
}

function next(py: Runtime, iterator: Value, fallback?: Value): Value {
  const source = known(py, iterator);
  const exhausted = (): Value => orElse(fallback, () => fail("StopIteration", ""));
  if (source instanceof Stream) return orElse(advance(py, source), exhausted);
  const take = (): Value =>
    orElse(callSpecial(py, source, "__next__"), () =>
      fail("TypeError", `'${typeOf(source).name}' object is not an iterator`),
    );
  return fallback === undefined ? take() : orElse(attempt(py, "StopIteration", take), exhausted);
}

/** Floats are added with Neumaier's compensation, as Python does. */
function sum(py: Runtime, items: Iterable<Value>, start: Value): Value {
  let [total, error] = [start, 0];
  for (const item of items) {
    const next = binary(py, "+", total, item);
    if (typeof total === "number" && typeof item === "number" && typeof next === "number") {
      error += Math.abs(total) >= Math.abs(item) ? total - next + item : item - next + total;
    }
    total = next;
  }
  return typeof total === "number" && error !== 0 && Number.isFinite(error) ? total + error : total;
}

function extreme(operator: "<" | ">"): Native {
  return variadic((py, args) => {
    let best: { item: Value; rank: Value } | undefined;
    for (const item of args.positional.length > 1 ? args.positional : iterate(py, positional(args, 0))) {
      const rank = keyed(py, args.keywords.get("key"), item);
      // Along one path of a callable, any item whose rank is unknown may win.
      const paths = rank instanceof Unknown ? py.paths : undefined;
      if (!best || (paths ? paths.choose(2) === 1 : isOrdered(py, operator, rank, best.rank))) best = { item, rank };
    }
    return best ? best.item : orElse(args.keywords.get("default"), () => fail("ValueError", "the iterable is empty"));
  });
}
