import { UNKNOWN_PART } from "../../text/unknown-part.ts";
import { type Alternatives, type Known, Str, Unknown, type Value } from "./values.ts";

// What is sure about an unknown, because it holds for all that it can be: `f"gs://{bucket}"` is not empty, and
// `ARGUMENTS[stage]` has no key that the arguments of no stage have.

/** More than a table of variants holds. */
const MAX_ALTERNATIVES = 32;

const FILLED_TEXT: Alternatives = { values: [new Str(UNKNOWN_PART)], areExact: false };
export const ANY_TEXT: Alternatives = { values: [new Str(""), ...FILLED_TEXT.values], areExact: false };

/** Those of a value that is one of these. Absent if any of them can be anything. */
export function alternativesAmong(options: Iterable<Value>): Alternatives | undefined {
  const values = new Set<Known>();
  let areExact = true;
  for (const option of options) {
    const own = option instanceof Unknown ? option.alternatives : { values: [option], areExact: true };
    if (!own) return undefined;
    for (const value of own.values) values.add(value);
    if (values.size > MAX_ALTERNATIVES) return undefined;
    areExact &&= own.areExact;
  }
  return { values: [...values], areExact };
}

export function withAlternatives(unknown: Unknown, alternatives: Alternatives | undefined): Unknown {
  return Object.assign(new Unknown(unknown.cause, unknown), { rivals: unknown.rivals, alternatives });
}

/** The result of an operation that is sure to give a string, and perhaps sure to give one that is not empty. */
export function surelyText(result: Value, isFilled: boolean): Value {
  return result instanceof Unknown ? withAlternatives(result, isFilled ? FILLED_TEXT : ANY_TEXT) : result;
}

/** The answer to a question about a value's type or truth, if all its alternatives give the same. */
export function agreedOn(value: Value, question: (alternative: Known) => boolean): boolean | undefined {
  const answers = new Set(value instanceof Unknown ? value.alternatives?.values.map(question) : []);
  return answers.size === 1 ? answers.has(true) : undefined;
}

export function isFilledText(value: Value): boolean {
  if (value instanceof Str) return value.text !== "";
  return agreedOn(value, isFilledText) === true;
}
