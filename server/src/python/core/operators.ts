import { percentFormat } from "../builtins/format.ts";
import type { BinaryOperator } from "../syntax.ts";
import { callSpecial } from "./calls.ts";
import { isNumeric } from "./comparison.ts";
import { asInt, known, knownOrHole } from "./conversions.ts";
import { changing } from "./items.ts";
import { collect } from "./iteration.ts";
import { arithmeticCost } from "./limits.ts";
import { absorb, entriesOf } from "./mappings.ts";
import type { Runtime } from "./runtime.ts";
import { fail } from "./signals.ts";
import { NONE_TYPE, NOT_IMPLEMENTED, typeOf } from "./types.ts";
import {
  Bytes,
  Class,
  Dict,
  guessOf,
  Instance,
  type Known,
  List,
  PySet,
  Str,
  Tuple,
  Unknown,
  unwrap,
  type Value,
} from "./values.ts";

/** The stem of each operator's methods: `__add__`, `__radd__`, `__iadd__`. */
const STEMS: Readonly<Record<BinaryOperator, string>> = {
  "+": "add",
  "-": "sub",
  "*": "mul",
  "/": "truediv",
  "//": "floordiv",
  "%": "mod",
  "**": "pow",
  "@": "matmul",
  "<<": "lshift",
  ">>": "rshift",
  "&": "and",
  "|": "or",
  "^": "xor",
};

const UNARY_METHODS = { "-": "__neg__", "+": "__pos__", "~": "__invert__" } as const;

export function binary(py: Runtime, operator: BinaryOperator, left: Value, right: Value): Value {
  const text = guessOf(left);
  if (operator === "%" && text instanceof Str) {
    known(py, left);
    return percentFormat(py, text.text, right);
  }
  if (operator === "+" && left instanceof List && right instanceof Unknown)
    return extended(py, [...left.items], left, right);
  if (operator === "+" && right instanceof List && left instanceof Unknown) {
    return binary(py, "+", extended(py, [], undefined, left), right);
  }
  if (operator === "|" && (left instanceof Dict || right instanceof Dict)) {
    const union = new Dict();
    for (const side of [left, right]) absorb(py, union, side);
    return union;
  }
  const resolve = operator === "+" && (text instanceof Str || guessOf(right) instanceof Str) ? knownOrHole : known;
  const [a, b] = [resolve(py, left), resolve(py, right)];
  const own = callSpecial(py, a, `__${STEMS[operator]}__`, b);
  if (own !== undefined && own !== NOT_IMPLEMENTED) return own;
  const reflected = callSpecial(py, b, `__r${STEMS[operator]}__`, a);
  if (reflected !== undefined && reflected !== NOT_IMPLEMENTED) return reflected;
  const result = builtInBinary(py, operator, unwrap(a), unwrap(b));
  if (result !== undefined) return result;
  const union =
    operator === "|" ? [a, b].flatMap((side) => (side instanceof Tuple ? side.items : [side ?? NONE_TYPE])) : [];
  // A tuple of classes does for `int | None` all that is asked of it when the code runs.
  if (union.length > 0 && union.every((member) => member instanceof Class)) return new Tuple(union);
  const operands = `\`${typeOf(a).name} ${operator} ${typeOf(b).name}\``;
  // `int | None` in an annotation, or an operator that a native class leaves out.
  const isUnmodelled = operator === "|" || [a, b].some((side) => side instanceof Instance && !side.type.span);
  return isUnmodelled ? py.giveUp(operands) : fail("TypeError", `unsupported operands: ${operands}`);
}

/** `left += right` and its like. */
export function inPlace(py: Runtime, operator: BinaryOperator, left: Value, right: Value): Value {
  const own = left instanceof Unknown ? undefined : callSpecial(py, left, `__i${STEMS[operator]}__`, right);
  if (own !== undefined && own !== NOT_IMPLEMENTED) return own;
  const plain = unwrap(left);
  if (plain instanceof List && (operator === "+" || operator === "*")) {
    changing(py, plain, () => {
      const items = operator === "+" ? plain.items.concat(collect(py, right)) : repeated(py, plain.items, right);
      py.allocate(items.length, "items");
      plain.items = items;
    });
    return left;
  }
  if (plain instanceof Dict && operator === "|") {
    absorb(py, plain, right);
    return left;
  }
  const result = binary(py, operator, left, right);
  if (!(plain instanceof PySet && result instanceof PySet) || plain.isFrozen || py.assumption) return result;
  plain.touch();
  plain.restore(result.save());
  return left;
}

export function unary(py: Runtime, operator: "-" | "+" | "~", operand: Value): Value {
  const value = known(py, operand);
  const own = callSpecial(py, value, UNARY_METHODS[operator]);
  if (own !== undefined) return own;
  const plain = unwrap(value);
  if (!isNumeric(plain) || (operator === "~" && typeof plain === "number")) return fail("TypeError", "bad operand");
  const number = typeof plain === "boolean" ? BigInt(plain) : plain;
  return operator === "-" ? -number : operator === "+" ? number : ~number;
}

