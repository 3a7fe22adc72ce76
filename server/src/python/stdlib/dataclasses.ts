import { flag, invoke, positional } from "../builtins/helpers.ts";
import { getAttribute, setOwnAttribute } from "../core/attributes.ts";
import { call } from "../core/calls.ts";
import { asClass, known, payloadOf } from "../core/conversions.ts";
import { dictOf } from "../core/mappings.ts";
import { argsOf, defineMembers, fn, type Members, nativeClass, variadic } from "../core/natives.ts";
import type { Runtime } from "../core/runtime.ts";
import { fail } from "../core/signals.ts";
import { EXCEPTIONS, typeOf } from "../core/types.ts";
import { type Args, Class, Dict, Instance, Native, Str, Tuple, type Value } from "../core/values.ts";
import {
  bindFields,
  declareFields,
  type Field,
  FieldOptions,
  fieldOptions,
  fieldsOf,
  isInitOnly,
  matchArguments,
  namedValues,
  recordRepr,
  setFields,
  unfolded,
  valueMethods,
} from "./records.ts";

// `dataclasses`, and attrs, which differs from it in little but names.

interface Flavour {
  readonly afterInit: string;
  readonly parameterOf: (field: Field) => string;
}

const DATACLASS: Flavour = { afterInit: "__post_init__", parameterOf: ({ name }) => name };
const ATTRS: Flavour = {
  afterInit: "__attrs_post_init__",
  parameterOf: ({ parameter }) => parameter.replace(/^_+/, ""),
};
const FIELD = nativeClass("Field");
const MISSING = nativeClass("MISSING");
/** A descriptor, as few classes are asked for their `__dataclass_fields__`. */
const FIELDS_BY_NAME = nativeClass("fields", {
  __get__: fn(["self", "instance", "owner"], (py, _, __, owner) => fieldsByName(asClass(py, owner))),
});
const FROZEN_ERROR = nativeClass("FrozenInstanceError", {}, { bases: [EXCEPTIONS.AttributeError] });

export function dataclassesModule(): Record<string, Value> {
  return {
    ...sharedFunctions(),
    dataclass: decorator(DATACLASS),
    field: variadic((_, { keywords }) => fieldOptions([...keywords].filter(([, value]) => value !== MISSING))),
    MISSING,
    replace: variadic(replace),
    is_dataclass: fn(["obj"], (py, value) => fieldsOf(classOf(py, value)) !== undefined),
    FrozenInstanceError: FROZEN_ERROR,
  };
}

export function attrsModule(): Record<string, Value> {
  const field = variadic((_, args) => {
    const options = new Map(args.keywords);
    const fallback = args.positional.length > 0 ? args.positional[0] : options.get("default");
    // `Factory(list)` as a default.
    return fieldOptions([
      ...options,
      ...(fallback === undefined
        ? []
        : (payloadOf(fallback, FieldOptions)?.keywords ?? [["default", fallback] as const])),
    ]);
  });
  const define = decorator(ATTRS);
  return {
    ...sharedFunctions(),
    ...Object.fromEntries(["define", "mutable", "dataclass", "s", "attrs"].map((name) => [name, define])),
    frozen: decorator(ATTRS, [["frozen", true]]),
    field,
    ib: field,
    attrib: field,
    Factory: fn(["factory"], (_, factory) => fieldOptions([["factory", factory]])),
    evolve: variadic(replace),
  };
}

function sharedFunctions(): Record<string, Value> {
  return {
    asdict: fn(["obj"], (py, value) => unfolded(py, value, dictOf)),
    astuple: fn(["obj"], (py, value) => unfolded(py, value, (fields) => new Tuple(fields.map(([, item]) => item)))),
    fields: fn(["obj"], (py, value) => {
      const fields =
        fieldsOf(classOf(py, value)) ?? fail("TypeError", "must be called with a dataclass type or instance");
      return new Tuple(fields.filter((field) => !isInitOnly(field)).map(describe));
    }),
  };
}

function fieldsByName(type: Class): Dict {
  return dictOf((fieldsOf(type) ?? []).map((field) => [field.name, describe(field)]));
}

function describe({ name, options }: Field): Instance {
  const field = new Instance(FIELD, undefined);
  const usual = { default: MISSING, default_factory: MISSING, init: true, metadata: new Dict() };
  for (const [key, value] of [...Object.entries(usual), ...options, ["name", new Str(name)] as const])
    field.attributes.set(key, value);
  return field;
}

function decorator(flavour: Flavour, preset: readonly (readonly [string, Value])[] = []): Native {
  return variadic((py, { positional: [cls], keywords }) => {
    const apply = fn(["cls"], (py, type) =>
      addMethods(py, asClass(py, type), flavour, new Map([...preset, ...keywords])),
    );
    return cls === undefined ? apply : call(py, apply, argsOf(cls));
  });
}

function addMethods(py: Runtime, type: Class, flavour: Flavour, options: ReadonlyMap<string, Value>): Class {
  const is = (name: string, fallback = false): boolean => flag(py, options.get(name), fallback);
  const fields = declareFields(py, type, [["kw_only", is("kw_only")]]).map((field) => ({
    ...field,
    parameter: flavour.parameterOf(field),
  }));
  setFields(type, fields);
  const members: Members = {
    ...(is("eq", true) && valueMethods({ isOrdered: is("order"), isHashable: is("frozen") || is("unsafe_hash") })),
    ...(is("repr", true) && { __repr__: recordRepr() }),
    ...(is("init", true) && { __init__: new Native((py, args) => initialise(py, fields, flavour, args)) }),
    ...(is("frozen") && { __setattr__: new Native(() => fail(FROZEN_ERROR, "cannot assign to a field")) }),
    ...(flavour === DATACLASS && { __dataclass_fields__: new Instance(FIELDS_BY_NAME, undefined) }),
    __match_args__: matchArguments(fields),
  };
  return defineMembers(
    type,
    Object.fromEntries(Object.entries(members).filter(([name]) => !type.attributes.values.has(name))),
  );
}

function initialise(py: Runtime, fields: readonly Field[], { afterInit }: Flavour, args: Args): null {
  const self = known(py, positional(args, 0));
  const extras: Value[] = [];
  for (const [field, value] of bindFields(py, fields, args)) {
    const converter = field.options.get("converter") ?? null;
    if (isInitOnly(field)) extras.push(value);
    else setOwnAttribute(py, self, field.name, converter === null ? value : invoke(py, converter, value));
  }
  if (typeOf(self).lookup(afterInit) !== undefined) invoke(py, getAttribute(py, self, afterInit), ...extras);
  return null;
}

function replace(py: Runtime, args: Args): Value {
  const type = typeOf(known(py, positional(args, 0)));
  const parameterOf = (name: string): string => fieldsOf(type)?.find((field) => field.name === name)?.parameter ?? name;
  const kept = namedValues(py, positional(args, 0), "init").map(([name, value]) => [parameterOf(name), value] as const);
  return call(py, type, { positional: [], keywords: new Map([...kept, ...args.keywords]) });
}

function classOf(py: Runtime, value: Value): Class {
  const plain = known(py, value);
  return plain instanceof Class ? plain : typeOf(plain);
}
