import { alternativesAmong } from "./alternatives.ts";
import { type Mutable, type States, watched } from "./journal.ts";
import { rivalsAmong } from "./rivals.ts";
import {
  Attributes,
  Dict,
  type Doubt,
  doubted,
  guessOf,
  type HashKey,
  Instance,
  Keyed,
  type KeyedState,
  List,
  type ListState,
  Str,
  Stream,
  Table,
  Tuple,
  Unknown,
  type Value,
} from "./values.ts";

// One state from those of two arms. The first arm is the likelier, and gives the guess.

/** How deep two different containers are merged item by item. */
const MERGE_DEPTH = 3;

export function mergeValues(doubt: Doubt, first: Value, second: Value, depth: number = MERGE_DEPTH): Value {
  if (first === second || (first instanceof Str && second instanceof Str && first.text === second.text)) return first;
  if (
    first instanceof Instance &&
    second instanceof Instance &&
    first.standsFor &&
    first.standsFor === second.standsFor
  )
    return first;
  if (depth > 0 && first instanceof List && second instanceof List && areAlike(doubt, first, second, depth))
    return standingFor(new List([...first.items], first.span), [first, second], doubt);
  if (depth > 0 && first instanceof Dict && second instanceof Dict) {
    const merged = new Dict();
    merged.restore(mergeKeyed(doubt, first, second, depth - 1));
    return standingFor(merged, [first, second], doubt);
  }
  if (depth > 0 && first instanceof Tuple && second instanceof Tuple && first.items.length === second.items.length) {
    return new Tuple(mergeItems(doubt, first.items, second.items, depth - 1));
  }
  const merged = eitherOf(doubt, first, second);
  if (merged === first) return merged;
  merged.rivals = rivalsAmong([first, second]);
  merged.alternatives = alternativesAmong([first, second]);
  return merged;
}

/** A change to the merged container is really made to one of the originals, so it puts them in doubt. */
function standingFor<T extends List | Dict>(merged: T, originals: readonly T[], { cause }: Doubt): T {
  return watched(merged, () => {
    for (const original of originals) if (!original.doubt) putInDoubt(original, { cause, assumed: true });
  });
}

/** Any key or item may have come, and any value changed. */
export function putInDoubt(container: Keyed | List, doubt: Doubt): void {
  container.touch();
  container.doubt ??= doubt;
  if (!(container instanceof Dict)) return;
  for (const [hash, entry] of container.entries) {
    container.entries.set(hash, { ...entry, value: doubted(entry.value, { cause: doubt.cause, assumed: true }) });
  }
}

/** Two lists of the same objects, made in different arms. */
function areAlike(doubt: Doubt, first: List, second: List, depth: number): boolean {
  if (first.doubt || second.doubt || first.items.length !== second.items.length || first.items.length === 0)
    return false;
  return mergeItems(doubt, first.items, second.items, depth - 1).every(
    (item, index) => item === first.items[index] || item instanceof List,
  );
}

function eitherOf(doubt: Doubt, first: Value, second: Value): Unknown {
  if (!(first instanceof Unknown)) {
    // Of `None` and something, the something says more about the graph.
    const guess = first === null && !doubt.assumed ? guessOf(second) : first;
    return new Unknown(doubt.cause, { guess, assumed: doubt.assumed });
  }
  if (first.path !== undefined) return first;
  if (first.guess === undefined) return new Unknown(first.cause, { guess: guessOf(second) ?? undefined });
  return new Unknown(first.cause, { guess: first.guess, assumed: doubt.assumed && first.assumed });
}

/** Gives each object that either arm changed a state that covers both. */
export function mergeStates(doubt: Doubt, first: States, second: States): void {
  for (const object of new Set([...first.keys(), ...second.keys()])) {
    const [a, b] = [first, second].map((states) => (states.has(object) ? states.get(object) : object.save()));
    object.touch();
    object.restore(mergeState(doubt, object, a, b));
  }
}

export function applyStates(states: States): void {
  for (const [object, state] of states) {
    object.touch();
    object.restore(state);
  }
}

function mergeState(doubt: Doubt, object: Mutable, first: unknown, second: unknown): unknown {
  if (object instanceof Attributes)
    return mergeAttributes(doubt, first as Map<string, Value>, second as Map<string, Value>);
  if (object instanceof Table) return mergeTables(doubt, first as Map<string, Value>, second as Map<string, Value>);
  if (object instanceof List) return mergeLists(doubt, first as ListState, second as ListState);
  if (object instanceof Keyed) return mergeKeyed(doubt, first as KeyedState, second as KeyedState, MERGE_DEPTH);
  if (object instanceof Stream && first !== second) object.doubted = { doubt, index: 0 };
  return first;
}

function mergeTables(doubt: Doubt, first: Map<string, Value>, second: Map<string, Value>): Map<string, Value> {
  for (const [name, other] of second) {
    const value = first.get(name);
    // A name that only one arm binds keeps that value: to use it after the other arm would be an error.
    if (value !== other) first.set(name, value === undefined ? other : mergeValues(doubt, value, other));
  }
  return first;
}

function mergeAttributes(doubt: Doubt, first: Map<string, Value>, second: Map<string, Value>): Map<string, Value> {
  for (const [name, value] of first) if (!second.has(name)) first.set(name, doubted(value, doubt));
  for (const [name, value] of second) if (!first.has(name)) second.set(name, ofOtherArm(doubt, value));
  return mergeTables(doubt, first, second);
}

/** What only the second arm has. If the defaults take the first, it is not even a guess. */
function ofOtherArm({ cause, assumed }: Doubt, value: Value): Unknown {
  const unknown = new Unknown(cause, { guess: assumed ? undefined : guessOf(value) });
  unknown.rivals = rivalsAmong([value]);
  return unknown;
}

function mergeLists(doubt: Doubt, first: ListState, second: ListState): ListState {
  if (first.items.length === second.items.length) {
    const items = mergeItems(doubt, first.items, second.items, MERGE_DEPTH);
    return { items, doubt: first.doubt ?? (second.doubt && doubt) };
  }
  const items = doubt.assumed ? first.items : [...first.items];
  if (!doubt.assumed) {
    const present = new Set(items);
    for (const item of second.items) if (!present.has(item)) items.push(item);
  }
  const { cause, assumed } = first.doubt?.assumed === false ? first.doubt : doubt;
  const rivals = rivalsAmong([
    ...(first.doubt?.rivals ?? []),
    ...second.items.filter((item, index) => item !== items[index]),
  ]);
  return { items, doubt: { cause, assumed, rivals } };
}

function mergeItems(doubt: Doubt, first: readonly Value[], second: readonly Value[], depth: number): Value[] {
  return first.map((item, index) => mergeValues(doubt, item, second[index] ?? null, depth));
}

function mergeKeyed(doubt: Doubt, first: KeyedState, second: KeyedState, depth: number): KeyedState {
  const entries: KeyedState["entries"] = new Map();
  for (const hash of new Set<HashKey>([...first.entries.keys(), ...second.entries.keys()])) {
    const [a, b] = [first.entries.get(hash), second.entries.get(hash)];
    if (a && b) {
      const value = mergeValues(doubt, a.value, b.value, depth);
      entries.set(hash, a === b ? a : { ...a, value, doubt: a.doubt ?? b.doubt });
    } else if (a) entries.set(hash, { ...a, doubt: a.doubt ?? doubt });
    else if (b)
      entries.set(hash, { ...b, value: ofOtherArm(doubt, b.value), doubt: { cause: doubt.cause, assumed: false } });
  }
  return { entries, doubt: first.doubt ?? second.doubt };
}