function builtInBinary(py: Runtime, operator: BinaryOperator, a: Known, b: Known): Value | undefined {
  if (isNumeric(a) && isNumeric(b)) {
    if (typeof a === "number" || typeof b === "number") return floatBinary(py, operator, Number(a), Number(b));
    const result = integerBinary(py, operator, BigInt(a), BigInt(b));
    return typeof a === "boolean" && typeof b === "boolean" && "&|^".includes(operator) ? Boolean(result) : result;
  }
  if (a instanceof PySet && b instanceof PySet) return setBinary(py, operator, a, b);
  if (operator === "*") return isNumeric(a) ? repetition(py, b, a) : repetition(py, a, b);
  if (operator !== "+") return undefined;
  if (a instanceof Str && b instanceof Str) {
    py.allocate(a.text.length + b.text.length, "characters");
    return new Str(a.text + b.text);
  }
  if (a instanceof Bytes && b instanceof Bytes) {
    py.allocate(a.latin1.length + b.latin1.length, "characters");
    return new Bytes(a.latin1 + b.latin1);
  }
  if (a instanceof List && b instanceof List) return extended(py, [...a.items], a, b);
  if (!(a instanceof Tuple && b instanceof Tuple)) return undefined;
  py.allocate(a.items.length + b.items.length, "items");
  return new Tuple([...a.items, ...b.items]);
}

/** A list stays a list when an unknown one is added to it: only its items are in doubt. */
function extended(py: Runtime, items: Value[], from: List | undefined, more: Value): List {
  const list = new List(items);
  list.doubt = from?.doubt;
  inPlace(py, "+", list, more);
  return list;
}

function repetition(py: Runtime, sequence: Known, times: Known): Value | undefined {
  if (sequence instanceof List) py.assume(sequence.doubt);
  if (sequence instanceof List) return new List(repeated(py, sequence.items, times));
  if (sequence instanceof Tuple) return new Tuple(repeated(py, sequence.items, times));
  if (!(sequence instanceof Str || sequence instanceof Bytes)) return undefined;
  const text = sequence instanceof Str ? sequence.text : sequence.latin1;
  const count = text === "" ? 0 : Math.max(0, asInt(py, times));
  py.allocate(text.length * count, "characters");
  return sequence instanceof Str ? new Str(text.repeat(count)) : new Bytes(text.repeat(count));
}

function repeated(py: Runtime, items: readonly Value[], times: Value): Value[] {
  const length = items.length && items.length * Math.max(0, asInt(py, times));
  py.allocate(length, "items");
  return Array.from({ length }, (_, index) => items[index % items.length] ?? null);
}

function setBinary(py: Runtime, operator: BinaryOperator, a: PySet, b: PySet): PySet | undefined {
  if (!["|", "&", "-", "^"].includes(operator)) return undefined;
  for (const side of [a, b]) entriesOf(py, side);
  const result = new PySet(a.isFrozen);
  for (const [hash, entry] of a.entries) {
    if (operator === "|" || b.entries.has(hash) === (operator === "&")) result.entries.set(hash, entry);
  }
  if (operator === "&" || operator === "-") return result;
  for (const [hash, entry] of b.entries) if (!a.entries.has(hash)) result.entries.set(hash, entry);
  return result;
}

function integerBinary(py: Runtime, operator: BinaryOperator, a: bigint, b: bigint): Value | undefined {
  py.step(arithmeticCost(a) + arithmeticCost(b));
  if (b === 0n && ["/", "//", "%"].includes(operator)) fail("ZeroDivisionError", "division by zero");
  if (b < 0n && (operator === "<<" || operator === ">>")) fail("ValueError", "negative shift count");
  switch (operator) {
    case "+":
      return a + b;
    case "-":
      return a - b;
    case "*":
      py.allocate(bitLength(a) + bitLength(b), "bits");
      return a * b;
    case "/":
      return Number(a) / Number(b);
    case "//":
      return (a - (((a % b) + b) % b)) / b;
    case "%":
      return ((a % b) + b) % b;
    case "**":
      if (b < 0n) return floatBinary(py, "**", Number(a), Number(b));
      if (a >= -1n && a <= 1n) return a ** (b > 2n ? 2n - (b % 2n) : b);
      py.allocate(Math.log2(Math.abs(Number(a))) * Number(b), "bits");
      return a ** b;
    case "<<":
      py.allocate(bitLength(a) + Number(b), "bits");
      return a << b;
    case ">>":
      return a >> b;
    case "&":
      return a & b;
    case "|":
      return a | b;
    case "^":
      return a ^ b;
    case "@":
      return undefined;
  }
}

function floatBinary(py: Runtime, operator: BinaryOperator, a: number, b: number): Value | undefined {
  const dividesByZero = operator === "**" ? a === 0 && b < 0 : b === 0 && ["/", "//", "%"].includes(operator);
  if (dividesByZero) fail("ZeroDivisionError", "division by zero");
  const truncated = a % b;
  const remainder = truncated !== 0 && truncated < 0 !== b < 0 ? truncated + b : truncated || zeroSignedAs(b);
  switch (operator) {
    case "+":
      return a + b;
    case "-":
      return a - b;
    case "*":
      return a * b;
    case "/":
      return a / b;
    case "//":
      return Math.round((a - remainder) / b) || zeroSignedAs(a / b);
    case "%":
      return remainder;
    case "**":
      return a < 0 && !Number.isInteger(b) ? py.giveUp("a complex number") : a ** b;
    default:
      return undefined;
  }
}

function zeroSignedAs(value: number): number {
  return value < 0 || Object.is(value, -0) ? -0 : 0;
}

/** Rounded up to whole hex digits, which is near enough for a limit. */
function bitLength(value: bigint): number {
  return value.toString(16).length * 4;
}
