import { UNKNOWN_PART } from "../../text/unknown-part.ts";
import { callSpecial } from "../core/calls.ts";
import { asText, knownOrHole } from "../core/conversions.ts";
import { entriesOf } from "../core/mappings.ts";
import type { Runtime } from "../core/runtime.ts";
import { typeOf } from "../core/types.ts";
import {
  Bytes,
  Class,
  Dict,
  Instance,
  type Known,
  List,
  PySet,
  Slice,
  Str,
  Tuple,
  Unknown,
  unwrap,
  type Value,
} from "../core/values.ts";
import { floatRepr } from "./floats.ts";

const MAX_NESTING = 100;
const ESCAPES: Readonly<Record<string, string>> = { "\\": "\\\\", "'": "\\'", "\n": "\\n", "\r": "\\r", "\t": "\\t" };

/** The containers being written, so that one which holds itself ends. */
const underWay = new Set<Known>();

/** By the letter in `{x!r}` or `%r`. */
export const CONVERSIONS = { s: toStr, r: toRepr, a: toAscii } as const;

export function toStr(py: Runtime, value: Value): string {
  const whole = knownOrHole(py, value);
  if (whole instanceof Str) return whole.text;
  const own = callSpecial(py, whole, "__str__");
  if (own !== undefined) return asText(py, own);
  const plain = unwrap(whole);
  return plain instanceof Str ? plain.text : toRepr(py, whole);
}

export function toRepr(py: Runtime, value: Value): string {
  const whole = knownOrHole(py, value);
  if (value instanceof Unknown && value.guess === undefined) return UNKNOWN_PART;
  const own = callSpecial(py, whole, "__repr__");
  return own === undefined ? builtInRepr(py, unwrap(whole)) : asText(py, own);
}

export function toAscii(py: Runtime, value: Value): string {
  return toRepr(py, value).replaceAll(/[^\0-\x7f]/gu, escaped);
}

/** `a, b, c` */
export function reprList(py: Runtime, items: readonly Value[]): string {
  return joined(
    py,
    items.values().map((item) => toRepr(py, item)),
    ", ",
  );
}

/** Stops as soon as the text is too long, however many pieces are left. */
export function joined(py: Runtime, pieces: Iterable<string>, separator: string): string {
  const all: string[] = [];
  let [length, nextCheck] = [0, 0];
  for (const piece of pieces) {
    py.step();
    all.push(piece);
    length += piece.length + separator.length;
    if (length < nextCheck) continue;
    py.allocate(length, "characters");
    nextCheck = length * 1.5 + 1000;
  }
  return all.join(separator);
}

export function builtInRepr(py: Runtime, value: Known): string {
  if (value === null) return "None";
  if (typeof value === "boolean") return value ? "True" : "False";
  if (typeof value === "number") return floatRepr(value);
  if (typeof value === "bigint") return decimal(py, value);
  if (value instanceof Str) return quoted(py, value.text, /[\\'\p{C}\p{Z}]/gu);
  if (value instanceof Bytes) return `b${quoted(py, value.latin1, /[\\']|[^ -~]/g)}`;
  if (value instanceof Slice) return `slice(${reprList(py, [value.lower, value.upper, value.step])})`;
  if (value instanceof Class && !value.span && /^[a-z]+$|(?:Error|Exception|NoneType)$/.test(value.name))
    return `<class '${value.name}'>`;
  if (!(value instanceof List || value instanceof Tuple || value instanceof Dict || value instanceof PySet)) {
    const name = value instanceof Instance ? value.type.name : typeOf(value).name;
    py.assume({ cause: py.cause("outside", `the text of a \`${name}\``), assumed: false });
    return UNKNOWN_PART;
  }
  if (underWay.has(value)) return value instanceof List ? "[...]" : value instanceof Tuple ? "(...)" : "{...}";
  if (underWay.size >= MAX_NESTING) py.giveUp(`the text of a value nested over the limit of ${MAX_NESTING}`);
  underWay.add(value);
  try {
    return containerRepr(py, value);
  } finally {
    underWay.delete(value);
  }
}

export function decimal(py: Runtime, value: bigint): string {
  const text = String(value);
  py.step(text.length >> 4);
  return text;
}

function containerRepr(py: Runtime, value: List | Tuple | Dict | PySet): string {
  if (value instanceof Tuple) return `(${reprList(py, value.items)}${value.items.length === 1 ? "," : ""})`;
  if (value instanceof List) {
    py.assume(value.doubt);
    return `[${reprList(py, value.items)}]`;
  }
  const entries = entriesOf(py, value);
  if (value instanceof Dict) {
    return `{${joined(
      py,
      entries.values().map((entry) => `${toRepr(py, entry.key)}: ${toRepr(py, entry.value)}`),
      ", ",
    )}}`;
  }
  const items =
    entries.length > 0
      ? `{${reprList(
          py,
          entries.map((entry) => entry.key),
        )}}`
      : "";
  return value.isFrozen ? `frozenset(${items})` : items || "set()";
}

function quoted(py: Runtime, text: string, special: RegExp): string {
  py.allocate(text.length, "characters");
  const quote = text.includes("'") && !text.includes('"') ? '"' : "'";
  const content = text.replaceAll(special, (character) => {
    if (character === " " || (character === "'" && quote === '"')) return character;
    py.step();
    return ESCAPES[character] ?? escaped(character);
  });
  return quote + content + quote;
}

function escaped(character: string): string {
  const code = character.codePointAt(0) ?? 0;
  const [letter, width] = code < 0x100 ? ["x", 2] : code < 0x10000 ? ["u", 4] : ["U", 8];
  return `\\${letter}${code.toString(16).padStart(width, "0")}`;
}
