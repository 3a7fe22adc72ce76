import { copyOfDict } from "../builtins/dict.ts";
import { callSpecial } from "../core/calls.ts";
import { fn } from "../core/natives.ts";
import type { Runtime } from "../core/runtime.ts";
import { Dict, doubted, Instance, List, PySet, Tuple, Unknown, unwrap, type Value } from "../core/values.ts";
import { checkDepth } from "./documents.ts";
import { ENUM } from "./enum.ts";

export function copyModule(): Record<string, Value> {
  return {
    copy: fn(["x"], (py, value) => copyOf(py, value, "__copy__", (item) => item)),
    deepcopy: fn(["x", "memo?"], (py, value) => deepCopy(py, value)),
  };
}

export function deepCopy(py: Runtime, value: Value, copies = new Map<Value, Value>(), depth = 0): Value {
  checkDepth(py, depth);
  const inner = (item: Value): Value => deepCopy(py, item, copies, depth + 1);
  return copies.get(value) ?? copyOf(py, value, "__deepcopy__", inner, copies);
}

/** A container enters `copies` before it is filled, as it may hold itself. */
function copyOf(
  py: Runtime,
  value: Value,
  method: "__copy__" | "__deepcopy__",
  inner: (item: Value) => Value,
  copies?: Map<Value, Value>,
): Value {
  if (value instanceof Unknown) {
    const guess = value.guess === undefined ? undefined : copyOf(py, value.guess, method, inner, copies);
    return guess === undefined || guess === value.guess ? value : doubted(guess, value);
  }
  if (value instanceof Tuple) {
    py.allocate(value.items.length, "items");
    return new Tuple(value.items.map(inner), value.span);
  }
  if (value instanceof List) {
    const list = new List([], value.span);
    copies?.set(value, list);
    py.allocate(value.items.length, "items");
    list.restore({ items: value.items.map(inner), doubt: value.doubt });
    return list;
  }
  if (value instanceof Dict) {
    const dict = copyOfDict(py, value);
    copies?.set(value, dict);
    for (const [hash, entry] of dict.entries) dict.entries.set(hash, { ...entry, value: inner(entry.value) });
    return dict;
  }
  if (value instanceof PySet) {
    const set = new PySet(value.isFrozen);
    py.allocate(value.entries.size, "items");
    set.restore(value.save());
    return set;
  }
  if (!(value instanceof Instance) || value.type.extends(ENUM)) return value;
  const own = callSpecial(py, value, method, ...(method === "__copy__" ? [] : [new Dict()]));
  if (own !== undefined) return own;
  // What can be linked or entered stands for something outside the evaluator, which a copy would be a second one of.
  if (
    value.type.mro.some(
      ({ span, attributes }) => !span && (attributes.values.has("__rshift__") || attributes.values.has("__enter__")),
    )
  ) {
    py.host.lost(py.cause("outside", `a copy of a \`${value.type.name}\``));
    py.giveUp(`a copy of a \`${value.type.name}\``);
  }
  const plain = unwrap(value);
  const instance = new Instance(value.type, plain === value ? value.payload : copyOf(py, plain, method, inner));
  copies?.set(value, instance);
  for (const [name, item] of value.attributes.values) instance.attributes.set(name, inner(item));
  return instance;
}
