import { call } from "../core/calls.ts";
import { asClass, known, truth } from "../core/conversions.ts";
import { collect } from "../core/iteration.ts";
import { argsOf } from "../core/natives.ts";
import { inPlace } from "../core/operators.ts";
import type { Runtime } from "../core/runtime.ts";
import { fail, isRaised } from "../core/signals.ts";
import type { ExceptionName } from "../core/types.ts";
import { type Args, type Class, Instance, type Known, List, Native, Str, Unknown, type Value } from "../core/values.ts";

/** What `cls(…)` gives for a built-in type: the plain value, or for a subclass an instance around it. */
export function instanceOf(py: Runtime, cls: Value, base: Class | undefined, plain: Known): Value {
  return cls === base ? plain : new Instance(asClass(py, cls), plain);
}

/** The `__new__` of a container that its `__init__` fills. */
export function emptyOf(base: Class | undefined, create: () => Known): Native {
  return new Native((py, args) => instanceOf(py, positional(args, 0), base, create()));
}

/** `list(iterable)`. It is a list whatever is unknown: only its items are then in doubt. */
export function listOf(py: Runtime, iterable: Value): List {
  const list = new List();
  inPlace(py, "+", list, iterable);
  return list;
}

export function textList(py: Runtime, texts: readonly string[]): List {
  py.allocate(texts.length, "items");
  return new List(texts.map((text) => new Str(text)));
}

export function invoke(py: Runtime, callee: Value, ...values: Value[]): Value {
  return call(py, callee, argsOf(...values));
}

/** `key(value)`, or the value where the key is absent or `None`. */
export function keyed(py: Runtime, key: Value | undefined, value: Value): Value {
  return key === undefined || key === null ? value : invoke(py, key, value);
}

export function flag(py: Runtime, value: Value | undefined, fallback = false): boolean {
  return value === undefined ? fallback : truth(py, value);
}

/** An optional argument, with `None` taken for its absence. */
export function given(py: Runtime, value: Value | undefined): Exclude<Known, null> | undefined {
  return value === undefined ? undefined : (known(py, value) ?? undefined);
}

/** `??` would also replace `None`. */
export function orElse(value: Value | undefined, fallback: () => Value): Value {
  return value === undefined ? fallback() : value;
}

export function positional(args: Args, index: number): Value {
  return orElse(args.positional[index], () => fail("TypeError", "an argument is missing"));
}

export function pairOf(py: Runtime, value: Value): [Value, Value] {
  if (value instanceof Unknown && value.guess === undefined) return [value, value];
  const [first, second, extra] = collect(py, value);
  if (first === undefined || second === undefined || extra !== undefined) fail("ValueError", "expected a pair");
  return [first, second];
}

/** Gives `undefined` if the operation raises this exception. */
export function attempt<T>(py: Runtime, exception: ExceptionName, operation: () => T): T | undefined {
  py.catching++;
  try {
    return operation();
  } catch (thrown) {
    if (isRaised(thrown, exception)) return undefined;
    throw thrown;
  } finally {
    py.catching--;
  }
}

/** Functions that exist, but whose result is unknown. */
export function unmodelled(names: string): Record<string, Native> {
  return Object.fromEntries(names.split(" ").map((name) => [name, new Native((py) => py.giveUp(`\`${name}()\``))]));
}
