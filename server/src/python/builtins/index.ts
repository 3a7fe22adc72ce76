import { asInt, asText, known } from "../core/conversions.ts";
import { characters } from "../core/iteration.ts";
import { hashKey, identityOf } from "../core/mappings.ts";
import { fn } from "../core/natives.ts";
import { fail } from "../core/signals.ts";
import * as types from "../core/types.ts";
import { Native, Str, Unknown, type Value } from "../core/values.ts";
import { EVAL, EXEC } from "./code.ts";
import { CLASS_METHOD, PROPERTY, STATIC_METHOD } from "./descriptors.ts";
import "./dict.ts";
import "./exceptions.ts";
import { formatValue } from "./format.ts";
import { unmodelled } from "./helpers.ts";
import { INTROSPECTION_FUNCTIONS } from "./introspection.ts";
import { ITERATION_FUNCTIONS } from "./iterators.ts";
import { NUMBER_FUNCTIONS } from "./numbers.ts";
import { RANGE } from "./range.ts";
import { toAscii, toRepr } from "./repr.ts";
import "./str.ts";

const { BOOL, BYTES, DICT, EXCEPTIONS, FLOAT, FROZENSET, INT, LIST, OBJECT, SET, SLICE, STR, TUPLE, TYPE } = types;
const CLASSES = [
  OBJECT,
  TYPE,
  BOOL,
  INT,
  FLOAT,
  STR,
  BYTES,
  LIST,
  TUPLE,
  DICT,
  SET,
  FROZENSET,
  SLICE,
  RANGE,
  PROPERTY,
  STATIC_METHOD,
  CLASS_METHOD,
];

const FUNCTIONS: Readonly<Record<string, Native>> = {
  ...INTROSPECTION_FUNCTIONS,
  ...ITERATION_FUNCTIONS,
  ...NUMBER_FUNCTIONS,
  ...unmodelled("aiter anext breakpoint bytearray compile complex help input memoryview"),
  print: new Native(() => null),
  repr: fn(["object"], (py, value) => new Str(toRepr(py, value))),
  ascii: fn(["object"], (py, value) => new Str(toAscii(py, value))),
  format: fn(["value", "spec?"], (py, value, spec = new Str("")) => new Str(formatValue(py, value, asText(py, spec)))),
  chr: fn(["code"], (py, value) => {
    const code = asInt(py, value);
    return code >= 0 && code <= 0x10ffff
      ? new Str(String.fromCodePoint(code))
      : fail("ValueError", "chr() arg not in range");
  }),
  ord: fn(["character"], (py, value) => {
    const text = asText(py, value);
    return characters(text).length === 1
      ? BigInt(text.codePointAt(0) ?? 0)
      : fail("TypeError", "ord() expected a character");
  }),
  hash: fn(["object"], (py, value) => {
    const key = hashKey(py, value);
    if (typeof value === "bigint" && value >= 0n && value < 2n ** 61n - 1n) return value;
    if (py.assumption) return new Unknown(py.assumption.cause);
    // The number differs from run to run, but a `__hash__` that returns it must still tell equal values.
    return new Unknown(py.cause("outside", "a hash"), {
      path: `hash(${JSON.stringify(typeof key === "string" ? key : identityOf(key))})`,
    });
  }),
  id: fn(["object"], (py, value) => {
    const object = known(py, value);
    const guess = typeof object === "object" && object ? BigInt(identityOf(object)) : undefined;
    return new Unknown(py.cause("outside", "the address of an object"), { guess });
  }),
  eval: EVAL,
  exec: EXEC,
};

for (const [name, native] of Object.entries(FUNCTIONS)) native.name = name;

/** Importing this also gives the classes of `core/types.ts` their methods. */
export const BUILTINS: Readonly<Record<string, Value>> = {
  ...FUNCTIONS,
  ...Object.fromEntries(CLASSES.map((type) => [type.name, type])),
  ...EXCEPTIONS,
  IOError: EXCEPTIONS.OSError,
  EnvironmentError: EXCEPTIONS.OSError,
  NotImplemented: types.NOT_IMPLEMENTED,
  __debug__: true,
};
