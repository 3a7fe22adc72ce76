import { bind } from "./attributes.ts";
import { instantiate } from "./classes.ts";
import { known } from "./conversions.ts";
import { supposing } from "./forks.ts";
import { callFunction } from "./functions.ts";
import { castDoubt } from "./mappings.ts";
import { argsOf, withFirst } from "./natives.ts";
import type { Runtime } from "./runtime.ts";
import { fail } from "./signals.ts";
import { OBJECT, TYPE, typeOf } from "./types.ts";
import {
  type Args,
  Class,
  type Doubt,
  Instance,
  Keyed,
  type Known,
  List,
  Method,
  Native,
  PyFunction,
  Unknown,
  unwrap,
  type Value,
} from "./values.ts";

/** Native methods that change their container. When one has to assume something, the container becomes doubtful. */
const MUTATORS = new Set([
  "append",
  "appendleft",
  "extend",
  "extendleft",
  "insert",
  "remove",
  "pop",
  "popleft",
  "sort",
  "reverse",
  "add",
  "discard",
  "update",
  "setdefault",
  "popitem",
  "difference_update",
  "intersection_update",
  "symmetric_difference_update",
]);

/** The result can be an `Unknown`, but nothing is assumed on the caller's behalf. */
export function call(py: Runtime, callee: Value, args: Args): Value {
  py.step();
  if (callee instanceof Method) return call(py, callee.callable, withFirst(callee.self, args));
  if (callee instanceof Unknown) return callUnknown(py, callee, args);
  // A native such as `map` that goes on a guess may call back more or less often than it does here.
  if (py.assumption) return callSupposing(py, py.assumption, callee, args);
  if (callee instanceof PyFunction) return py.aroundCall ? py.aroundCall(callee, args) : callFunction(py, callee, args);
  if (callee instanceof Native) return callNative(py, callee, args);
  if (callee instanceof Class && !overridesCall(callee)) return instantiate(py, callee, args);
  const type = typeOf(callee);
  const method = type.lookup("__call__");
  if (method !== undefined) return call(py, method, withFirst(callee, args));
  if (type.unknownBase) return callUnknown(py, type.unknownBase, args);
  return fail("TypeError", `'${type.name}' object is not callable`);
}

/** Calls a method that an operator stands for, or gives `undefined` if the value's class defines none of its own. */
export function callSpecial(py: Runtime, self: Known, name: string, ...values: Value[]): Value | undefined {
  const type = self instanceof Instance ? self.type : self instanceof Class ? self.metaclass : undefined;
  const method = type?.lookup(name);
  if (!type || method === undefined || method === null || method === OBJECT.attributes.get(name)) return undefined;
  return call(py, bind(py, method, self, type), argsOf(...values));
}

export function isCallable(value: Known): boolean {
  if (value instanceof Instance) return value.type.lookup("__call__") !== undefined;
  return value instanceof PyFunction || value instanceof Native || value instanceof Method || value instanceof Class;
}

function callSupposing(py: Runtime, doubt: Doubt, callee: Known, args: Args): Value {
  return supposing(py, doubt, () => call(py, callee, args));
}

function overridesCall({ metaclass }: Class): boolean {
  return metaclass !== undefined && metaclass.lookup("__call__") !== TYPE.lookup("__call__");
}

function callNative(py: Runtime, native: Native, args: Args): Value {
  return native.isMethod && MUTATORS.has(native.name)
    ? callMutator(py, native, args)
    : py.settle(native.run, args, null);
}

function callMutator(py: Runtime, native: Native, args: Args): Value {
  let isSure = false;
  const result = py.settle(() => {
    const value = native.run(py, args);
    isSure = !py.assumption;
    return value;
  });
  const container = unwrap(args.positional[0] ?? null);
  if (!isSure && result instanceof Unknown && (container instanceof List || container instanceof Keyed)) {
    castDoubt(py, container, result);
  }
  return result;
}

function callGuess(py: Runtime, callee: Unknown, args: Args): Value {
  return call(py, known(py, callee), args);
}

function callUnknown(py: Runtime, callee: Unknown, args: Args): Value {
  const { guess, cause, path } = callee;
  if (guess !== undefined && isCallable(guess)) return py.settle(callGuess, callee, args);
  const answer = py.host.unknownCall(callee, args);
  return answer === undefined ? new Unknown(cause, { path: path && `${path}()` }) : answer;
}
