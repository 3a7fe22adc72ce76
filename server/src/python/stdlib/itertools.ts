import { given, invoke, keyed, listOf } from "../builtins/helpers.ts";
import { passes, zipped } from "../builtins/iterators.ts";
import { equals } from "../core/comparison.ts";
import { asInt, truth } from "../core/conversions.ts";
import { collect, iterate } from "../core/iteration.ts";
import { fn, nativeClass, variadic } from "../core/natives.ts";
import { binary } from "../core/operators.ts";
import type { Runtime } from "../core/runtime.ts";
import { fail } from "../core/signals.ts";
import { type Native, Stream, Tuple, type Value } from "../core/values.ts";

export function moreItertoolsModule(): Record<string, Value> {
  const { pairwise = null, batched = null } = itertoolsModule();
  return {
    pairwise,
    batched,
    flatten: fn(["listOfLists"], (py, lists) => flattened(py, iterate(py, lists))),
    chunked: fn(
      ["iterable", "n"],
      (py, items, n) => new Stream(iterate(py, invoke(py, batched, items, n)).map((batch) => listOf(py, batch))),
    ),
  };
}

function flattened(py: Runtime, iterables: Iterable<Value>): Stream {
  return new Stream(Iterator.from(iterables).flatMap((each) => iterate(py, each)));
}

export function itertoolsModule(): Record<string, Value> {
  return {
    chain: nativeClass(
      "chain",
      { __new__: variadic((py, args) => flattened(py, args.positional.slice(1))) },
      { statics: { from_iterable: fn(["iterables"], (py, iterables) => flattened(py, iterate(py, iterables))) } },
    ),
    count: fn(["start?", "step?"], (py, start = 0n, step = 1n) => new Stream(count(py, start, step))),
    cycle: fn(["iterable"], (py, items) => new Stream(cycle(py, items))),
    repeat: fn(
      ["object", "times?"],
      (py, value, times) =>
        new Stream(
          count(py, 0n, 0n)
            .take(times === undefined ? Infinity : size(py, times))
            .map(() => value),
        ),
    ),
    accumulate: fn(
      ["iterable", "func?", "initial?"],
      (py, items, step = null, initial = null) => new Stream(accumulate(py, items, step, initial)),
    ),
    islice: fn(["iterable", "a", "b?", "step?"], (py, items, a, b, by) => {
      const bound = (value: Value | undefined, fallback: number): number =>
        given(py, value) === undefined ? fallback : size(py, value ?? null);
      const [start, stop, step] = [
        b === undefined ? 0 : bound(a, 0),
        bound(b === undefined ? a : b, Infinity),
        bound(by, 1),
      ];
      return new Stream(
        iterate(py, items)
          .take(stop)
          .drop(start)
          .filter((_, index) => index % step === 0),
      );
    }),
    starmap: fn(
      ["function", "iterable"],
      (py, callable, rows) => new Stream(iterate(py, rows).map((row) => invoke(py, callable, ...collect(py, row)))),
    ),
    filterfalse: fn(
      ["predicate", "iterable"],
      (py, test, items) => new Stream(iterate(py, items).filter((item) => !truth(py, keyed(py, test, item)))),
    ),
    compress: fn(
      ["data", "selectors"],
      (py, data, selectors) =>
        new Stream(
          zipped(py, [data, selectors])
            .filter(([, keep = null]) => passes(py, keep))
            .map(([item = null]) => item),
        ),
    ),
    takewhile: fn(["predicate", "iterable"], (py, test, items) => new Stream(takeWhile(py, test, items))),
    dropwhile: fn(["predicate", "iterable"], (py, test, items) => {
      let isDropping = true;
      return new Stream(iterate(py, items).filter((item) => !(isDropping &&= truth(py, invoke(py, test, item)))));
    }),
    pairwise: fn(["iterable"], (py, items) => new Stream(pairwise(py, items))),
    batched: fn(
      ["iterable", "n"],
      (py, items, length) =>
        new Stream(batched(py, items, size(py, length) || fail("ValueError", "n must be at least one"))),
    ),
    groupby: fn(["iterable", "key?"], (py, items, key) => new Stream(groupBy(py, items, key))),
    tee: fn(["iterable", "n?"], (py, iterable, copies = 2n) => {
      const items = collect(py, iterable);
      py.allocate(size(py, copies), "items");
      return new Tuple(Array.from({ length: size(py, copies) }, () => new Stream(items)));
    }),
    zip_longest: variadic(
      (py, args) => new Stream(zipLongest(py, args.positional, args.keywords.get("fillvalue") ?? null)),
    ),
    product: variadic((py, args) => {
      const [pools, times] = [
        args.positional.map((each) => collect(py, each)),
        size(py, args.keywords.get("repeat") ?? 1n),
      ];
      return new Stream(
        selections(
          py,
          pools.length * times,
          (chosen) => pools[chosen.length % pools.length] ?? [],
          () => true,
        ),
      );
    }),
    permutations: choosing((index, chosen) => !chosen.includes(index)),
    combinations: choosing((index, chosen) => index > (chosen.at(-1) ?? -1)),
    combinations_with_replacement: choosing((index, chosen) => index >= (chosen.at(-1) ?? 0)),
  };
}

