import { findAttribute } from "../core/attributes.ts";
import { compare, contains } from "../core/comparison.ts";
import { asDict, asPayload, known, payloadOf } from "../core/conversions.ts";
import { getBuiltInItem, missingKey } from "../core/items.ts";
import { iterate } from "../core/iteration.ts";
import { absorb, anyValueOf, castDoubt, entriesOf, lookUp, remove, store } from "../core/mappings.ts";
import { defineMembers, fn, type Members, nativeClass } from "../core/natives.ts";
import { binary } from "../core/operators.ts";
import type { Runtime } from "../core/runtime.ts";
import { fail } from "../core/signals.ts";
import { DICT, NOT_IMPLEMENTED } from "../core/types.ts";
import {
  type Args,
  type Class,
  Dict,
  type Entry,
  guessOf,
  Instance,
  Native,
  PySet,
  Str,
  Stream,
  Tuple,
  Unknown,
  unwrap,
  type Value,
} from "../core/values.ts";
import { emptyOf, flag, orElse, pairOf, positional } from "./helpers.ts";
import { reprList } from "./repr.ts";
import { setOf } from "./set.ts";

/** What `keys()`, `values()` and `items()` give. It follows its dict. */
class View {
  readonly dict: Dict;
  readonly pick: (entry: Entry) => Value;

  constructor(dict: Dict, pick: (entry: Entry) => Value) {
    this.dict = dict;
    this.pick = pick;
  }
}

const KEYS = viewClass("dict_keys", {
  ...setOperators(),
  __contains__: fn(["self", "key"], (py, self, key) => contains(py, asPayload(py, self, View).dict, key)),
});
const VALUES = viewClass("dict_values", {});
const ITEMS = viewClass("dict_items", setOperators());

defineMembers(
  DICT,
  {
    __new__: emptyOf(DICT, () => new Dict()),
    __init__: new Native(updateSelf),
    __getitem__: fn(["self", "key"], (py, self, key) => getBuiltInItem(py, known(py, self), key)),
    __setitem__: fn(["self", "key", "value"], (py, self, key, value) => {
      store(py, asDict(py, self), key, value);
      return null;
    }),
    __delitem__: fn(["self", "key"], (py, self, key) =>
      remove(py, asDict(py, self), key) === undefined ? missingKey(key) : null,
    ),
    __contains__: fn(["self", "key"], (py, self, key) => contains(py, asDict(py, self), key)),
    keys: viewing(KEYS, (entry) => entry.key),
    values: viewing(VALUES, (entry) => entry.value),
    items: viewing(ITEMS, (entry) => new Tuple([entry.key, entry.value])),
    get: fn(["self", "key", "default?"], (py, self, key, fallback = null) => {
      const dict = asDict(py, self);
      return orElse(anyValueOf(py, dict, key, fallback), () => orElse(lookUp(py, dict, key), () => fallback));
    }),
    setdefault: fn(["self", "key", "default?"], (py, self, key, fallback = null) =>
      orElse(lookUp(py, asDict(py, self), key), () => {
        store(py, asDict(py, self), key, fallback);
        return fallback;
      }),
    ),
    pop: fn(["self", "key", "default?"], (py, self, key, fallback) =>
      orElse(remove(py, asDict(py, self), key), () => orElse(fallback, () => missingKey(key))),
    ),
    popitem: fn(["self", "last?"], (py, self, last) => {
      const dict = asDict(py, self);
      const entry = entriesOf(py, dict).at(flag(py, last, true) ? -1 : 0) ?? fail("KeyError", "dictionary is empty");
      remove(py, dict, entry.key);
      return new Tuple([entry.key, entry.value]);
    }),
    update: new Native(updateSelf),
    copy: fn(["self"], (py, self) => copyOfDict(py, self)),
    clear: fn(["self"], (py, self) => {
      const dict = asDict(py, self);
      dict.touch();
      dict.restore({ entries: new Map(), doubt: undefined });
      return null;
    }),
  },
  {
    fromkeys: fn(["keys", "value?"], (py, keys, value = null) => {
      const dict = new Dict();
      for (const key of iterate(py, keys)) store(py, dict, key, value);
      return dict;
    }),
  },
);

/** Keeps the spans and doubts. */
export function copyOfDict(py: Runtime, source: Value): Dict {
  const [original, copy] = [asDict(py, source), new Dict()];
  py.allocate(original.entries.size, "items");
  copy.restore(original.save());
  return copy;
}

/** `dict.update(…)`, where the first of `args` is `self`. */
export function update(py: Runtime, dict: Dict, args: Args): Dict {
  const source = args.positional[1];
  if (args.positional.length > 2) fail("TypeError", "expected at most 1 argument");
  if (source !== undefined && isMapping(py, source)) absorb(py, dict, source);
  else if (source !== undefined) {
    const outcome = py.settle(() => {
      for (const pair of iterate(py, source)) store(py, dict, ...pairOf(py, pair));
      return null;
    });
    if (outcome instanceof Unknown) castDoubt(py, dict, outcome);
  }
  const doubt = args.morePositional ?? args.moreKeywords;
  if (doubt) castDoubt(py, dict, doubt);
  for (const [name, value] of args.keywords) store(py, dict, new Str(name), value, args.spans?.get(name));
  return dict;
}

function updateSelf(py: Runtime, args: Args): null {
  update(py, asDict(py, positional(args, 0)), args);
  return null;
}

function isMapping(py: Runtime, value: Value): boolean {
  const guess = guessOf(value);
  if (guess === undefined || unwrap(guess) instanceof Dict) return true;
  return (
    guess instanceof Instance &&
    (guess.type.span ? findAttribute(py, guess, "keys") : guess.type.lookup("keys")) !== undefined
  );
}

function viewing(type: Class, pick: View["pick"]): Native {
  return fn(["self"], (py, self) => new Instance(type, new View(asDict(py, self), pick)));
}

function viewed(py: Runtime, self: Value): Value[] {
  const { dict, pick } = asPayload(py, self, View);
  return entriesOf(py, dict).map(pick);
}

function viewClass(name: string, members: Members): Class {
  return nativeClass(name, {
    __iter__: fn(["self"], (py, self) => new Stream(viewed(py, self))),
    __reversed__: fn(["self"], (py, self) => new Stream(viewed(py, self).reverse())),
    __len__: fn(["self"], (py, self) => BigInt(entriesOf(py, asPayload(py, self, View).dict).length)),
    __repr__: fn(["self"], (py, self) => new Str(`${name}([${reprList(py, viewed(py, self))}])`)),
    ...members,
  });
}

function setOperators(): Members {
  const members: Record<string, Native> = {};
  for (const [stem, operator] of [
    ["and", "&"],
    ["or", "|"],
    ["sub", "-"],
    ["xor", "^"],
  ] as const) {
    members[`__${stem}__`] = fn(["self", "other"], (py, self, other) =>
      binary(py, operator, setOf(py, self), setOf(py, other)),
    );
    members[`__r${stem}__`] = fn(["self", "other"], (py, self, other) =>
      binary(py, operator, setOf(py, other), setOf(py, self)),
    );
  }
  for (const [stem, operator] of [
    ["eq", "=="],
    ["lt", "<"],
    ["le", "<="],
    ["gt", ">"],
    ["ge", ">="],
  ] as const) {
    members[`__${stem}__`] = fn(["self", "other"], (py, self, other) => {
      const right = known(py, other);
      return right instanceof PySet || payloadOf(right, View)
        ? compare(py, operator, setOf(py, self), setOf(py, right))
        : NOT_IMPLEMENTED;
    });
  }
  return members;
}
