import type { With } from "../syntax.ts";
import { walk } from "../walk.ts";
import { assign } from "./assignment.ts";
import { getAttribute } from "./attributes.ts";
import { call } from "./calls.ts";
import { payloadOf } from "./conversions.ts";
import { evaluate } from "./expressions.ts";
import type { Flow } from "./flow.ts";
import { argsOf } from "./natives.ts";
import { ask } from "./forks.ts";
import type { Runtime } from "./runtime.ts";
import type { Scope } from "./scope.ts";
import { Raised } from "./signals.ts";
import { executeBlock } from "./statements.ts";
import { guessOf, Instance, PyFunction, Unknown, type Value } from "./values.ts";

/**
 * The payload of a context manager that calls the body of its `with` itself. A `contextmanager` generator cannot be
 * suspended here, so the body runs inside its `yield`.
 */
export class Surround {
  readonly run: (enter: (value: Value) => void) => void;

  constructor(run: (enter: (value: Value) => void) => void) {
    this.run = run;
  }
}

export function executeWith(py: Runtime, node: With, scope: Scope, index = 0): Flow {
  const item = node.items[index];
  if (!item) return executeBlock(py, node.body, scope);
  const manager = evaluate(py, item.manager, scope);
  const enter = (value: Value): Flow => {
    if (item.target) assign(py, item.target, value, scope);
    return executeWith(py, node, scope, index + 1);
  };
  if (manager instanceof Unknown) py.host.entering(manager);
  if (manager instanceof Unknown && !(manager.guess instanceof Instance)) return enter(manager);
  const surround = payloadOf(guessOf(manager), Surround);
  if (surround) {
    let flow: Flow;
    surround.run((value) => (flow = enter(value)));
    return flow;
  }
  const send = (method: string, ...values: Value[]): Value => {
    py.site = item.manager;
    return py.settle(() => call(py, getAttribute(py, manager, method), argsOf(...values)));
  };
  const entered = send("__enter__");
  const awaits = Number(maySwallow(manager));
  let flow: Flow;
  py.catching += awaits;
  try {
    flow = enter(entered);
  } catch (thrown) {
    if (!(thrown instanceof Raised)) throw thrown;
    const { error } = thrown;
    if (ask(py, send("__exit__", error instanceof Instance ? error.type : error, error, null)) === true)
      return undefined;
    throw thrown;
  } finally {
    py.catching -= awaits;
  }
  send("__exit__", null, null, null);
  return flow;
}

/** Whether its `__exit__` can return something true, which makes it a handler. */
function maySwallow(manager: Value): boolean {
  const exit = manager instanceof Instance ? manager.type.lookup("__exit__") : undefined;
  let returns = false;
  walk(exit instanceof PyFunction ? [exit.node] : [], (node) => {
    returns ||=
      node.kind === "return" &&
      node.value !== undefined &&
      (node.value.kind !== "constant" || Boolean(node.value.value));
  });
  return returns;
}
