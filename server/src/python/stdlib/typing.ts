import { update } from "../builtins/dict.ts";
import { attempt, invoke, orElse, positional } from "../builtins/helpers.ts";
import { getAttribute, markPartial, surelyLacks } from "../core/attributes.ts";
import { asClass, asText, known, payloadOf } from "../core/conversions.ts";
import { createClass } from "../core/classes.ts";
import { getItem, setItem } from "../core/items.ts";
import { collect } from "../core/iteration.ts";
import { entriesOf } from "../core/mappings.ts";
import { defineMembers, fn, type Members, nativeClass } from "../core/natives.ts";
import type { Runtime } from "../core/runtime.ts";
import { BYTES, DICT, FROZENSET, FUNCTION, ITERATOR, LIST, METHOD, SET, STR, TUPLE, TYPE } from "../core/types.ts";
import { type Class, Dict, Instance, List, Native, Str, Tuple, Unknown, type Value } from "../core/values.ts";
import { PROTOCOL } from "./abc.ts";
import { NAMED_TUPLE } from "./named-tuples.ts";

// `typing` and `collections.abc`: mostly marks that change nothing when the code runs.

/** What stands in the brackets of `Literal[…]`. */
class Arguments {
  readonly items: readonly Value[];

  constructor(items: readonly Value[]) {
    this.items = items;
  }
}

const SPECIAL_FORM: Class = nativeClass("SpecialForm", {
  __getitem__: fn(
    ["self", "index"],
    (_, __, index) => new Instance(SPECIAL_FORM, new Arguments(index instanceof Tuple ? index.items : [index])),
  ),
});

const COLLECTIONS = [STR, BYTES, LIST, TUPLE, DICT, SET, FROZENSET];

/** For each abstract class, the built-in types that belong to it, and the method that makes any other class belong. */
const ABSTRACT_CLASSES: Readonly<Record<string, readonly [readonly Class[], string?]>> = {
  Iterable: [[...COLLECTIONS, ITERATOR], "__iter__"],
  Sized: [COLLECTIONS, "__len__"],
  Callable: [[FUNCTION, METHOD, TYPE], "__call__"],
  Sequence: [[STR, BYTES, LIST, TUPLE]],
  MutableSequence: [[LIST]],
  Mapping: [[DICT]],
  MutableMapping: [[DICT]],
};

const ABSTRACT = Object.fromEntries(
  Object.entries(ABSTRACT_CLASSES).map(([name, [members, method]]) => [name, abstractClass(name, members, method)]),
);

export const MUTABLE_MAPPING = ABSTRACT["MutableMapping"]!;

const TYPED_DICT: Class = nativeClass("TypedDict", {
  __new__: new Native((py, args) =>
    args.positional[0] === TYPED_DICT
      ? createClass(py, asText(py, positional(args, 1)), [TYPED_DICT], [])
      : update(py, new Dict(), args),
  ),
});

export function typingModule(): Record<string, Value> {
  const form = new Instance(SPECIAL_FORM, undefined);
  const forms =
    "Annotated Any ClassVar Final Literal NoReturn NotRequired Optional Required Self TypeAlias Union".split(" ");
  return {
    ...ABSTRACT,
    ...Object.fromEntries(forms.map((name) => [name, form])),
    ...Object.fromEntries(
      ["final", "no_type_check", "overload", "override", "runtime_checkable"].map((name) => [name, identity()]),
    ),
    ...Object.fromEntries(["TypeVar", "ParamSpec", "TypeVarTuple"].map((name) => [name, new Native(() => form)])),
    Dict: DICT,
    FrozenSet: FROZENSET,
    List: LIST,
    Set: SET,
    Text: STR,
    Tuple: TUPLE,
    Type: TYPE,
    TYPE_CHECKING: false,
    Generic: nativeClass("Generic"),
    Protocol: PROTOCOL,
    NamedTuple: NAMED_TUPLE,
    TypedDict: TYPED_DICT,
    NewType: new Native(identity),
    cast: fn(["typ", "val"], (_, __, value) => value),
    get_args: fn(["tp"], (py, type) => {
      const items = payloadOf(known(py, type), Arguments)?.items;
      const isLiteral = items?.every((item) => item !== null && (typeof item !== "object" || item instanceof Str));
      return items && isLiteral ? new Tuple(items) : py.giveUp("the arguments of a type");
    }),
  };
}

