import { callSpecial } from "../core/calls.ts";
import { isNumeric } from "../core/comparison.ts";
import { asBigInt, asInt, asNumber, known, truth } from "../core/conversions.ts";
import { defineMembers, fn, type Members } from "../core/natives.ts";
import { binary } from "../core/operators.ts";
import type { Runtime } from "../core/runtime.ts";
import { fail } from "../core/signals.ts";
import { BOOL, FLOAT, INT } from "../core/types.ts";
import { Bytes, Instance, type Known, type Native, Str, Tuple, unwrap, type Value } from "../core/values.ts";
import { roundedQuotient, scaled } from "./floats.ts";
import { formatBuiltIn } from "./format.ts";
import { given, instanceOf, unmodelled } from "./helpers.ts";

const PREFIXES: Readonly<Record<string, number>> = { "0b": 2, "0o": 8, "0x": 16 };
const MAX_DIGITS = 4300;
/** Past this, rounding a double either changes nothing or gives zero. */
const MAX_PLACES = 400;
const FLOAT_TEXT = /^[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?$/;

const REAL: Members = { real: { get: (_, self) => unwrap(self) }, conjugate: fn(["self"], (_, self) => unwrap(self)) };

defineMembers(
  INT,
  {
    ...REAL,
    __new__: fn(["cls", "x?", "base?"], (py, cls, value = 0n, base) =>
      instanceOf(py, cls, INT, toInt(py, value, base)),
    ),
    imag: { get: () => 0n },
    numerator: { get: asBigInt },
    denominator: { get: () => 1n },
    bit_length: fn(["self"], (py, self) => BigInt(bitsOf(py, self).length)),
    bit_count: fn(["self"], (py, self) => BigInt(bitsOf(py, self).replaceAll("0", "").length)),
    is_integer: fn(["self"], () => true),
    as_integer_ratio: fn(["self"], (py, self) => new Tuple([asBigInt(py, self), 1n])),
    ...unmodelled("to_bytes"),
  },
  unmodelled("from_bytes"),
);

defineMembers(BOOL, { __new__: fn(["cls", "x?"], (py, _, value = false) => truth(py, value)) });

defineMembers(
  FLOAT,
  {
    ...REAL,
    __new__: fn(["cls", "x?"], (py, cls, value = 0) => instanceOf(py, cls, FLOAT, toFloat(py, value))),
    imag: { get: () => 0 },
    is_integer: fn(["self"], (py, self) => Number.isInteger(asNumber(py, self))),
    ...unmodelled("as_integer_ratio hex"),
  },
  unmodelled("fromhex"),
);

export const NUMBER_FUNCTIONS = {
  abs: fn(["x"], (py, value) => {
    const number = known(py, value);
    return (
      callSpecial(py, number, "__abs__") ??
      (typeof number === "number" ? Math.abs(number) : magnitude(asBigInt(py, operand(py, number))))
    );
  }),
  divmod: fn(["x", "y"], (py, a, b) => new Tuple([binary(py, "//", a, b), binary(py, "%", a, b)])),
  pow: fn(["base", "exp", "mod?"], (py, base, exponent, modulus = null) => {
    if (modulus !== null && asBigInt(py, exponent) < 0n) py.giveUp("a modular inverse");
    const power = binary(py, "**", base, exponent);
    return modulus === null ? power : binary(py, "%", power, modulus);
  }),
  round: fn(["number", "ndigits?"], round),
  bin: inRadix("#b"),
  oct: inRadix("#o"),
  hex: inRadix("#x"),
};

/** A float without a fraction, as an int. */
export function wholeNumber(value: number): bigint {
  if (Number.isFinite(value)) return BigInt(value);
  return fail(Number.isNaN(value) ? "ValueError" : "OverflowError", "cannot convert this float to an integer");
}

export function magnitude(value: bigint): bigint {
  return value < 0n ? -value : value;
}

function toInt(py: Runtime, value: Value, base?: Value): bigint {
  const whole = known(py, value);
  const own = callSpecial(py, whole, "__int__");
  if (own !== undefined) return asBigInt(py, own);
  const text = numeralOf(py, whole);
  if (text !== undefined) return parseInteger(py, text, base === undefined ? 10 : asInt(py, base));
  if (base !== undefined) fail("TypeError", "int() can't convert non-string with explicit base");
  const plain = operand(py, whole);
  return typeof plain === "number" ? wholeNumber(Math.trunc(plain)) : asBigInt(py, plain);
}

function parseInteger(py: Runtime, text: string, base: number): bigint {
  const invalid = (): never => fail("ValueError", `invalid literal for int() with base ${base}: '${text}'`);
  if (text.length > MAX_DIGITS) invalid();
  let digits = text.replace(/^[-+]/, "");
  const prefixed = PREFIXES[digits.slice(0, 2)];
  const radix = base || (prefixed ?? 10);
  if (prefixed === radix) digits = digits.replace(/^.._?/, "");
  else if (base === 0 && /^0.*[1-9]/.test(digits)) invalid();
  if (!/^[a-z\d]+(?:_[a-z\d]+)*$/.test(digits)) invalid();
  py.step(digits.length >> 2);
  let value = 0n;
  for (const letter of digits.replaceAll("_", "")) {
    const digit = Number.parseInt(letter, radix);
    value = value * BigInt(radix) + BigInt(Number.isNaN(digit) ? invalid() : digit);
  }
  return text.startsWith("-") ? -value : value;
}

function toFloat(py: Runtime, value: Value): number {
  const whole = known(py, value);
  const text = numeralOf(py, whole)?.replaceAll(/(?<=\d)_(?=\d)/g, "");
  if (text === undefined) return asNumber(py, callSpecial(py, whole, "__float__") ?? operand(py, whole));
  if (/^[-+]?inf(?:inity)?$/.test(text)) return text.startsWith("-") ? -Infinity : Infinity;
  return FLOAT_TEXT.test(text) || /^[-+]?nan$/.test(text)
    ? Number(text)
    : fail("ValueError", `could not convert string to float: '${text}'`);
}

function numeralOf(py: Runtime, value: Known): string | undefined {
  const plain = unwrap(value);
  const text = plain instanceof Str ? plain.text : plain instanceof Bytes ? plain.latin1 : undefined;
  py.allocate(text?.length ?? 0, "characters");
  if (text && /(?!\d)\p{Nd}/u.test(text)) py.giveUp("a number in another script");
  return text?.trim().toLowerCase();
}

/** A library's class may convert to a number in ways that its model lacks. */
function operand(py: Runtime, value: Known): Known {
  const plain = unwrap(value);
  return plain instanceof Instance && (!plain.type.span || plain.type.unknownBase)
    ? py.giveUp(`a \`${plain.type.name}\` as a number`)
    : plain;
}

function round(py: Runtime, value: Value, digits?: Value): Value {
  const [whole, chosen] = [known(py, value), given(py, digits)];
  const own = callSpecial(py, whole, "__round__", ...(chosen === undefined ? [] : [chosen]));
  if (own !== undefined) return own;
  const number = operand(py, whole);
  if (!isNumeric(number)) return fail("TypeError", "this type doesn't define __round__");
  const places = chosen === undefined ? 0 : asInt(py, chosen);
  if (Math.abs(places) > MAX_PLACES) py.giveUp(`rounding to over ${MAX_PLACES} places`);
  if (typeof number !== "number") {
    const [integer, unit] = [BigInt(number), 10n ** BigInt(Math.max(0, -places))];
    return roundedQuotient(magnitude(integer), unit) * unit * (integer < 0n ? -1n : 1n);
  }
  const rounded = Number.isFinite(number) ? Math.sign(number) * Number(`${scaled(number, places)}e${-places}`) : number;
  return chosen === undefined ? wholeNumber(rounded) : rounded;
}

function inRadix(spec: string): Native {
  return fn(["x"], (py, value) => new Str(formatBuiltIn(py, asBigInt(py, value), spec)));
}

function bitsOf(py: Runtime, value: Value): string {
  return magnitude(asBigInt(py, value)).toString(2).replace(/^0/, "");
}
