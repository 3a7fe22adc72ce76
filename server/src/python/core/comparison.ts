import type { ComparisonOperator } from "../syntax.ts";
import { agreedOn } from "./alternatives.ts";
import { callSpecial } from "./calls.ts";
import { asText, known, truth } from "./conversions.ts";
import { iterate } from "./iteration.ts";
import { entriesOf, lookUp } from "./mappings.ts";
import type { Runtime } from "./runtime.ts";
import { fail } from "./signals.ts";
import { NOT_IMPLEMENTED, typeOf } from "./types.ts";
import {
  Bytes,
  Dict,
  Keyed,
  type Known,
  List,
  Method,
  PySet,
  Str,
  Tuple,
  Unknown,
  unwrap,
  type Value,
} from "./values.ts";

type Ordering = "<" | "<=" | ">" | ">=";

/** Each operator's method, and the one that the right operand is asked for. */
const METHODS = {
  "==": ["__eq__", "__eq__"],
  "!=": ["__ne__", "__ne__"],
  "<": ["__lt__", "__gt__"],
  "<=": ["__le__", "__ge__"],
  ">": ["__gt__", "__lt__"],
  ">=": ["__ge__", "__le__"],
} as const;

export function compare(py: Runtime, operator: ComparisonOperator, left: Value, right: Value): Value {
  switch (operator) {
    case "is":
    case "is not": {
      const agreed = right === null ? agreedOn(left, (each) => each === null) : undefined;
      return (agreed ?? isSame(known(py, left), known(py, right))) === (operator === "is");
    }
    case "in":
    case "not in":
      return contains(py, right, left) === (operator === "in");
    case "==":
      return equals(py, left, right);
    case "!=":
      return overloaded(py, "!=", known(py, left), known(py, right)) ?? !equals(py, left, right);
    default:
      return isOrdered(py, operator, left, right);
  }
}

export function equals(py: Runtime, left: Value, right: Value): boolean {
  if (left instanceof Str && right instanceof Str) return left.text === right.text;
  if (left === right && left instanceof Unknown) return true;
  const [a, b] = [known(py, left), known(py, right)];
  const own = overloaded(py, "==", a, b);
  return own === undefined ? equalAsBuiltIns(py, unwrap(a), unwrap(b)) : truth(py, own);
}

export function isOrdered(py: Runtime, operator: Ordering, left: Value, right: Value): boolean {
  const own = overloaded(py, operator, known(py, left), known(py, right));
  if (own !== undefined) return truth(py, own);
  const [a, b] = [unwrap(known(py, left)), unwrap(known(py, right))];
  if (isNumeric(a) && isNumeric(b)) return holds(operator, numeric(a), numeric(b));
  if (a instanceof Str && b instanceof Str) return holds(operator, a.text, b.text);
  if (a instanceof Bytes && b instanceof Bytes) return holds(operator, a.latin1, b.latin1);
  if (a instanceof PySet && b instanceof PySet) {
    const [smaller, larger] = operator.startsWith("<") ? [a, b] : [b, a];
    return isSubset(py, smaller, larger) && holds(operator, a.entries.size, entriesOf(py, b).length);
  }
  const pair = sequencePair(py, a, b);
  if (!pair)
    return fail("TypeError", `'${operator}' not supported between '${typeOf(a).name}' and '${typeOf(b).name}'`);
  const [xs, ys] = pair;
  const at = xs.findIndex((x, index) => index < ys.length && !equals(py, x, ys[index] ?? null));
  return at < 0 ? holds(operator, xs.length, ys.length) : isOrdered(py, operator, xs[at] ?? null, ys[at] ?? null);
}

export function contains(py: Runtime, container: Value, item: Value): boolean {
  const whole = known(py, container);
  const own = callSpecial(py, whole, "__contains__", item);
  if (own !== undefined) return truth(py, own);
  const plain = unwrap(whole);
  if (plain instanceof Str) return asText(py, plain).includes(asText(py, item));
  if (plain instanceof Keyed) return lookUp(py, plain, item) !== undefined;
  if (plain instanceof Bytes && item instanceof Bytes) return plain.latin1.includes(item.latin1);
  return iterate(py, whole).some((other) => other === item || equals(py, other, item));
}

export function isNumeric(value: Value): value is boolean | bigint | number {
  return typeof value !== "object";
}

function isSame(a: Known, b: Known): boolean {
  return a === b || (a instanceof Str && b instanceof Str && a.text === b.text);
}

function overloaded(py: Runtime, operator: keyof typeof METHODS, a: Known, b: Known): Value | undefined {
  const [method, reflected] = METHODS[operator];
  const first = callSpecial(py, a, method, b);
  if (first !== undefined && first !== NOT_IMPLEMENTED) return first;
  const second = callSpecial(py, b, reflected, a);
  return second === NOT_IMPLEMENTED ? undefined : second;
}

function equalAsBuiltIns(py: Runtime, a: Known, b: Known): boolean {
  if (isNumeric(a) && isNumeric(b)) return holds("<=", numeric(a), numeric(b)) && holds(">=", numeric(a), numeric(b));
  if (isSame(a, b)) return true;
  py.step();
  if (a instanceof Bytes && b instanceof Bytes) return a.latin1 === b.latin1;
  if (a instanceof Method && b instanceof Method) return a.self === b.self && a.callable === b.callable;
  if (a instanceof Keyed && b instanceof Keyed && a instanceof Dict === b instanceof Dict) {
    if (a instanceof Dict && differInText(py, a, b)) return false;
    return entriesOf(py, a).length === entriesOf(py, b).length && isSubset(py, a, b);
  }
  const pair = sequencePair(py, a, b);
  if (!pair || pair[0].length !== pair[1].length) return false;
  return pair[0].every((item, index) => equals(py, item, pair[1][index] ?? null));
}

/** Two rows of settings with different names are unequal, whatever else in them is unknown. */
function differInText(py: Runtime, a: Keyed, b: Keyed): boolean {
  py.step(a.entries.size >> 2);
  return a.entries.entries().some(([hash, { value, doubt }]) => {
    const other = b.entries.get(hash);
    return (
      !doubt && !other?.doubt && value instanceof Str && other?.value instanceof Str && !isSame(value, other.value)
    );
  });
}

function isSubset(py: Runtime, smaller: Keyed, larger: Keyed): boolean {
  return entriesOf(py, smaller).every(({ key, value }) => {
    const other = lookUp(py, larger, key);
    return other !== undefined && equals(py, value, other);
  });
}

function sequencePair(py: Runtime, a: Known, b: Known): readonly [readonly Value[], readonly Value[]] | undefined {
  if (a instanceof List && b instanceof List) py.assume(a.doubt ?? b.doubt);
  else if (!(a instanceof Tuple && b instanceof Tuple)) return undefined;
  py.step(a.items.length >> 2);
  return [a.items, b.items];
}

function numeric(value: boolean | bigint | number): bigint | number {
  return typeof value === "boolean" ? Number(value) : value;
}

function holds<T extends string | number | bigint>(operator: Ordering, a: T, b: T): boolean {
  return operator === "<" ? a < b : operator === "<=" ? a <= b : operator === ">" ? a > b : a >= b;
}
