import { copyOfDict } from "../builtins/dict.ts";
import { formatBuiltIn } from "../builtins/format.ts";
import { invoke, orElse, pairOf, positional } from "../builtins/helpers.ts";
import { toRepr, toStr } from "../builtins/repr.ts";
import { words } from "../builtins/str.ts";
import { getAttribute } from "../core/attributes.ts";
import { call } from "../core/calls.ts";
import { createClass } from "../core/classes.ts";
import { equals } from "../core/comparison.ts";
import { asBigInt, asClass, asDict, asText, known } from "../core/conversions.ts";
import { getItem } from "../core/items.ts";
import { collect } from "../core/iteration.ts";
import { entriesOf, store } from "../core/mappings.ts";
import { argsOf, fn, type Members, nativeClass } from "../core/natives.ts";
import type { Runtime } from "../core/runtime.ts";
import { fail } from "../core/signals.ts";
import { FLOAT, INT, OBJECT, STR, TUPLE, TYPE, typeOf } from "../core/types.ts";
import {
  type Class,
  Dict,
  doubted,
  guessOf,
  Instance,
  List,
  Native,
  PyFunction,
  Str,
  Stream,
  Tuple,
  Unknown,
  unwrap,
  type Value,
} from "../core/values.ts";

const AUTO = nativeClass("auto");
const MIXINS = [STR, INT, FLOAT, TUPLE];

const ENUM_TYPE: Class = nativeClass(
  "EnumType",
  {
    __init__: new Native((py, args) => addMembers(py, asClass(py, positional(args, 0)))),
    __call__: fn(["cls", "value", "names?"], (py, cls, value, names) => {
      const type = asClass(py, cls);
      if (names !== undefined) return defineByCall(py, type, asText(py, value), names);
      const found = membersOf(py, type).find((member) => member === value || equals(py, valueOf(py, member), value));
      const missing =
        type.lookup("_missing_") === undefined || found ? null : invoke(py, getAttribute(py, type, "_missing_"), value);
      return found ?? missing ?? fail("ValueError", `not a valid ${type.name}`);
    }),
    __iter__: fn(["cls"], (py, cls) => new Stream(membersOf(py, cls))),
    __len__: fn(["cls"], (py, cls) => BigInt(membersOf(py, cls).length)),
    __getitem__: fn(["cls", "name"], (py, cls, name) => getItem(py, memberMap(py, cls), name)),
    __contains__: fn(["cls", "value"], (py, cls, value) =>
      membersOf(py, cls).some((member) => member === value || equals(py, valueOf(py, member), value)),
    ),
    __members__: { get: (py, cls) => copyOfDict(py, memberMap(py, cls)) },
  },
  { bases: [TYPE] },
);

const qualifiedName = (py: Runtime, self: Value): string =>
  `${typeOf(known(py, self)).name}.${asText(py, getAttribute(py, self, "_name_"))}`;

export const ENUM = enumClass("Enum", [OBJECT], {
  name: { get: (py, self) => getAttribute(py, self, "_name_") },
  __str__: fn(["self"], (py, self) => new Str(qualifiedName(py, self))),
  __repr__: fn(["self"], (py, self) => new Str(`<${qualifiedName(py, self)}: ${toRepr(py, valueOf(py, self))}>`)),
  __format__: fn(
    ["self", "spec"],
    (py, self, spec) => new Str(formatBuiltIn(py, new Str(toStr(py, self)), asText(py, spec))),
  ),
  value: { get: valueOf },
});

const STR_ENUM = valueEnumClass("StrEnum", STR);

export function enumModule(): Record<string, Value> {
  return {
    Enum: ENUM,
    StrEnum: STR_ENUM,
    IntEnum: valueEnumClass("IntEnum", INT),
    EnumType: ENUM_TYPE,
    EnumMeta: ENUM_TYPE,
    auto: AUTO,
    unique: fn(["cls"], (_, cls) => cls),
  };
}

function enumClass(name: string, bases: readonly Class[], members: Members): Class {
  const type = nativeClass(name, members, { bases });
  type.metaclass = ENUM_TYPE;
  return type;
}

