import { isOrdered } from "../core/comparison.ts";
import { known } from "../core/conversions.ts";
import { missingKey } from "../core/items.ts";
import { iterate } from "../core/iteration.ts";
import { castDoubt, entriesOf, lookUp, remove, store } from "../core/mappings.ts";
import { defineMembers, fn, type Members, variadic } from "../core/natives.ts";
import { binary } from "../core/operators.ts";
import type { Runtime } from "../core/runtime.ts";
import { fail } from "../core/signals.ts";
import { FROZENSET, SET } from "../core/types.ts";
import { type Args, type Native, PySet, unwrap, type Value } from "../core/values.ts";
import { emptyOf, instanceOf, positional } from "./helpers.ts";

type SetOperator = "|" | "&" | "-" | "^";

const READING: Members = {
  union: combining("|"),
  intersection: combining("&"),
  difference: combining("-"),
  symmetric_difference: combining("^"),
  issubset: fn(["self", "other"], (py, self, other) => isOrdered(py, "<=", asSet(py, self), setOf(py, other))),
  issuperset: fn(["self", "other"], (py, self, other) => isOrdered(py, ">=", asSet(py, self), setOf(py, other))),
  isdisjoint: fn(["self", "other"], (py, self, other) =>
    iterate(py, other).every((item) => lookUp(py, asSet(py, self), item) === undefined),
  ),
  copy: fn(["self"], (py, self) => setOf(py, self, asSet(py, self).isFrozen)),
};

defineMembers(FROZENSET, {
  ...READING,
  __new__: fn(["cls", "items?"], (py, cls, items) => instanceOf(py, cls, FROZENSET, setOf(py, items, true))),
});

defineMembers(SET, {
  ...READING,
  __new__: emptyOf(SET, () => new PySet()),
  __init__: fn(["self", "items?"], (py, self, items) => {
    const set = asSet(py, self);
    if (items !== undefined) add(py, set, items);
    if (py.assumption) castDoubt(py, set, py.assumption);
    return null;
  }),
  update: variadic(update),
  intersection_update: replacing("&"),
  difference_update: replacing("-"),
  symmetric_difference_update: replacing("^"),
  add: fn(["self", "item"], (py, self, item) => {
    store(py, asSet(py, self), item, null);
    return null;
  }),
  discard: fn(["self", "item"], (py, self, item) => remove(py, asSet(py, self), item) ?? null),
  remove: fn(["self", "item"], (py, self, item) =>
    remove(py, asSet(py, self), item) === undefined ? missingKey(item) : null,
  ),
  pop: fn(["self"], (py, self) => {
    const [first] = py.inAnyOrder(entriesOf(py, asSet(py, self)), "the order of a set");
    if (!first) fail("KeyError", "pop from an empty set");
    remove(py, asSet(py, self), first.key);
    return first.key;
  }),
  clear: fn(["self"], (py, self) => replace(asSet(py, self), new PySet())),
});

export function setOf(py: Runtime, items: Value | undefined, isFrozen = false): PySet {
  const set = new PySet(isFrozen);
  if (items !== undefined) add(py, set, items);
  return set;
}

function add(py: Runtime, set: PySet, items: Value): void {
  for (const item of iterate(py, items)) store(py, set, item, null);
}

function asSet(py: Runtime, value: Value): PySet {
  const set = unwrap(known(py, value));
  return set instanceof PySet ? set : fail("TypeError", "expected a set");
}

function update(py: Runtime, args: Args): null {
  for (const items of args.positional.slice(1)) add(py, asSet(py, positional(args, 0)), items);
  return null;
}

function combined(py: Runtime, operator: SetOperator, args: Args): PySet {
  const self = asSet(py, positional(args, 0));
  return args.positional
    .slice(1)
    .reduce<PySet>(
      (set, other) => asSet(py, binary(py, operator, set, setOf(py, other))),
      setOf(py, self, self.isFrozen),
    );
}

function combining(operator: SetOperator): Native {
  return variadic((py, args) => combined(py, operator, args));
}

function replacing(operator: SetOperator): Native {
  return variadic((py, args) => replace(asSet(py, positional(args, 0)), combined(py, operator, args)));
}

function replace(set: PySet, content: PySet): null {
  set.touch();
  set.restore(content.save());
  return null;
}