/** The longest tuple that `product` and its like may give. Each place in it is a level of recursion. */
const MAX_SELECTION = 200;

type Allowed = (index: number, chosen: readonly number[]) => boolean;

function choosing(isAllowed: Allowed): Native {
  return fn(["iterable", "r?"], (py, iterable, length = null) => {
    const pool = collect(py, iterable);
    return new Stream(selections(py, length === null ? pool.length : size(py, length), () => pool, isAllowed));
  });
}

function* selections(
  py: Runtime,
  length: number,
  poolAfter: (chosen: readonly number[]) => readonly Value[],
  isAllowed: Allowed,
  chosen: readonly number[] = [],
  items: readonly Value[] = [],
): Generator<Value> {
  if (length > MAX_SELECTION) py.giveUp(`a selection of over ${MAX_SELECTION} items`);
  if (chosen.length === length) return yield new Tuple(items);
  for (const [index, item] of poolAfter(chosen).entries()) {
    py.step(1 + (length >> 2));
    if (isAllowed(index, chosen))
      yield* selections(py, length, poolAfter, isAllowed, [...chosen, index], [...items, item]);
  }
}

function size(py: Runtime, value: Value): number {
  return Math.min(Math.max(0, asInt(py, value)), Number.MAX_SAFE_INTEGER);
}

function* count(py: Runtime, start: Value, step: Value): Generator<Value> {
  for (let value = start; ; value = binary(py, "+", value, step)) yield value;
}

function* cycle(py: Runtime, iterable: Value): Generator<Value> {
  const items = collect(py, iterable);
  while (items.length > 0) yield* items;
}

function* accumulate(py: Runtime, items: Value, step: Value, initial: Value): Generator<Value> {
  let total: Value | undefined = initial ?? undefined;
  if (total !== undefined) yield total;
  for (const item of iterate(py, items)) {
    yield (total =
      total === undefined ? item : step === null ? binary(py, "+", total, item) : invoke(py, step, total, item));
  }
}

function* takeWhile(py: Runtime, test: Value, items: Value): Generator<Value> {
  for (const item of iterate(py, items)) {
    if (!truth(py, invoke(py, test, item))) return;
    yield item;
  }
}

function* pairwise(py: Runtime, items: Value): Generator<Value> {
  let previous: Value | undefined;
  for (const item of iterate(py, items)) {
    if (previous !== undefined) yield new Tuple([previous, item]);
    previous = item;
  }
}

function* batched(py: Runtime, items: Value, length: number): Generator<Value> {
  let batch: Value[] = [];
  for (const item of iterate(py, items)) {
    if (batch.push(item) < length) continue;
    yield new Tuple(batch);
    batch = [];
  }
  if (batch.length > 0) yield new Tuple(batch);
}

function* groupBy(py: Runtime, items: Value, key: Value | undefined): Generator<Value> {
  let group: { key: Value; items: Value[] } | undefined;
  for (const item of iterate(py, items)) {
    const next = keyed(py, key, item);
    if (!group || !equals(py, group.key, next)) {
      if (group) yield new Tuple([group.key, new Stream(group.items)]);
      group = { key: next, items: [] };
    }
    group.items.push(item);
  }
  if (group) yield new Tuple([group.key, new Stream(group.items)]);
}

function* zipLongest(py: Runtime, iterables: readonly Value[], filler: Value): Generator<Value> {
  const sources = iterables.map((each) => iterate(py, each));
  for (;;) {
    const row = sources.map((source) => source.next());
    if (row.every((item) => item.done)) return;
    yield new Tuple(row.map((item) => (item.done ? filler : item.value)));
  }
}
