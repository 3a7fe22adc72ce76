import type { Argument, Data } from "../dag/data.ts";
import { payloadOf } from "../python/core/conversions.ts";
import { typeOf } from "../python/core/types.ts";
import { Instance, List, PySet, Str, Tuple, Unknown, unwrap, type Value } from "../python/core/values.ts";
import { dateData } from "../python/stdlib/dates/index.ts";
import { plainSpan, type Span } from "../text/span.ts";
import { DAG_PARAM } from "./api/dags.ts";
import { Output } from "./api/edges.ts";
import type { Setting } from "./drafts.ts";
import { textOf } from "./settings.ts";

export function toArgument({ value, span, origin }: Setting): Argument {
  return { value: toData(value, span), span: plainSpan(span), origin };
}

/** Whether the value comes with each run. */
export function isRunTimeValue(value: Value): boolean {
  return payloadOf(value, Output) !== undefined || (value instanceof Instance && value.type === DAG_PARAM);
}

function toData(given: Value, span: Span, isItem = false): Data {
  const value = unwrap(given);
  if (value instanceof Unknown || isRunTimeValue(value)) return { kind: "unknown" };
  if (value === null) return { kind: "none" };
  if (typeof value === "boolean") return { kind: "bool", value };
  if (typeof value !== "object") return { kind: "number", value: Number(value) };
  // A member of an enum is written where it is used, not where its value is.
  if (value instanceof Str) return { kind: "string", ...textOf(value === given ? value : new Str(value.text), span) };
  if (isItem || !(value instanceof List || value instanceof Tuple || value instanceof PySet)) {
    return dateData(value) ?? { kind: "object", type: typeOf(value).name };
  }
  if (!(value instanceof Tuple) && value.doubt) return { kind: "unknown" };
  if (value instanceof PySet)
    return { kind: "list", items: [...value.entries.values()].map(({ key }) => toData(key, span, true)) };
  const written = writtenItems(value);
  const items = value.items.map((item, index) => toData(item, written?.[index] ?? span, true));
  return { kind: "list", items, ...(value.span && written && { span: plainSpan(value.span) }) };
}

/** The expression of each item, while the sequence still has as many as its display. */
export function writtenItems({ span, items }: List | Tuple): readonly Span[] | undefined {
  const written = span && "items" in span ? (span.items as readonly Span[]) : undefined;
  return written?.length === items.length ? written : undefined;
}
