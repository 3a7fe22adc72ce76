import { copyOfDict, update } from "../builtins/dict.ts";
import { emptyOf, flag, given, invoke, positional, unmodelled } from "../builtins/helpers.ts";
import { builtInRepr } from "../builtins/repr.ts";
import { GROWING, pop, SEARCHING, shifted, sorted } from "../builtins/sequences.ts";
import { getAttribute, setOwnAttribute } from "../core/attributes.ts";
import { call } from "../core/calls.ts";
import { contains, equals } from "../core/comparison.ts";
import { asDict, asInt, asList, known } from "../core/conversions.ts";
import { getItem, missingKey } from "../core/items.ts";
import { iterate, lengthOf } from "../core/iteration.ts";
import { absorb, dictOf, entriesOf, lookUp, remove, store } from "../core/mappings.ts";
import { fn, nativeClass, variadic, withFirst, withoutFirst } from "../core/natives.ts";
import { binary, inPlace } from "../core/operators.ts";
import type { Runtime } from "../core/runtime.ts";
import { DICT, FUNCTION, METHOD, typeOf } from "../core/types.ts";
import { type Args, type Class, Dict, Instance, List, Native, Str, Tuple, unwrap, type Value } from "../core/values.ts";
import { namedtuple } from "./named-tuples.ts";
import { MUTABLE_MAPPING } from "./typing.ts";

export function collectionsModule(): Record<string, Value> {
  return {
    OrderedDict: orderedDict(),
    defaultdict: defaultDict(),
    Counter: counter(),
    deque: deque(),
    ChainMap: chainMap(),
    namedtuple,
    UserDict: userDict(),
  };
}

export function typesModule(): Record<string, Value> {
  const attributes = (py: Runtime, self: Value): Dict => {
    const instance = known(py, self);
    return dictOf(instance instanceof Instance ? instance.attributes.values : []);
  };
  const namespace = nativeClass("SimpleNamespace", {
    __init__: new Native((py, args) => {
      if (args.positional.length > 1) py.giveUp("a namespace from a mapping");
      for (const [name, value] of args.keywords) setOwnAttribute(py, known(py, positional(args, 0)), name, value);
      return null;
    }),
    __eq__: fn(
      ["self", "other"],
      (py, self, other) =>
        typeOf(known(py, other)) === namespace && equals(py, attributes(py, self), attributes(py, other)),
    ),
  }) as Class;
  // With a place, as a class of the project has, it is known to lack what it was not given.
  namespace.span = { file: "", start: 0, end: 0 };
  return {
    SimpleNamespace: namespace,
    FunctionType: FUNCTION,
    MethodType: METHOD,
    MappingProxyType: fn(["mapping"], (_, mapping) => mapping),
  };
}

/** What the three subclasses of `dict` have in common. */
function dictClass(name: string, members: Record<string, Native>): Class {
  const copy = fn(["self"], (py, self) => {
    const original = known(py, self);
    const made = new Instance(typeOf(original), copyOfDict(py, original));
    if (original instanceof Instance) made.attributes.restore(original.attributes.save());
    return made;
  });
  return nativeClass(name, { copy, ...unmodelled("__repr__"), ...members }, { bases: [DICT] });
}

function orderedDict(): Class {
  return dictClass("OrderedDict", {
    move_to_end: fn(["self", "key", "last?"], (py, self, key, last) => {
      const dict = asDict(py, self);
      const value = remove(py, dict, key);
      if (value === undefined) missingKey(key);
      const others = flag(py, last, true) ? [] : entriesOf(py, dict);
      for (const entry of others) remove(py, dict, entry.key);
      for (const entry of [{ key, value }, ...others]) store(py, dict, entry.key, entry.value);
      return null;
    }),
  });
}

function defaultDict(): Class {
  return dictClass("defaultdict", {
    __init__: new Native((py, args) => {
      const self = known(py, positional(args, 0));
      setOwnAttribute(py, self, "default_factory", args.positional[1] ?? null);
      update(py, asDict(py, self), withFirst(self, withoutFirst(withoutFirst(args))));
      return null;
    }),
    __missing__: fn(["self", "key"], (py, self, key) => {
      const value = invoke(py, getAttribute(py, self, "default_factory") ?? missingKey(key));
      store(py, asDict(py, self), key, value);
      return value;
    }),
  });
}

