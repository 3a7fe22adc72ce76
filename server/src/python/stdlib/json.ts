import { UNKNOWN_PART } from "../../text/unknown-part.ts";
import { floatRepr } from "../builtins/floats.ts";
import { flag, given, invoke, pairOf } from "../builtins/helpers.ts";
import { decimal, joined } from "../builtins/repr.ts";
import { sorted } from "../builtins/sequences.ts";
import { asInt, asText, knownOrHole } from "../core/conversions.ts";
import { collect } from "../core/iteration.ts";
import { dictOf, entriesOf, lookUp } from "../core/mappings.ts";
import { fn, nativeClass } from "../core/natives.ts";
import type { Runtime } from "../core/runtime.ts";
import { fail } from "../core/signals.ts";
import { EXCEPTIONS, typeOf } from "../core/types.ts";
import { Dict, List, Str, Tuple, Unknown, unwrap, type Value } from "../core/values.ts";
import { checkDepth, documentText } from "./documents.ts";

const DECODE_ERROR = nativeClass("JSONDecodeError", {}, { bases: [EXCEPTIONS.ValueError] });
const TOKEN = /"[^"\\]*(?:\\[^][^"\\]*)*"?|-?(?:0|[1-9]\d{0,4299})(?:\.\d+)?(?:[eE][-+]?\d+)?|NaN|-?Infinity|\{\?\}/g;

interface Style {
  readonly indent: string | undefined;
  readonly comma: string;
  readonly colon: string;
  readonly sortsKeys: boolean;
  readonly isAscii: boolean;
  readonly fallback: Value | undefined;
}

export function jsonModule(): Record<string, Value> {
  const load = fn(["s", "object_hook?", "object_pairs_hook?"], (py, source, hook, pairsHook) => {
    const [onDict, onPairs] = [given(py, hook), given(py, pairsHook)];
    const pairs = (dict: Dict): List => new List(entriesOf(py, dict).map(({ key, value }) => new Tuple([key, value])));
    return parseJson(py, documentText(py, source), (dict) =>
      onPairs ? invoke(py, onPairs, pairs(dict)) : onDict ? invoke(py, onDict, dict) : dict,
    );
  });
  const dumps = fn(
    ["obj", "indent?", "separators?", "sort_keys?", "ensure_ascii?", "default?"],
    (py, value, width, separators, sortKeys, ascii, fallback) => {
      const size = given(py, width);
      const indent = size === undefined ? undefined : size instanceof Str ? size.text : spaces(py, asInt(py, size));
      const chosen = given(py, separators);
      const [comma = indent === undefined ? ", " : ",", colon = ": "] = chosen
        ? pairOf(py, chosen).map((each) => asText(py, each))
        : [];
      return new Str(
        dump(
          py,
          value,
          {
            indent,
            comma,
            colon,
            sortsKeys: flag(py, sortKeys),
            isAscii: flag(py, ascii, true),
            fallback: given(py, fallback),
          },
          0,
        ),
      );
    },
  );
  return { load, loads: load, dumps, JSONDecodeError: DECODE_ERROR };
}

/** Strings and numbers are tagged first, as `JSON.parse` would reorder numeric keys and take `1.0` for `1`. */
export function parseJson(py: Runtime, text: string, convert: (dict: Dict) => Value = (dict) => dict): Value {
  const tagged = text.replaceAll(TOKEN, (token) => {
    py.step();
    return token.startsWith('"') ? `"s${token.slice(1)}` : `"n${token}"`;
  });
  let data: unknown;
  try {
    data = JSON.parse(tagged);
  } catch {
    return fail(DECODE_ERROR, "invalid JSON");
  }
  return untagged(py, data, convert, 0);
}

function untagged(py: Runtime, data: unknown, convert: (dict: Dict) => Value, depth: number): Value {
  checkDepth(py, depth);
  if (typeof data === "string") {
    const text = data.slice(1);
    if (data === `n${UNKNOWN_PART}`) return new Unknown(py.assumption?.cause ?? fail(DECODE_ERROR, "invalid JSON"));
    return data.startsWith("s") ? new Str(text) : /^-?\d+$/.test(text) ? BigInt(text) : Number(text);
  }
  if (Array.isArray(data)) return new List(data.map((item) => untagged(py, item, convert, depth + 1)));
  if (typeof data !== "object" || data === null) return data === null ? null : data === true;
  const dict = dictOf(
    Object.entries(data).map(([key, item]) => [
      key.startsWith("s") ? key.slice(1) : fail(DECODE_ERROR, "invalid JSON"),
      untagged(py, item, convert, depth + 1),
    ]),
  );
  return convert(dict);
}

function dump(py: Runtime, value: Value, style: Style, depth: number): string {
  checkDepth(py, depth);
  const plain = unwrap(knownOrHole(py, value));
  if (value instanceof Unknown && value.guess === undefined) return UNKNOWN_PART;
  if (plain instanceof Str) return quoted(py, plain.text, style);
  if (plain === null || typeof plain !== "object") return scalar(py, plain);
  const inner = (item: Value): string => dump(py, item, style, depth + 1);
  if (plain instanceof List || plain instanceof Tuple)
    return bracketed(py, "[]", collect(py, plain), inner, style, depth);
  if (plain instanceof Dict) {
    const keys = entriesOf(py, plain).map((entry) => entry.key);
    const member = (key: Value): string =>
      quoted(py, keyText(py, key), style) + style.colon + inner(lookUp(py, plain, key) ?? null);
    return bracketed(py, "{}", style.sortsKeys ? sorted(py, keys) : keys, member, style, depth);
  }
  if (style.fallback === undefined) fail("TypeError", `Object of type ${typeOf(plain).name} is not JSON serializable`);
  return inner(invoke(py, style.fallback, plain));
}

function bracketed(
  py: Runtime,
  [open, close]: string,
  items: readonly Value[],
  write: (item: Value) => string,
  { indent, comma }: Style,
  depth: number,
): string {
  py.allocate((indent?.length ?? 0) * (depth + 1), "characters");
  const [outer, inner] =
    indent === undefined || items.length === 0
      ? ["", ""]
      : [`\n${indent.repeat(depth)}`, `\n${indent.repeat(depth + 1)}`];
  return open + inner + joined(py, items.values().map(write), comma + inner) + outer + close;
}

function keyText(py: Runtime, key: Value): string {
  const plain = unwrap(key);
  return plain === null || typeof plain !== "object" ? scalar(py, plain) : asText(py, plain);
}

function scalar(py: Runtime, value: null | boolean | bigint | number): string {
  if (typeof value === "bigint") return decimal(py, value);
  return typeof value === "number" && Number.isFinite(value) ? floatRepr(value) : String(value);
}

function quoted(py: Runtime, text: string, { isAscii }: Style): string {
  py.allocate(text.length, "characters");
  const json = JSON.stringify(text);
  return isAscii
    ? json.replaceAll(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`)
    : json;
}

function spaces(py: Runtime, count: number): string {
  py.allocate(Math.max(0, count), "characters");
  return " ".repeat(Math.max(0, count));
}
