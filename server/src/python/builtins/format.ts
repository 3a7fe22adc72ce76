import { UNKNOWN_PART } from "../../text/unknown-part.ts";
import { callSpecial } from "../core/calls.ts";
import { isNumeric } from "../core/comparison.ts";
import { asBigInt, asInt, asNumber, asText, known, knownOrHole } from "../core/conversions.ts";
import { getItem } from "../core/items.ts";
import { characters } from "../core/iteration.ts";
import type { Runtime } from "../core/runtime.ts";
import { fail } from "../core/signals.ts";
import { typeOf } from "../core/types.ts";
import { Dict, guessOf, Instance, type Known, List, Str, Tuple, Unknown, unwrap, type Value } from "../core/values.ts";
import { formatNumber, padded, type Spec } from "./format-spec.ts";
import { CONVERSIONS, toStr } from "./repr.ts";

const SPEC = /^(?:([^])?([<>=^]))?([-+ ])?(z)?(#)?(0)?(\d*)([,_])?(?:\.(\d+))?([a-zA-Z%])?$/u;
const PERCENT_FIELD = /%(?:\(([^()]*)\))?([-+ #0]*)(\*|[1-9]\d*)?(?:\.(\*|\d*))?[hlL]?([^]?)/g;

/** `format(value, spec)`. */
export function formatValue(py: Runtime, value: Value, spec: string): string {
  const whole = knownOrHole(py, value);
  if (whole instanceof Str && spec === "") return whole.text;
  if (isHoled(value) || spec.includes(UNKNOWN_PART)) return UNKNOWN_PART;
  const own = callSpecial(py, whole, "__format__", new Str(spec));
  if (own !== undefined) return asText(py, own);
  return spec === "" ? toStr(py, whole) : formatBuiltIn(py, unwrap(whole), spec);
}

export function formatBuiltIn(py: Runtime, value: Known, text: string): string {
  const [all, fill, align, sign, z, alternate, zero, width, grouping, precision, type = ""] = SPEC.exec(text) ?? [];
  if (value instanceof Instance && !value.type.span) py.giveUp(`the format of a \`${value.type.name}\``);
  if (!(value instanceof Str || isNumeric(value))) fail("TypeError", `'${typeOf(value).name}' takes no format spec`);
  if (all === undefined) fail("ValueError", "invalid format specifier");
  if (z) py.giveUp("the format option `z`");
  const spec: Spec = {
    fill: fill ?? zero ?? " ",
    align: align ?? (value instanceof Str ? "<" : zero ? "=" : ">"),
    sign,
    isAlternate: alternate !== undefined,
    width: Number(width),
    grouping,
    precision: precision === undefined ? undefined : Number(precision),
    type,
  };
  if (!(value instanceof Str)) return formatNumber(py, typeof value === "boolean" ? BigInt(value) : value, spec);
  if ((type && type !== "s") || sign || alternate || grouping || align === "=")
    fail("ValueError", "invalid format for a str");
  return formatText(py, value.text, spec);
}

/** `template % values`. */
export function percentFormat(py: Runtime, template: string, values: Value): Value {
  const given = guessOf(values);
  const tuple = given === undefined ? undefined : unwrap(given);
  if (tuple instanceof Tuple) known(py, values);
  const pending = (tuple instanceof Tuple ? tuple.items : [values]).toReversed();
  const next = (): Value => {
    const value = pending.pop();
    if (value !== undefined) return value;
    return given === undefined ? values : fail("TypeError", "not enough arguments for format string");
  };
  let length = template.length;
  py.allocate(length, "characters");
  const text = template.replaceAll(
    PERCENT_FIELD,
    (field, ...[key, flags, width, precision, type]: (string | undefined)[]) => {
      if (field === "%%") return "%";
      const size = width === "*" ? asInt(py, next()) : Number(width ?? 0);
      const isLeft = flags?.includes("-") || size < 0;
      const isZeroed = flags?.includes("0") && !isLeft && !/[srac]/.test(type ?? "");
      const spec: Spec = {
        fill: isZeroed ? "0" : " ",
        align: isLeft ? "<" : isZeroed ? "=" : ">",
        sign: flags?.includes("+") ? "+" : flags?.includes(" ") ? " " : undefined,
        isAlternate: flags?.includes("#") === true,
        width: Math.abs(size),
        grouping: undefined,
        precision:
          precision === "*" ? Math.max(0, asInt(py, next())) : precision === undefined ? undefined : Number(precision),
        type: type ?? "",
      };
      const piece = percentField(py, key === undefined ? next() : getItem(py, values, new Str(key)), spec);
      py.step();
      py.allocate((length += piece.length), "characters");
      return piece;
    },
  );
  const isMapping = given === undefined || tuple instanceof Dict || tuple instanceof List || tuple instanceof Instance;
  if (pending.length > 0 && !isMapping) fail("TypeError", "not all arguments converted during string formatting");
  return new Str(text);
}

function percentField(py: Runtime, value: Value, spec: Spec): string {
  const { type } = spec;
  if (type === "s" || type === "r" || type === "a") return formatText(py, CONVERSIONS[type](py, value), spec);
  if (!/[cdiuoxXeEfFgG]/.test(type)) fail("ValueError", `unsupported format character '${type}'`);
  const plain = unwrap(knownOrHole(py, value));
  if (isHoled(value)) return UNKNOWN_PART;
  if (type === "c")
    return plain instanceof Str
      ? padded(py, "", plain.text, spec)
      : formatNumber(py, asBigInt(py, plain), { ...spec, sign: undefined, precision: undefined });
  if (/[efg]/i.test(type)) return formatNumber(py, asNumber(py, plain), spec);
  const isDecimal = /[diu]/.test(type);
  const whole = isDecimal && Number.isFinite(plain) ? BigInt(Math.trunc(asNumber(py, plain))) : asBigInt(py, plain);
  return formatNumber(py, whole, { ...spec, type: isDecimal ? "d" : type, precision: undefined }, spec.precision);
}

function formatText(py: Runtime, text: string, spec: Spec): string {
  if (text.includes(UNKNOWN_PART)) return spec.width || spec.precision !== undefined ? UNKNOWN_PART : text;
  const kept = spec.precision === undefined ? text : characters(text).slice(0, spec.precision);
  return padded(py, "", typeof kept === "string" ? kept : kept.join(""), spec);
}

function isHoled(value: Value): boolean {
  if (!(value instanceof Unknown)) return false;
  return value.guess === undefined || (value.guess instanceof Str && value.guess.text.includes(UNKNOWN_PART));
}
