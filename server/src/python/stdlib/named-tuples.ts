import { given, pairOf, positional } from "../builtins/helpers.ts";
import { words } from "../builtins/str.ts";
import { classMethod } from "../builtins/descriptors.ts";
import { call } from "../core/calls.ts";
import { createClass } from "../core/classes.ts";
import { asClass, asText, known } from "../core/conversions.ts";
import { collect } from "../core/iteration.ts";
import { dictOf } from "../core/mappings.ts";
import { defineMembers, fn, nativeClass, variadic } from "../core/natives.ts";
import type { Runtime } from "../core/runtime.ts";
import { TUPLE, typeOf } from "../core/types.ts";
import { type Class, Instance, List, Native, Str, Tuple, type Value } from "../core/values.ts";
import {
  bindFields,
  declareFields,
  type Field,
  fieldsOf,
  matchArguments,
  namedValues,
  recordRepr,
  setFields,
} from "./records.ts";

/** `typing.NamedTuple`, as a base or called. */
export const NAMED_TUPLE: Class = nativeClass(
  "NamedTuple",
  {
    __new__: fn(["cls", "name", "fields"], (py, _, name, pairs) =>
      define(
        py,
        name,
        collect(py, pairs).map((pair) => pairOf(py, pair)[0]),
        [],
      ),
    ),
    __init_subclass__: fn(["cls"], (py, cls) => {
      const type = asClass(py, cls);
      return fieldsOf(type) ? null : addMethods(type, declareFields(py, type));
    }),
  },
  { bases: [TUPLE] },
);

export const namedtuple = fn(["typename", "field_names", "defaults?"], (py, name, fieldNames, defaults) => {
  const source = known(py, fieldNames);
  const names =
    source instanceof Str ? words(source.text.replaceAll(",", " ")).map((word) => new Str(word)) : collect(py, source);
  return define(py, name, names, collect(py, given(py, defaults) ?? new List()));
});

function define(py: Runtime, typeName: Value, names: readonly Value[], defaults: readonly Value[]): Class {
  const type = createClass(py, asText(py, typeName), [TUPLE], []);
  const fields = names.map((value, index): Field => {
    const [name, fallback] = [asText(py, value), defaults[index - names.length + defaults.length]];
    return { name, parameter: name, options: new Map(fallback === undefined ? [] : [["default", fallback]]) };
  });
  setFields(type, fields);
  return addMethods(type, fields);
}

function addMethods(type: Class, fields: readonly Field[]): Class {
  return defineMembers(type, {
    __new__: new Native((py, args) => {
      const values = bindFields(py, fields, args);
      const record = new Instance(asClass(py, positional(args, 0)), new Tuple([...values.values()]));
      for (const [{ name }, value] of values) record.attributes.set(name, value);
      return record;
    }),
    ...(!type.attributes.values.has("__repr__") && { __repr__: recordRepr() }),
    __match_args__: matchArguments(fields),
    _fields: matchArguments(fields),
    _field_defaults: dictOf(
      fields
        .filter(({ options }) => options.has("default"))
        .map(({ name, options }) => [name, options.get("default") ?? null]),
    ),
    _asdict: fn(["self"], (py, self) => dictOf(namedValues(py, self))),
    _make: classMethod(
      fn(["cls", "items"], (py, cls, items) => call(py, cls, { positional: collect(py, items), keywords: new Map() })),
    ),
    _replace: variadic((py, args) => {
      const self = known(py, positional(args, 0));
      return call(py, typeOf(self), {
        positional: [],
        keywords: new Map([...namedValues(py, self), ...args.keywords]),
      });
    }),
  });
}
