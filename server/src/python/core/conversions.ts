import { UNKNOWN_PART } from "../../text/unknown-part.ts";
import { agreedOn } from "./alternatives.ts";
import { callSpecial } from "./calls.ts";
import type { Runtime } from "./runtime.ts";
import { fail, Undecidable } from "./signals.ts";
import { typeOf } from "./types.ts";
import {
  Bytes,
  Class,
  Dict,
  Instance,
  Keyed,
  type Known,
  List,
  Str,
  Tuple,
  Unknown,
  unwrap,
  type Value,
} from "./values.ts";

// From Python values to the host's. See `natives.ts` for what these do with an `Unknown`.

/** The value, or an unknown one's guess. Without a guess, the operation under way ends as unknown. */
export function known(py: Runtime, value: Value): Known {
  if (!(value instanceof Unknown)) return value;
  if (value.guess === undefined) throw new Undecidable(value.cause);
  py.assume(value);
  return value.guess;
}

/** As `known`, but without a guess it is a string with a hole, so that what is built around it keeps its shape. */
export function knownOrHole(py: Runtime, value: Value): Known {
  if (!(value instanceof Unknown)) return value;
  py.assume(value);
  return value.guess === undefined ? new Str(UNKNOWN_PART) : value.guess;
}

export function asText(py: Runtime, value: Value): string {
  const text = unwrap(knownOrHole(py, value));
  if (!(text instanceof Str)) return mismatch("str", text);
  // Whoever asks will read it.
  py.step(text.text.length >> 7);
  return text.text;
}

export function asBigInt(py: Runtime, value: Value): bigint {
  const plain = unwrap(known(py, value));
  if (typeof plain === "bigint" || typeof plain === "boolean") return BigInt(plain);
  const index = callSpecial(py, plain, "__index__");
  return index === undefined ? mismatch("int", plain) : asBigInt(py, index);
}

export function asInt(py: Runtime, value: Value): number {
  return Number(asBigInt(py, value));
}

/** An int or a float. */
export function asNumber(py: Runtime, value: Value): number {
  const plain = unwrap(known(py, value));
  return typeof plain === "number" ? plain : asInt(py, plain);
}

/** Reading its `items` is up to the caller, and so is `py.assume(list.doubt)`. */
export function asList(py: Runtime, value: Value): List {
  const plain = unwrap(known(py, value));
  return plain instanceof List ? plain : mismatch("list", plain);
}

export function asDict(py: Runtime, value: Value): Dict {
  const plain = unwrap(known(py, value));
  return plain instanceof Dict ? plain : mismatch("dict", plain);
}

export function asClass(py: Runtime, value: Value): Class {
  const plain = known(py, value);
  return plain instanceof Class ? plain : mismatch("type", plain);
}

/** The payload of an instance of a native class. */
export function asPayload<Payload>(
  py: Runtime,
  value: Value,
  kind: abstract new (...args: never[]) => Payload,
): Payload {
  const plain = known(py, value);
  return payloadOf(plain, kind) ?? mismatch("another type", plain);
}

export function payloadOf<Payload>(
  value: Value | undefined,
  kind: abstract new (...args: never[]) => Payload,
): Payload | undefined {
  return value instanceof Instance && value.payload instanceof kind ? value.payload : undefined;
}

export function truth(py: Runtime, value: Value): boolean {
  const agreed = value instanceof Unknown ? agreedOn(value, (each) => truth(py, each)) : undefined;
  if (agreed !== undefined) return agreed;
  const plain = known(py, value);
  if (typeof plain !== "object" || plain === null) return Boolean(plain) || Number.isNaN(plain);
  if (plain instanceof Str) return plain.text !== "";
  if (plain instanceof Bytes) return plain.latin1 !== "";
  if (plain instanceof Tuple) return plain.items.length > 0;
  if (plain instanceof List) {
    py.assume(plain.doubt);
    return plain.items.length > 0;
  }
  if (plain instanceof Keyed) {
    if (plain.entries.values().some((entry) => !entry.doubt)) return true;
    py.assume(plain.doubt ?? plain.entries.values().next().value?.doubt);
    return plain.entries.size > 0;
  }
  if (!(plain instanceof Instance)) return true;
  const answer = callSpecial(py, plain, "__bool__") ?? callSpecial(py, plain, "__len__") ?? unwrap(plain);
  return answer === plain || truth(py, answer);
}

function mismatch(wanted: string, value: Known): never {
  return fail("TypeError", `expected ${wanted}, not ${typeOf(value).name}`);
}
