import type { Handler, Raise, Try } from "../syntax.ts";
import { call } from "./calls.ts";
import { evaluate } from "./expressions.ts";
import { type Flow, mergeFlows } from "./flow.ts";
import { attempt, commit, join, type Outcome } from "./forks.ts";
import { mergeStates } from "./merging.ts";
import { argsOf } from "./natives.ts";
import type { Runtime } from "./runtime.ts";
import type { Scope } from "./scope.ts";
import { Raised } from "./signals.ts";
import { executeBlock, thenOn } from "./statements.ts";
import { EXCEPTIONS } from "./types.ts";
import { type Cause, Class, guessOf, Instance, Tuple, Unknown, type Value } from "./values.ts";

export function executeRaise(py: Runtime, node: Raise, scope: Scope): never {
  const given = node.error ? evaluate(py, node.error, scope) : scope.handling;
  py.site = node;
  const error = guessOf(given instanceof Class ? py.settle(() => call(py, given, argsOf())) : given) ?? given;
  const isUsable = error instanceof Instance || error instanceof Unknown;
  throw new Raised(isUsable ? error : new Instance(EXCEPTIONS.RuntimeError, undefined), node);
}

export function executeTry(py: Runtime, node: Try, scope: Scope): Flow {
  let flow: Flow;
  try {
    flow = node.handlers.length > 0 ? withHandlers(py, node, scope) : executeBlock(py, node.body, scope);
  } catch (thrown) {
    const final = thrown instanceof Raised ? executeBlock(py, node.final, scope) : undefined;
    if (final && !final.goesOn) return final;
    throw thrown;
  }
  return executeBlock(py, node.final, scope) ?? flow;
}

function withHandlers(py: Runtime, node: Try, scope: Scope): Flow {
  const outerRisk = py.risk;
  py.risk = undefined;
  py.catching++;
  let body: Outcome<Flow>;
  try {
    body = attempt(py, undefined, () => executeBlock(py, node.body, scope));
  } finally {
    py.catching--;
  }
  // The body may have set it, which the compiler cannot see.
  const risk = py.risk as Cause | undefined;
  py.risk = outerRisk;
  const usualWay = (): Flow => {
    if ("result" in body) return thenOn(py, commit(body), () => executeBlock(py, node.otherwise, scope));
    const handler = node.handlers.find(({ type }) => !type || catches(evaluate(py, type, scope), body.raised.error));
    if (!handler) return commit(body);
    commit({ changes: body.changes, result: undefined });
    return handle(py, handler, body.raised.error, scope);
  };
  if (!risk) return usualWay();
  // Something that we cannot follow may have raised, so any handler may run, from about the state before the body.
  const error = new Unknown(risk);
  if (py.paths) {
    const handler = node.handlers[py.paths.choose(node.handlers.length + 1) - 1];
    if (!handler) return usualWay();
    mergeStates({ cause: risk, assumed: false }, body.changes, new Map());
    return handle(py, handler, error, scope);
  }
  const fork = { cause: risk, assumed: true };
  const either = node.handlers.reduce(
    (earlier: () => Flow, handler) => () => {
      const first = attempt(py, undefined, earlier);
      const second = attempt(py, { fork, arm: 1, isRuledOut: true }, () => handle(py, handler, error, scope));
      return join(py, fork, first, second, mergeFlows);
    },
    usualWay,
  );
  return either();
}

function handle(py: Runtime, handler: Handler, error: Instance | Unknown, scope: Scope): Flow {
  const outer = scope.handling;
  scope.handling = error;
  if (handler.name !== undefined) scope.set(handler.name, error);
  try {
    return executeBlock(py, handler.body, scope);
  } finally {
    scope.handling = outer;
  }
}

function catches(type: Value, error: Instance | Unknown): boolean {
  if (type instanceof Tuple) return type.items.some((item) => catches(item, error));
  const isForeign = error instanceof Unknown || error.type.unknownBase !== undefined;
  if (!(type instanceof Class)) return isForeign;
  return (isForeign && EXCEPTIONS.Exception.extends(type)) || (error instanceof Instance && error.type.extends(type));
}
