import { invoke, positional } from "../builtins/helpers.ts";
import { getAttribute, setOwnAttribute } from "../core/attributes.ts";
import { call } from "../core/calls.ts";
import { Surround } from "../core/contexts.ts";
import { asList, known, payloadOf } from "../core/conversions.ts";
import { fn, nativeClass, variadic } from "../core/natives.ts";
import type { Runtime } from "../core/runtime.ts";
import { Raised } from "../core/signals.ts";
import { Class, guessOf, Instance, List, Native, Stream, type Value } from "../core/values.ts";

const MANAGER = nativeClass("ContextManager");

const EXIT_STACK = nativeClass("ExitStack", {
  __init__: fn(["self"], (py, self) => {
    setOwnAttribute(py, known(py, self), "_entered", new List());
    return null;
  }),
  __enter__: fn(["self"], (_, self) => self),
  __exit__: variadic((py, args) => unwind(py, positional(args, 0))),
  close: fn(["self"], unwind),
  enter_context: fn(["self", "cm"], (py, self, manager) => {
    if (payloadOf(guessOf(manager), Surround))
      py.host.lost(py.cause("outside", "a generator entered through an `ExitStack`"));
    invoke(py, getAttribute(py, getAttribute(py, self, "_entered"), "append"), manager);
    return invoke(py, getAttribute(py, manager, "__enter__"));
  }),
});

export function contextlibModule(): Record<string, Value> {
  return {
    ExitStack: EXIT_STACK,
    nullcontext: fn(["enter_result?"], (_, value = null) => passing(value)),
    closing: fn(["thing"], (_, value) => passing(value)),
    suppress: variadic(
      (py, { positional: types }) => new Instance(MANAGER, new Surround((enter) => suppress(py, types, enter))),
    ),
    contextmanager: fn(["func"], (_, generator) => {
      const helper = new Native((py, args) => {
        const stream = known(py, call(py, generator, args));
        return new Instance(
          MANAGER,
          new Surround(
            (stream instanceof Stream && stream.drive) || py.giveUp("a context manager that is no generator"),
          ),
        );
      });
      helper.isMethod = true;
      return helper;
    }),
  };
}

/** Has `__enter__`, so it also serves an `ExitStack`. */
function passing(value: Value): Instance {
  const manager = new Instance(MANAGER, undefined);
  manager.attributes.set("__enter__", new Native(() => value));
  manager.attributes.set("__exit__", new Native(() => null));
  return manager;
}

function suppress(py: Runtime, types: readonly Value[], enter: (value: Value) => void): void {
  py.catching++;
  try {
    enter(null);
  } catch (thrown) {
    const error = thrown instanceof Raised ? thrown.error : undefined;
    if (
      !error ||
      (error instanceof Instance && types.every((type) => type instanceof Class && !error.type.extends(type)))
    )
      throw thrown;
  } finally {
    py.catching--;
  }
}

function unwind(py: Runtime, self: Value): null {
  const entered = asList(py, getAttribute(py, self, "_entered"));
  entered.touch();
  for (const manager of entered.items.splice(0).reverse()) {
    py.settle(() => invoke(py, getAttribute(py, manager, "__exit__"), null, null, null));
  }
  return null;
}
