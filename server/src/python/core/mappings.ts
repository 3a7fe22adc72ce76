import type { Span } from "../../text/span.ts";
import { UNKNOWN_PART } from "../../text/unknown-part.ts";
import { orElse } from "../builtins/helpers.ts";
import { alternativesAmong, withAlternatives } from "./alternatives.ts";
import { getAttribute } from "./attributes.ts";
import { call, callSpecial } from "./calls.ts";
import { known, knownOrHole } from "./conversions.ts";
import { getItem, missingKey } from "./items.ts";
import { iterate } from "./iteration.ts";
import { arithmeticCost } from "./limits.ts";
import { mergeValues, putInDoubt } from "./merging.ts";
import { argsOf } from "./natives.ts";
import type { Runtime } from "./runtime.ts";
import { fail } from "./signals.ts";
import { OBJECT } from "./types.ts";
import {
  Bytes,
  Class,
  Dict,
  type Doubt,
  doubted,
  type Entry,
  guessOf,
  type HashKey,
  Instance,
  Keyed,
  List,
  PySet,
  Str,
  Tuple,
  Unknown,
  unwrap,
  type Value,
} from "./values.ts";

// Dicts and sets.

/** Starts the key of all but a string, which is its own key and so keeps the hash that the engine has for it. */
const MARK = "\0";

function textKey(text: string): HashKey {
  return text.startsWith(MARK) ? `${MARK}s${text}` : text;
}

export function hashKey(py: Runtime, value: Value): HashKey {
  if (value instanceof Str) return textKey(value.text);
  const key = unwrap(known(py, value));
  if (key instanceof Str) return textKey(key.text);
  if (typeof key === "bigint") py.step(arithmeticCost(key));
  if (typeof key !== "object" || key === null) {
    return `${MARK}n${typeof key === "boolean" || Number.isInteger(key) ? BigInt(key ?? 0) : key}`;
  }
  if (key instanceof Bytes) return `${MARK}b${key.latin1}`;
  py.step(key instanceof Tuple ? 1 + key.items.length : 1);
  if (key instanceof Tuple) return `${MARK}t${JSON.stringify(key.items.map((item) => nestedKey(py, item)))}`;
  if (key instanceof PySet && key.isFrozen) {
    return `${MARK}f${JSON.stringify(
      entriesOf(py, key)
        .map((entry) => nestedKey(py, entry.key))
        .sort(),
    )}`;
  }
  if (key instanceof List || key instanceof Keyed) fail("TypeError", "unhashable type");
  if (!(key instanceof Instance) || key.type.lookup("__hash__") === OBJECT.lookup("__hash__")) return key;
  const hash = callSpecial(py, key, "__hash__");
  // What the built-in `hash` gives is unknown, but its path tells equal values.
  if (hash instanceof Unknown && hash.path?.startsWith("hash(")) return MARK + hash.path;
  return hash === undefined ? key : `${MARK}h${nestedKey(py, hash)}`;
}

export function lookUp(py: Runtime, container: Keyed, key: Value): Value | undefined {
  if (key instanceof Unknown) py.consulted = container.entries.values().map((entry) => entry.value);
  const entry = container.entries.get(hashKey(py, key));
  py.assume(entry ? entry.doubt : container.doubt);
  return entry?.value;
}

/**
 * What `container[key]` gives when the key is unknown: one of the values, and along one path of a callable a
 * particular one. Absent if no more can be said than `lookUp` does.
 */
export function anyValueOf(py: Runtime, container: Keyed, key: Value, fallback?: Value): Value | undefined {
  if (!(key instanceof Unknown) || container.doubt) return undefined;
  py.step(container.entries.size >> 2);
  const options = [...container.entries.values()].map((entry) => entry.value);
  if (fallback !== undefined) options.push(fallback);
  if (py.paths) return options[py.paths.choose(options.length)];
  if (fallback === undefined) py.risk = key.cause;
  const likely = py.settle(() => orElse(lookUp(py, container, key), () => orElse(fallback, () => missingKey(key))));
  if (!(likely instanceof Unknown)) return likely;
  // A change reaches an unknown object only through its guess, so without one the alternatives would miss it.
  const isTable = options.length > 0 && options.every(isSettings);
  if (likely.guess === undefined && !isTable) return undefined;
  const guess = guessOf(fallback ?? options[0]);
  const guessed = likely.guess === undefined ? new Unknown(likely.cause, { guess }) : likely;
  guessed.rivals = likely.rivals;
  return withAlternatives(guessed, alternativesAmong(options));
}

/** What a table of variants, one for each environment, holds. */
function isSettings(value: Value): boolean {
  if (value instanceof Instance) return value.payload === undefined && value.type.span !== undefined;
  return value instanceof Dict || (value instanceof Class && value.span !== undefined);
}

