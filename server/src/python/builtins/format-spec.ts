import { characters } from "../core/iteration.ts";
import type { Runtime } from "../core/runtime.ts";
import { fail } from "../core/signals.ts";
import { fixed, floatRepr, scientific } from "./floats.ts";

/** What follows the colon of a format field, or stands between `%` and its letter. */
export interface Spec {
  readonly fill: string;
  readonly align: string;
  readonly sign: string | undefined;
  readonly isAlternate: boolean;
  readonly width: number;
  readonly grouping: string | undefined;
  readonly precision: number | undefined;
  readonly type: string;
}

const RADIXES: Readonly<Record<string, number>> = { "": 10, d: 10, n: 10, b: 2, o: 8, x: 16, X: 16 };

/** A double has no digits beyond this. */
const MAX_PRECISION = 1100;

export function formatNumber(py: Runtime, value: bigint | number, spec: Spec, leastDigits = 0): string {
  const { type, grouping } = spec;
  py.allocate(Math.max(spec.width, leastDigits), "characters");
  if (type === "n" && grouping) fail("ValueError", "cannot group with 'n'");
  const isNegative = value < 0 || Object.is(value, -0);
  let prefix = isNegative ? "-" : spec.sign === "-" ? "" : (spec.sign ?? "");
  let [digits, rest, groupSize] = ["", "", 3];
  const radix = RADIXES[type];
  if (typeof value === "bigint" && type === "c") {
    if (spec.sign || grouping || spec.precision !== undefined) fail("ValueError", "invalid format for 'c'");
    if (value < 0n || value > 0x10ffffn) fail("OverflowError", "%c arg not in range(0x110000)");
    rest = String.fromCodePoint(Number(value));
  } else if (typeof value === "bigint" && radix) {
    if (spec.precision !== undefined || (radix !== 10 && grouping === ","))
      fail("ValueError", "invalid format for an int");
    digits = (isNegative ? -value : value).toString(radix).padStart(leastDigits, "0");
    if (radix !== 10) groupSize = 4;
    if (radix !== 10 && spec.isAlternate) prefix += `0${type}`;
  } else {
    const text = floatText(py, Math.abs(Number(value)), spec);
    rest = text.replace(/^\d+/, "");
    digits = text.slice(0, text.length - rest.length);
  }
  py.step(digits.length >> 4);
  if (grouping && digits) {
    const room = spec.fill === "0" && spec.align === "=" ? spec.width - prefix.length - rest.length : 0;
    digits = grouped(digits.padStart(room - Math.floor((room - 1) / (groupSize + 1)), "0"), grouping, groupSize);
  }
  return padded(py, prefix, /[A-Z]/.test(type) ? (digits + rest).toUpperCase() : digits + rest, spec);
}

export function padded(
  py: Runtime,
  prefix: string,
  text: string,
  { fill, align, width }: Pick<Spec, "fill" | "align" | "width">,
): string {
  py.allocate(Math.max(width, text.length), "characters");
  const missing = width && Math.max(0, width - prefix.length - characters(text).length);
  if (align === "=") return prefix + fill.repeat(missing) + text;
  const before = align === "<" ? 0 : align === ">" ? missing : missing >> 1;
  return fill.repeat(before) + prefix + text + fill.repeat(missing - before);
}

function floatText(py: Runtime, size: number, spec: Spec): string {
  const type = spec.type.toLowerCase();
  const precision = spec.precision ?? 6;
  if (!/^[eEfFgGn%]?$/.test(spec.type)) fail("ValueError", `unknown format code '${spec.type}'`);
  if (precision > MAX_PRECISION) py.giveUp(`a precision over the limit of ${MAX_PRECISION}`);
  py.step(precision >> 3);
  const value = type === "%" ? size * 100 : size;
  let text: string;
  if (!Number.isFinite(value) || (type === "" && spec.precision === undefined)) text = floatRepr(value);
  else if (type === "f" || type === "%") text = fixed(value, precision);
  else text = type === "e" ? scientific(value, precision) : general(value, precision || 1, spec);
  if (spec.isAlternate) text = text.replace(/^\d+(?=e|$)/, "$&.");
  return type === "%" ? `${text}%` : text;
}

function general(value: number, precision: number, { type, isAlternate }: Spec): string {
  let text = scientific(value, precision - 1);
  const exponent = Number(text.split("e")[1]);
  if (exponent >= -4 && exponent < (type ? precision : precision - 1)) text = fixed(value, precision - 1 - exponent);
  if (!isAlternate && text.includes(".")) text = text.replace(/\.?0*(?=e|$)/, "");
  return type === "" && /^\d+$/.test(text) ? `${text}.0` : text;
}

function grouped(digits: string, separator: string, size: number): string {
  const groups = [];
  for (let end = digits.length; end > 0; end -= size) groups.push(digits.slice(Math.max(0, end - size), end));
  return groups.reverse().join(separator);
}
