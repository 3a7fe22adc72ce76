import { attempt, invoke, orElse, positional } from "../builtins/helpers.ts";
import { findAttribute, getAttribute, setOwnAttribute, tableOf } from "../core/attributes.ts";
import { call, callSpecial, isCallable } from "../core/calls.ts";
import { compare, equals } from "../core/comparison.ts";
import { asClass, asDict, asPayload, asText, known, payloadOf, truth } from "../core/conversions.ts";
import { iterate } from "../core/iteration.ts";
import { dictOf, lookUp, store } from "../core/mappings.ts";
import { defineMembers, fn, nativeClass, variadic, withoutFirst } from "../core/natives.ts";
import type { Runtime } from "../core/runtime.ts";
import { fail } from "../core/signals.ts";
import {
  type Args,
  type Class,
  Dict,
  guessOf,
  Instance,
  Method,
  Native,
  Str,
  Tuple,
  Unknown,
  type Value,
} from "../core/values.ts";
import { dispatcher } from "./dispatch.ts";

export class Partial {
  readonly callable: Value;
  readonly args: Args;

  constructor(callable: Value, args: Args) {
    const inner = callable instanceof Instance && !callable.type.span ? payloadOf(callable, Partial) : undefined;
    this.callable = inner ? inner.callable : callable;
    this.args = inner ? combined(inner.args, args) : args;
  }
}

const PARTIAL = nativeClass("partial", {
  __new__: new Native(
    (py, args) =>
      new Instance(
        asClass(py, positional(args, 0)),
        new Partial(positional(args, 1), withoutFirst(withoutFirst(args))),
      ),
  ),
  __call__: new Native((py, args) => {
    const { callable, args: bound } = asPayload(py, positional(args, 0), Partial);
    return call(py, callable, combined(bound, withoutFirst(args)));
  }),
  func: { get: (py, self) => asPayload(py, self, Partial).callable },
  args: { get: (py, self) => new Tuple(asPayload(py, self, Partial).args.positional) },
  keywords: { get: (py, self) => dictOf(asPayload(py, self, Partial).args.keywords) },
});

/** A cached factory gives the same object twice, which matters to what is built from it. */
const CACHED = nativeClass("lru_cache", {
  __get__: fn(["self", "instance", "owner?"], (_, self, instance) =>
    instance === null ? self : new Method(instance, self),
  ),
  __call__: new Native((py, args) => {
    const [self, rest] = [positional(args, 0), withoutFirst(args)];
    const cache = asDict(py, getAttribute(py, self, "_cache"));
    const key = new Tuple([
      ...rest.positional,
      ...[...rest.keywords].map(([name, value]) => new Tuple([new Str(name), value])),
    ]);
    const isCached = py.settle(() => lookUp(py, cache, key) !== undefined);
    if (isCached === true) return lookUp(py, cache, key) ?? null;
    const result = call(py, getAttribute(py, self, "__wrapped__"), rest);
    if (isCached === false) store(py, cache, key, result);
    return result;
  }),
  cache_clear: fn(["self"], (py, self) => invoke(py, getAttribute(py, getAttribute(py, self, "_cache"), "clear"))),
});

const CACHED_PROPERTY = nativeClass("cached_property", {
  __init__: storing("func"),
  __set_name__: fn(["self", "owner", "name"], (py, self, _, name) =>
    storing("attrname").run(py, { positional: [self, name], keywords: new Map() }),
  ),
  __get__: fn(["self", "instance", "owner?"], (py, self, instance) => {
    if (instance === null) return self;
    const value = invoke(py, getAttribute(py, self, "func"), instance);
    tableOf(known(py, instance))?.set(asText(py, getAttribute(py, self, "attrname")), value);
    return value;
  }),
});

export function functoolsModule(): Record<string, Value> {
  const cache = fn(["function"], (py, callable) => {
    const wrapper = new Instance(CACHED, undefined);
    wrapper.attributes.set("_cache", new Dict());
    return updateWrapper(py, wrapper, callable);
  });
  return {
    partial: PARTIAL,
    cached_property: CACHED_PROPERTY,
    cache,
    lru_cache: variadic((py, { positional: [first = null] }) =>
      isCallable(known(py, first)) ? invoke(py, cache, first) : cache,
    ),
    update_wrapper: fn(["wrapper", "wrapped"], updateWrapper),
    wraps: fn(["wrapped"], (_, wrapped) => fn(["wrapper"], (py, wrapper) => updateWrapper(py, wrapper, wrapped))),
    total_ordering: fn(["cls"], (py, cls) => completeOrdering(py, asClass(py, cls))),
    cmp_to_key: fn(["cmp"], (_, cmp) => keyClass(cmp)),
    singledispatch: dispatcher(0),
    singledispatchmethod: dispatcher(1),
    reduce: fn(["function", "iterable", "initial?"], (py, step, items, initial) => {
      let result = initial;
      for (const item of iterate(py, items)) result = result === undefined ? item : invoke(py, step, result, item);
      return orElse(result, () => fail("TypeError", "reduce() of empty iterable with no initial value"));
    }),
  };
}

function combined(first: Args, second: Args): Args {
  const offset = first.positional.length;
  return {
    positional: [...first.positional, ...second.positional],
    keywords: new Map([...first.keywords, ...second.keywords]),
    spans: { get: (key) => second.spans?.get(typeof key === "number" ? key - offset : key) ?? first.spans?.get(key) },
    morePositional: first.morePositional ?? second.morePositional,
    moreKeywords: first.moreKeywords ?? second.moreKeywords,
  };
}

function updateWrapper(py: Runtime, wrapper: Value, wrapped: Value): Value {
  const [target, source] = [tableOf(guessOf(wrapper) ?? null), tableOf(guessOf(wrapped) ?? null)];
  for (const [name, value] of source?.save() ?? []) if (name !== "_cache") target?.set(name, value);
  const name = py.settle(() => attempt(py, "AttributeError", () => findAttribute(py, wrapped, "__name__")) ?? null);
  if (name !== null) target?.set("__name__", name instanceof Unknown && !name.guess ? new Unknown(name.cause) : name);
  target?.set("__wrapped__", wrapped);
  return wrapper;
}

function storing(name: string): Native {
  return fn(["self", "value"], (py, self, value) => {
    setOwnAttribute(py, known(py, self), name, value);
    return null;
  });
}

function keyClass(cmp: Value): Class {
  return nativeClass("cmp_to_key", {
    __init__: storing("obj"),
    __lt__: fn(["self", "other"], (py, self, other) =>
      compare(py, "<", invoke(py, cmp, getAttribute(py, self, "obj"), getAttribute(py, other, "obj")), 0n),
    ),
  });
}

function completeOrdering(py: Runtime, type: Class): Class {
  const names = ["__lt__", "__le__", "__gt__", "__ge__"];
  const root = names.find((name) => type.lookup(name) !== undefined) ?? py.giveUp("an ordering without a method");
  const derived = names
    .filter((name) => type.lookup(name) === undefined)
    .map((name) => {
      const method = fn(["self", "other"], (py, self, other) => {
        if (equals(py, self, other)) return name.includes("e");
        return (
          truth(py, callSpecial(py, known(py, self), root, other) ?? null) ===
          (name.includes("l") === root.includes("l"))
        );
      });
      return [name, method] as const;
    });
  return defineMembers(type, Object.fromEntries(derived));
}
