import type { Span } from "../../text/span.ts";
import { callSpecial } from "./calls.ts";
import { asInt, known } from "./conversions.ts";
import { characters, collect } from "./iteration.ts";
import { anyValueOf, castDoubt, lookUp, remove, store } from "./mappings.ts";
import type { Runtime } from "./runtime.ts";
import { fail, Raised } from "./signals.ts";
import { EXCEPTIONS, typeOf } from "./types.ts";
import {
  Bytes,
  Class,
  Dict,
  Instance,
  type Known,
  List,
  Slice,
  Str,
  Tuple,
  Unknown,
  unwrap,
  type Value,
} from "./values.ts";

// `container[index]`.

export function getItem(py: Runtime, container: Value, index: Value): Value {
  if (container instanceof Unknown && container.guess === undefined) {
    if (py.paths) py.risk = container.cause;
    // `Generic[T]` and its like are still the same class.
    const item = new Unknown(container.cause, container);
    return py.paths && index instanceof Str ? py.paths.itemOf(container, index.text, item) : item;
  }
  const whole = known(py, container);
  const own = callSpecial(py, whole, "__getitem__", index);
  if (own !== undefined) return own;
  return whole instanceof Class ? whole : getBuiltInItem(py, whole, index);
}

/** As the built-in type does it, whatever a subclass says. */
export function getBuiltInItem(py: Runtime, whole: Known, index: Value): Value {
  const plain = unwrap(whole);
  if (plain instanceof Dict) {
    const hasDefault = whole instanceof Instance && whole.type.lookup("__missing__") !== undefined;
    const found = (hasDefault ? undefined : anyValueOf(py, plain, index)) ?? lookUp(py, plain, index);
    if (found !== undefined) return found;
    const supplied = callSpecial(py, whole, "__missing__", index);
    return supplied === undefined ? missingKey(index) : supplied;
  }
  if (plain instanceof List) py.assume(plain.doubt);
  if (plain instanceof List || plain instanceof Tuple) {
    const { items } = plain;
    if (index instanceof Unknown) py.consulted = items;
    if (py.paths && index instanceof Unknown) return items[py.paths.choose(items.length)] ?? index;
    if (!(index instanceof Slice)) return items[position(py, index, items.length)] ?? null;
    const part = sliced(py, items, index);
    return plain instanceof List ? new List(part) : new Tuple(part);
  }
  if (plain instanceof Str) {
    const letters = characters(plain.text);
    if (typeof letters !== "string") py.step(letters.length >> 2);
    if (index instanceof Slice) return new Str(sliced(py, letters, index).join(""));
    return new Str(letters[position(py, index, letters.length)] ?? "");
  }
  if (plain instanceof Bytes) {
    if (index instanceof Slice) return new Bytes(sliced(py, plain.latin1, index).join(""));
    return BigInt(plain.latin1.charCodeAt(position(py, index, plain.latin1.length)));
  }
  return unsupported(py, whole, "is not subscriptable");
}

export function setItem(py: Runtime, container: Known, index: Value, value: Value, span?: Span): void {
  if (callSpecial(py, container, "__setitem__", index, value) !== undefined) return;
  setBuiltInItem(py, container, index, value, span);
}

export function setBuiltInItem(py: Runtime, container: Known, index: Value, value: Value, span?: Span): void {
  const plain = unwrap(container);
  if (plain instanceof Dict) return store(py, plain, index, value, span);
  if (!(plain instanceof List)) return unsupported(py, container, "does not support item assignment");
  changing(py, plain, () => {
    if (!(index instanceof Slice)) {
      plain.items[position(py, index, plain.items.length)] = value;
      return;
    }
    const added = collect(py, value);
    py.allocate(plain.items.length + added.length, "items");
    const { start, stop, step } = sliceBounds(py, index, plain.items.length);
    if (step === 1)
      plain.items = [...plain.items.slice(0, start), ...added, ...plain.items.slice(Math.max(start, stop))];
    else for (const [offset, item] of added.entries()) plain.items[start + offset * step] = item;
  });
}

export function deleteItem(py: Runtime, container: Known, index: Value): void {
  if (callSpecial(py, container, "__delitem__", index) !== undefined) return;
  const plain = unwrap(container);
  if (plain instanceof Dict) {
    return changing(py, plain, () => remove(py, plain, index) === undefined && missingKey(index));
  }
  if (!(plain instanceof List)) return unsupported(py, container, "does not support item deletion");
  changing(py, plain, () => {
    py.step(plain.items.length >> 2);
    const all = [...plain.items.keys()];
    const gone = new Set(index instanceof Slice ? sliced(py, all, index) : [position(py, index, all.length)]);
    plain.items = plain.items.filter((_, at) => !gone.has(at));
  });
}

/** `slice.indices(length)`. */
export function sliceBounds(py: Runtime, slice: Slice, length: number): { start: number; stop: number; step: number } {
  const step = slice.step === null ? 1 : asInt(py, slice.step);
  if (step === 0) fail("ValueError", "slice step cannot be zero");
  const [least, most] = step > 0 ? [0, length] : [-1, length - 1];
  const bound = (given: Value, fallback: number): number => {
    if (given === null) return fallback;
    const at = asInt(py, given);
    return at < 0 ? Math.max(at + length, least) : Math.min(at, most);
  };
  return {
    start: bound(slice.lower, step > 0 ? least : most),
    stop: bound(slice.upper, step > 0 ? most : least),
    step,
  };
}

export function missingKey(key: Value): never {
  const error = new Instance(EXCEPTIONS.KeyError, undefined);
  error.attributes.set("args", new Tuple([key]));
  throw new Raised(error);
}

/** Makes a change. If it had to assume something, the container is doubtful from now on. */
export function changing(py: Runtime, container: List | Dict, change: () => unknown): void {
  container.touch();
  const outcome = py.settle(() => {
    change();
    return null;
  });
  if (outcome instanceof Unknown) castDoubt(py, container, outcome);
}

function sliced<T>(py: Runtime, items: ArrayLike<T>, slice: Slice): T[] {
  const { start, stop, step } = sliceBounds(py, slice, items.length);
  const length = Math.max(0, Math.ceil((stop - start) / step));
  py.step(length >> 2);
  return Array.from({ length }, (_, index) => items[start + index * step] as T);
}

function position(py: Runtime, index: Value, length: number): number {
  const at = asInt(py, index);
  if (at < -length || at >= length) fail("IndexError", "index out of range");
  return at < 0 ? at + length : at;
}

function unsupported(py: Runtime, value: Known, problem: string): never {
  const type = typeOf(value);
  if (value instanceof Instance && (!type.span || type.unknownBase)) py.giveUp(`an item of a \`${type.name}\``);
  return fail("TypeError", `'${type.name}' object ${problem}`);
}