/** Its members print as their values. */
function valueEnumClass(name: string, mixin: Class): Class {
  return enumClass(name, [mixin, ENUM], {
    __str__: fn(["self"], (py, self) => new Str(toStr(py, valueOf(py, self)))),
    __format__: fn(
      ["self", "spec"],
      (py, self, spec) => new Str(formatBuiltIn(py, unwrap(known(py, self)), asText(py, spec))),
    ),
  });
}

/** Turns what the class's body assigned into its members. */
function addMembers(py: Runtime, type: Class): null {
  const [byName, members, values] = [new Dict(), new List(), new List()];
  const strOwner = type.mro.find((ancestor) => ancestor.attributes.values.has("__str__"));
  if (strOwner === STR) type.attributes.set("__str__", ENUM.lookup("__str__") ?? null);
  for (const [name, written] of type.attributes.save()) {
    if (/^__|^_.*_$/.test(name) || isMethodLike(written)) continue;
    const value = written instanceof Instance && written.type === AUTO ? nextValue(py, type, name, values) : written;
    py.step(values.items.length >> 2);
    let member = members.items[values.items.findIndex((other) => py.settle(() => equals(py, other, value)) === true)];
    if (member === undefined) {
      members.items.push((member = createMember(py, type, name, value)));
      values.items.push(value);
    }
    type.attributes.set(name, member);
    store(py, byName, new Str(name), member);
  }
  type.attributes.set("_member_map_", byName);
  type.attributes.set("_member_list_", members);
  return null;
}

function isMethodLike(value: Value): boolean {
  return value instanceof PyFunction || (value instanceof Instance && value.type.lookup("__get__") !== undefined);
}

function nextValue(py: Runtime, type: Class, name: string, values: List): Value {
  const own = type.lookup("_generate_next_value_");
  if (own !== undefined)
    return invoke(py, own, new Str(name), 1n, BigInt(values.items.length), new List([...values.items]));
  if (type.extends(STR_ENUM)) return new Str(name.toLowerCase());
  return py.settle(
    () =>
      values.items.reduce<bigint>((most, value) => (asBigInt(py, value) > most ? asBigInt(py, value) : most), 0n) + 1n,
  );
}

function createMember(py: Runtime, type: Class, name: string, value: Value): Value {
  const mixin = MIXINS.find((each) => type.extends(each));
  const args = value instanceof Tuple && mixin !== TUPLE ? value.items : [value];
  const create = type.lookup("__new__");
  const isCustom = create instanceof PyFunction;
  const made =
    isCustom || mixin
      ? py.settle(() => call(py, create ?? null, argsOf(type, ...args)))
      : new Instance(type, undefined);
  const member = guessOf(made);
  if (!(member instanceof Instance)) return made;
  member.attributes.set("_name_", new Str(name));
  if (member.attributes.get("_value_") === undefined) {
    const plain = mixin && !(mixin === STR && value instanceof Str) ? unwrap(member) : value;
    member.attributes.set("_value_", made instanceof Unknown ? doubted(plain, made) : plain);
  }
  const initialise = type.lookup("__init__");
  if (initialise instanceof PyFunction) invoke(py, initialise, member, ...args);
  return made;
}

/** `Enum("Name", names)`. */
function defineByCall(py: Runtime, base: Class, name: string, names: Value): Class {
  const source = known(py, names);
  const items =
    source instanceof Str
      ? words(source.text.replaceAll(",", " ")).map((word) => new Str(word))
      : source instanceof Dict
        ? entriesOf(py, source).map(({ key, value }) => new Tuple([key, value]))
        : collect(py, source);
  const pairs = items.map((item) =>
    item instanceof Str ? ([item, new Instance(AUTO, undefined)] as const) : pairOf(py, item),
  );
  const type = createClass(
    py,
    name,
    [base],
    pairs.map(([key, value]) => [asText(py, key), value]),
  );
  addMembers(py, type);
  return type;
}

function memberMap(py: Runtime, cls: Value): Dict {
  return asDict(
    py,
    orElse(asClass(py, cls).attributes.get("_member_map_"), () => new Dict()),
  );
}

/** Without aliases. */
function membersOf(py: Runtime, cls: Value): Value[] {
  return collect(py, asClass(py, cls).attributes.get("_member_list_") ?? new List());
}

function valueOf(py: Runtime, member: Value): Value {
  return getAttribute(py, member, "_value_");
}