/** An unknown key is kept as it is, and makes the other keys doubtful but not their values. */
export function store(py: Runtime, container: Keyed, key: Value, value: Value, span?: Span, doubt?: Doubt): void {
  const hash = key instanceof Str ? textKey(key.text) : storageKey(py, container, key);
  const old = container.entries.get(hash);
  if (key instanceof Unknown) doubt ??= key;
  container.touch();
  if (old && doubt) container.entries.set(hash, { ...old, value: doubted(value, doubt), span });
  else container.entries.set(hash, { key: old ? old.key : key, value, span, doubt });
}

export function remove(py: Runtime, container: Keyed, key: Value): Value | undefined {
  const value = lookUp(py, container, key);
  container.touch();
  container.entries.delete(hashKey(py, key));
  return value;
}

export function entriesOf(py: Runtime, container: Keyed): Entry[] {
  const entries = [...container.entries.values()];
  py.step(entries.length >> 2);
  py.assume(container.doubt ?? entries.find((entry) => entry.doubt)?.doubt);
  const isOfInts = container instanceof PySet && entries.every(({ key }) => typeof key === "bigint");
  return isOfInts ? entries.sort((a, b) => Number(a.key) - Number(b.key)) : entries;
}

/** CPython keeps ints in their order if each has its own slot, in a table of at least 8 and a power of two. */
export function isInOrder({ entries }: PySet): boolean {
  const slots = Math.max(8, 2 ** Math.ceil(Math.log2(entries.size)));
  return entries.values().every(({ key }) => typeof key === "bigint" && key >= 0n && key < slots);
}

/**
 * `target.update(mapping)`. Doubts and spans are carried over key by key rather than assumed, so a copy of a dict with
 * one doubtful key is as well known as the original.
 */
export function absorb(py: Runtime, target: Dict, mapping: Value): void {
  const source = mapping instanceof Unknown ? (mergedAlternatives(mapping) ?? mapping) : unwrap(mapping);
  const copy = source instanceof Dict ? source : py.settle(() => copyOfMapping(py, mapping));
  const doubt = copy instanceof Unknown ? copy : copy instanceof Dict ? copy.doubt : undefined;
  const entries = copy instanceof Unknown ? copy.guess : copy;
  if (doubt) castDoubt(py, target, doubt);
  if (!(entries instanceof Dict)) return;
  py.step(entries.entries.size >> 2);
  for (const entry of entries.entries.values()) {
    const value = copy instanceof Unknown ? doubted(entry.value, copy) : entry.value;
    store(py, target, entry.key, value, entry.span, entry.doubt);
  }
}

/** After a change that could not be followed. */
export function castDoubt(py: Runtime, container: Keyed | List, doubt: Doubt): void {
  if (container instanceof Dict) py.step(container.entries.size);
  putInDoubt(container, doubt);
}

export function dictOf(entries: Iterable<readonly [string, Value]>): Dict {
  const dict = new Dict();
  for (const [name, value] of entries) dict.entries.set(textKey(name), { key: new Str(name), value });
  return dict;
}

/** One dict that covers all those that an unknown can be, with its guess as the likeliest. */
function mergedAlternatives({ alternatives, guess, cause, assumed }: Unknown): Value | undefined {
  if (!(guess instanceof Dict) || !alternatives?.values.every((each) => each instanceof Dict)) return undefined;
  return alternatives.values.reduce<Value>((merged, each) => mergeValues({ cause, assumed }, merged, each), guess);
}

function copyOfMapping(py: Runtime, mapping: Value): Dict {
  const source = known(py, mapping);
  const plain = unwrap(source);
  if (plain instanceof Dict) return plain;
  const copy = new Dict();
  const keys = call(py, getAttribute(py, source, "keys"), argsOf());
  for (const key of iterate(py, keys)) store(py, copy, key, getItem(py, source, key));
  return copy;
}

function storageKey(py: Runtime, container: Keyed, key: Value): HashKey {
  py.step();
  let hash = {} as HashKey;
  const doubt = py.settle(() => {
    hash = hashKey(py, key);
    return null;
  });
  if (!(doubt instanceof Unknown)) return hash;
  container.touch();
  container.doubt ??= doubt;
  // Keys with a hole may differ though they look alike. The first is kept where a look-up will guess it.
  const isFindable = typeof hash === "string" && hash.includes(UNKNOWN_PART) && !container.entries.has(hash);
  return doubt.assumed || isFindable ? hash : doubt;
}

const identities = new WeakMap<object, number>();
let lastIdentity = 0;

/** `id(value)`. */
export function identityOf(value: object): number {
  if (!identities.has(value)) identities.set(value, ++lastIdentity);
  return identities.get(value) ?? 0;
}

function nestedKey(py: Runtime, value: Value): string {
  const key = hashKey(py, knownOrHole(py, value));
  if (typeof key !== "string") return `${MARK}o${identityOf(key)}`;
  py.allocate(key.length, "characters");
  return key;
}
