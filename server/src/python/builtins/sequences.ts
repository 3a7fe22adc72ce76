import { equals, isOrdered } from "../core/comparison.ts";
import { asInt, asList, known } from "../core/conversions.ts";
import { getBuiltInItem, setBuiltInItem, sliceBounds } from "../core/items.ts";
import { collect } from "../core/iteration.ts";
import { defineMembers, fn, type Members } from "../core/natives.ts";
import { inPlace } from "../core/operators.ts";
import type { Runtime } from "../core/runtime.ts";
import { fail } from "../core/signals.ts";
import { LIST, SLICE, TUPLE } from "../core/types.ts";
import { List, Slice, Tuple, unwrap, type Value } from "../core/values.ts";
import { emptyOf, flag, instanceOf, keyed, listOf } from "./helpers.ts";

export const SEARCHING: Members = {
  count: fn(["self", "value"], (py, self, value) =>
    BigInt(collect(py, self).filter((item) => item === value || equals(py, item, value)).length),
  ),
  index: fn(["self", "value", "start?", "stop?"], (py, self, value, from = null, to = null) => {
    const items = collect(py, self);
    const { start, stop } = sliceBounds(py, new Slice(from, to, null), items.length);
    return BigInt(start + indexOf(py, items.slice(start, stop), value));
  }),
};

/** What `list` and `deque` have in common. */
export const GROWING: Members = {
  append: fn(["self", "item"], (py, self, item) => {
    const { items } = changed(py, self);
    if ((items.push(item) & 0xffff) === 0) py.allocate(items.length, "items");
    return null;
  }),
  extend: fn(["self", "items"], extend),
  insert: fn(["self", "index", "item"], (py, self, index, item) => {
    shifted(py, self).splice(asInt(py, index), 0, item);
    return null;
  }),
  remove: fn(["self", "value"], (py, self, value) => {
    const items = shifted(py, self);
    py.assume(asList(py, self).doubt);
    items.splice(indexOf(py, items, value), 1);
    return null;
  }),
  pop: fn(["self", "index?"], (py, self, index = -1n) => pop(py, self, asInt(py, index))),
  clear: fn(["self"], (py, self) => {
    changed(py, self).restore({ items: [], doubt: undefined });
    return null;
  }),
  reverse: fn(["self"], (py, self) => {
    shifted(py, self).reverse();
    return null;
  }),
};

defineMembers(LIST, {
  ...SEARCHING,
  ...GROWING,
  __new__: emptyOf(LIST, () => new List()),
  __init__: fn(["self", "items?"], (py, self, items) => (items === undefined ? null : extend(py, self, items))),
  __getitem__: fn(["self", "index"], (py, self, index) => getBuiltInItem(py, known(py, self), index)),
  __setitem__: fn(["self", "index", "value"], (py, self, index, value) => {
    setBuiltInItem(py, known(py, self), index, value);
    return null;
  }),
  copy: fn(["self"], (py, self) => listOf(py, asList(py, self))),
  sort: fn(["self", "key?", "reverse?"], (py, self, key, reverse) => {
    const items = sorted(py, asList(py, self).items, key, reverse);
    changed(py, self).items = items;
    return null;
  }),
});

defineMembers(TUPLE, {
  ...SEARCHING,
  __new__: fn(["cls", "items?"], (py, cls, items = new Tuple([])) =>
    instanceOf(py, cls, TUPLE, items instanceof Tuple ? items : new Tuple(collect(py, items))),
  ),
});

defineMembers(SLICE, {
  __new__: fn(["cls", "a", "b?", "c?"], (_, __, a, b, step = null) =>
    b === undefined ? new Slice(null, a, null) : new Slice(a, b, step),
  ),
  start: { get: (py, self) => asSlice(py, self).lower },
  stop: { get: (py, self) => asSlice(py, self).upper },
  step: { get: (py, self) => asSlice(py, self).step },
  indices: fn(
    ["self", "length"],
    (py, self, length) => new Tuple(Object.values(sliceBounds(py, asSlice(py, self), asInt(py, length))).map(BigInt)),
  ),
});

/** Stable, also in reverse, and using only `<`, as Python's is. */
export function sorted(py: Runtime, items: readonly Value[], key?: Value, reverse?: Value): Value[] {
  const isReversed = flag(py, reverse);
  const pairs = items.map((item) => ({ item, rank: keyed(py, key, item) }));
  if (isReversed) pairs.reverse();
  pairs.sort((a, b) => {
    py.step();
    return isOrdered(py, "<", a.rank, b.rank) ? -1 : 0;
  });
  if (isReversed) pairs.reverse();
  return pairs.map(({ item }) => item);
}

export function pop(py: Runtime, self: Value, index: number): Value {
  py.assume(asList(py, self).doubt);
  const items = index === -1 ? changed(py, self).items : shifted(py, self);
  if (index < -items.length || index >= items.length) fail("IndexError", "pop index out of range");
  return items.splice(index, 1)[0] ?? null;
}

/** The items of a list, for a change that moves them all. */
export function shifted(py: Runtime, self: Value): Value[] {
  const { items } = changed(py, self);
  py.step(items.length >> 7);
  return items;
}

function changed(py: Runtime, self: Value): List {
  const list = asList(py, self);
  list.touch();
  return list;
}

function extend(py: Runtime, self: Value, items: Value): null {
  inPlace(py, "+", asList(py, self), items);
  return null;
}

function indexOf(py: Runtime, items: readonly Value[], value: Value): number {
  const index = items.findIndex((item) => item === value || equals(py, item, value));
  py.step((index < 0 ? items.length : index) >> 2);
  return index < 0 ? fail("ValueError", "the value is not in the sequence") : index;
}

function asSlice(py: Runtime, value: Value): Slice {
  const slice = unwrap(known(py, value));
  return slice instanceof Slice ? slice : fail("TypeError", "expected a slice");
}
