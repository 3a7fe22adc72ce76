import { toRepr } from "../builtins/repr.ts";
import { equals } from "./comparison.ts";
import { asPayload, asText } from "./conversions.ts";
import { missingKey } from "./items.ts";
import { absorb, dictOf } from "./mappings.ts";
import { fn, nativeClass, variadic } from "./natives.ts";
import type { Runtime } from "./runtime.ts";
import { type Class, Dict, doubted, Instance, List, Str, Stream, Table, Tuple, type Value } from "./values.ts";

let namespaceClass: Class | undefined;

/** A live view of variables or attributes as a dict: what `globals()`, `vars()` and `__dict__` give. */
export function namespaceOf(table: Table): Instance {
  namespaceClass ??= nativeClass("dict", {
    __getitem__: fn(["self", "name"], (py, self, name) => {
      const value = read(py, self, name);
      return value === undefined ? missingKey(name) : value;
    }),
    __setitem__: fn(["self", "name", "value"], write),
    __delitem__: fn(["self", "name"], (py, self, name) => asPayload(py, self, Table).delete(asText(py, name))),
    __contains__: fn(["self", "name"], (py, self, name) => read(py, self, name) !== undefined),
    __iter__: fn(["self"], (py, self) => new Stream(pairs(py, self).map(([name]) => new Str(name)))),
    __len__: fn(["self"], (py, self) => BigInt(pairs(py, self).length)),
    get: fn(["self", "name", "default?"], (py, self, name, fallback = null) => {
      const value = read(py, self, name);
      return value === undefined ? fallback : value;
    }),
    keys: fn(["self"], (py, self) => new List(pairs(py, self).map(([name]) => new Str(name)))),
    values: fn(["self"], (py, self) => new List(pairs(py, self).map(([, value]) => value))),
    items: fn(
      ["self"],
      (py, self) => new List(pairs(py, self).map(([name, value]) => new Tuple([new Str(name), value]))),
    ),
    __repr__: fn(["self"], (py, self) => new Str(toRepr(py, dictOf(pairs(py, self))))),
    __eq__: fn(["self", "other"], (py, self, other) => equals(py, other, dictOf(pairs(py, self)))),
    setdefault: fn(["self", "name", "default?"], (py, self, name, fallback = null) => {
      if (read(py, self, name) === undefined) write(py, self, name, fallback);
      return read(py, self, name) ?? null;
    }),
    copy: fn(["self"], (py, self) => dictOf(pairs(py, self))),
    update: variadic((py, { positional: [self = null, ...sources], keywords }) => {
      const added = new Dict();
      for (const source of [...sources, dictOf(keywords)]) absorb(py, added, source);
      for (const { key, value, doubt } of added.entries.values())
        write(py, self, key, doubt ? doubted(value, doubt) : value);
      return null;
    }),
  });
  return new Instance(namespaceClass, table);
}

function read(py: Runtime, self: Value, name: Value): Value | undefined {
  return asPayload(py, self, Table).get(asText(py, name));
}

function write(py: Runtime, self: Value, name: Value, value: Value): null {
  asPayload(py, self, Table).set(asText(py, name), value);
  return null;
}

function pairs(py: Runtime, self: Value): [string, Value][] {
  return [...asPayload(py, self, Table).values];
}