export function abstractCollectionsModule(): Record<string, Value> {
  return ABSTRACT;
}

function identity(): Native {
  return fn(["value"], (_, value) => value);
}

function abstractClass(name: string, members: readonly Class[], method: string | undefined): Class {
  const type = nativeClass(name);
  const check = fn(["cls", "candidate"], (py, cls, candidate) => {
    const other = asClass(py, candidate);
    if (cls !== type) return false;
    if (members.some((member) => other.extends(member)) || (method && other.lookup(method) !== undefined)) return true;
    if (surelyLacks(other, method ?? "__len__")) return false;
    // A library's class may be registered, or have methods that its model lacks.
    const isForeign =
      other.unknownBase ||
      other.mro.some((ancestor) => !ancestor.span && /^(?:range|deque|(?!NoneType)[A-Z].*)$/.test(ancestor.name));
    return isForeign ? py.giveUp(`whether a \`${other.name}\` is a \`${name}\``) : false;
  });
  type.metaclass = nativeClass("ABCMeta", { __subclasscheck__: check }, { bases: [TYPE] });
  if (name.startsWith("Mutable")) defineMembers(type, changingMixins(name));
  return markPartial(defineMembers(type, name.endsWith("Mapping") ? mappingMixins() : {}));
}

/** What a collection gets for defining `__setitem__` or `insert`. An unknown method would change nothing. */
function changingMixins(name: string): Members {
  const unfollowed = (method: string): [string, Native] => [
    method,
    new Native((py) => {
      const cause = py.cause("outside", `\`${method}\` of a \`${name}\``);
      py.host.lost(cause);
      return new Unknown(cause);
    }),
  ];
  if (name === "MutableSequence")
    return Object.fromEntries("append extend pop remove reverse clear __iadd__".split(" ").map(unfollowed));
  return {
    ...Object.fromEntries(["pop", "popitem", "clear"].map(unfollowed)),
    update: new Native((py, args) => {
      const self = known(py, positional(args, 0));
      for (const { key, value } of entriesOf(py, update(py, new Dict(), args))) setItem(py, self, key, value);
      if (py.assumption) py.host.lost(py.assumption.cause);
      return null;
    }),
    setdefault: fn(["self", "key", "default?"], (py, self, key, fallback = null) =>
      orElse(find(py, self, key), () => (setItem(py, known(py, self), key, fallback), fallback)),
    ),
  };
}

function find(py: Runtime, mapping: Value, key: Value): Value | undefined {
  return attempt(py, "KeyError", () => getItem(py, mapping, key));
}

/** What a mapping gets for defining `__getitem__` and `__iter__`. */
function mappingMixins(): Members {
  const view = (method: string): Native =>
    fn(["self"], (py, self) => {
      const pairs = collect(py, self).map((key) => new Tuple([key, getItem(py, self, key)]));
      return invoke(py, getAttribute(py, invoke(py, DICT, new List(pairs)), method));
    });
  return {
    ...Object.fromEntries(["keys", "values", "items"].map((method) => [method, view(method)])),
    get: fn(["self", "key", "default?"], (py, self, key, fallback = null) =>
      orElse(find(py, self, key), () => fallback),
    ),
    __contains__: fn(["self", "key"], (py, self, key) => {
      const found = find(py, self, key);
      return found instanceof Unknown ? new Unknown(found.cause) : found !== undefined;
    }),
  };
}