function counter(): Class {
  const counting = (operator: "+" | "-"): Native => variadic((py, args) => count(py, args, operator));
  return dictClass("Counter", {
    __init__: counting("+"),
    update: counting("+"),
    subtract: counting("-"),
    __missing__: fn(["self", "key"], () => 0n),
    total: fn(["self"], (py, self) =>
      entriesOf(py, asDict(py, self)).reduce<Value>((sum, { value }) => binary(py, "+", sum, value), 0n),
    ),
    most_common: fn(["self", "n?"], (py, self, most) => {
      const pairs = entriesOf(py, asDict(py, self)).map(({ key, value }) => new Tuple([key, value]));
      const ordered = sorted(
        py,
        pairs,
        fn(["pair"], (py, pair) => getItem(py, pair, 1n)),
        true,
      );
      const limit = given(py, most);
      return new List(limit === undefined ? ordered : ordered.slice(0, Math.max(0, asInt(py, limit))));
    }),
    ...unmodelled("__or__"),
  });
}

function count(py: Runtime, args: Args, operator: "+" | "-"): null {
  const counts = asDict(py, positional(args, 0));
  const add = (key: Value, amount: Value): void =>
    store(py, counts, key, binary(py, operator, lookUp(py, counts, key) ?? 0n, amount));
  for (const each of [given(py, args.positional[1]) ?? new Dict(), dictOf(args.keywords)]) {
    const source = unwrap(each);
    if (source instanceof Dict) for (const { key, value } of entriesOf(py, source)) add(key, value);
    else for (const key of iterate(py, source)) add(key, 1n);
  }
  return null;
}

function deque(): Class {
  const create = emptyOf(undefined, () => new List());
  return nativeClass("deque", {
    ...SEARCHING,
    ...GROWING,
    __new__: new Native((py, args) =>
      given(py, args.positional[2] ?? args.keywords.get("maxlen")) === undefined
        ? create.run(py, args)
        : py.giveUp("a deque with a `maxlen`"),
    ),
    __init__: fn(["self", "iterable?", "maxlen?"], (py, self, items = new List()) =>
      inPlace(py, "+", asList(py, self), items),
    ),
    __repr__: fn(["self"], (py, self) => new Str(`deque(${builtInRepr(py, asList(py, self))})`)),
    popleft: fn(["self"], (py, self) => pop(py, self, 0)),
    appendleft: fn(["self", "item"], (py, self, item) => {
      shifted(py, self).unshift(item);
      return null;
    }),
    extendleft: fn(["self", "items"], (py, self, items) => {
      for (const item of iterate(py, items).toArray()) shifted(py, self).unshift(item);
      return null;
    }),
    rotate: fn(["self", "n?"], (py, self, by = 1n) => {
      const items = shifted(py, self);
      asList(py, self).items = [...items.splice(-asInt(py, by) % items.length), ...items];
      return null;
    }),
  });
}

function userDict(): Class {
  const data = (py: Runtime, self: Value): Value => getAttribute(py, self, "data");
  const passedOn = (method: string): Native =>
    new Native((py, args) => call(py, getAttribute(py, data(py, positional(args, 0)), method), withoutFirst(args)));
  const members = {
    ...Object.fromEntries(["__setitem__", "__delitem__", "__contains__"].map((method) => [method, passedOn(method)])),
    __init__: new Native((py, args) => {
      const self = known(py, positional(args, 0));
      setOwnAttribute(py, self, "data", new Dict());
      const sources = args.positional.slice(1).filter((source) => source !== null);
      return call(py, getAttribute(py, self, "update"), { ...args, positional: sources });
    }),
    __getitem__: fn(["self", "key"], (py, self, key) => {
      const hasDefault = typeOf(known(py, self)).lookup("__missing__") !== undefined;
      if (hasDefault && !contains(py, data(py, self), key))
        return invoke(py, getAttribute(py, self, "__missing__"), key);
      return getItem(py, data(py, self), key);
    }),
    ...unmodelled("__eq__ __repr__"),
    __iter__: fn(["self"], data),
    __len__: fn(["self"], (py, self) => BigInt(lengthOf(py, data(py, self)))),
  };
  return nativeClass("UserDict", members, { bases: [MUTABLE_MAPPING] });
}

/** A merged copy, which serves for reading. It does not follow later changes to its maps. */
function chainMap(): Native {
  return variadic((py, { positional: maps }) => {
    const merged = new Dict();
    for (const map of maps.toReversed()) absorb(py, merged, map);
    return merged;
  });
}
