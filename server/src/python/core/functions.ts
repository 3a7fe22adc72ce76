import type { Span } from "../../text/span.ts";
import type { FunctionDefinition, Lambda, Parameter, Statement } from "../syntax.ts";
import { evaluate } from "./expressions.ts";
import { branch } from "./forks.ts";
import { iterate } from "./iteration.ts";
import { MAX_CALL_DEPTH, MAX_YIELDS } from "./limits.ts";
import { store } from "./mappings.ts";
import { mergeValues } from "./merging.ts";
import type { Runtime } from "./runtime.ts";
import type { Scope } from "./scope.ts";
import { fail, Raised } from "./signals.ts";
import { executeBlock } from "./statements.ts";
import { type Args, Dict, doubted, List, PyFunction, Str, Stream, Tuple, Unknown, type Value } from "./values.ts";

export function defineFunction(py: Runtime, node: FunctionDefinition | Lambda, scope: Scope): PyFunction {
  const defaults = new Map<string, Value>();
  for (const parameter of node.parameters) {
    if (parameter.default) defaults.set(parameter.name, evaluate(py, parameter.default, scope));
  }
  return new PyFunction(node, scope, defaults);
}

export function callFunction(py: Runtime, callee: PyFunction, args: Args): Value {
  const { node } = callee;
  const endless = recursionOnUnknown(py, args);
  if (endless) return new Unknown(endless.cause);
  const scope = callee.closure.child("function");
  try {
    bindArguments(py, callee, args, scope);
  } catch (thrown) {
    if (thrown instanceof Raised && py.catching === 0) py.host.lost(py.causeOf(thrown));
    throw thrown;
  }
  if (node.kind === "lambda") {
    const value = withinCall(py, () => evaluate(py, node.body, scope));
    py.lastReturn = node.body;
    return value;
  }
  if (node.isAsync) return new Unknown(py.cause("outside", "a coroutine"));
  const { statements, isGenerator } = node.body();
  const run = (): Value => withinCall(py, () => runBody(py, statements, scope, node.name));
  if (!isGenerator) return run();
  return generator(py, (onYield) => {
    scope.onYield = onYield;
    run();
  });
}

/** Recursion over unknown data has no end that we can find. As with a loop, once around shows what it may do. */
function recursionOnUnknown({ conditions, callers, site }: Runtime, args: Args): Unknown | undefined {
  if (conditions.length === 0 || callers.filter((caller) => caller === site).length < 2) return undefined;
  return [...args.positional, ...args.keywords.values()].find((value) => value instanceof Unknown);
}

/** A generator that, when first asked for an item, runs to its end. */
export function generator(py: Runtime, drive: (onYield: (value: Value) => void) => void): Stream {
  const stream = new Stream(produce());
  stream.drive = drive;
  return stream;

  function* produce(): Generator<Value, void> {
    const items = new List();
    const full = Symbol("full");
    let raised: Raised | undefined;
    const { assumption, wasOverrun } = py;
    py.assumption = undefined;
    py.wasOverrun = () => stream.given.length < items.items.length || wasOverrun?.() === true;
    try {
      drive((value) => {
        items.touch();
        if (items.items.push(value) >= MAX_YIELDS) throw full;
      });
    } catch (thrown) {
      if (thrown instanceof Raised) raised = thrown;
      else if (thrown !== full) throw thrown;
    } finally {
      Object.assign(py, { assumption, wasOverrun });
    }
    yield* iterate(py, items);
    if (raised) throw raised;
    if (items.items.length < MAX_YIELDS) return;
    const limit = `the limit of ${MAX_YIELDS.toLocaleString("en")} items from one generator`;
    yield* iterate(py, new Unknown(py.cause("limit", limit)));
  }
}

/** Runs code one level deeper in the stack of calls. */
export function withinCall(py: Runtime, run: () => Value): Value {
  const { site, callers } = py;
  if (callers.length >= MAX_CALL_DEPTH) {
    const cause = py.cause("limit", `the limit of ${MAX_CALL_DEPTH} nested calls`);
    py.host.lost(cause);
    return new Unknown(cause);
  }
  callers.push(site);
  try {
    return run();
  } catch (thrown) {
    // No handler is left to take it, so the caller will go on as if the call had finished.
    if (thrown instanceof Raised && !thrown.statement && py.catching === 0) py.host.lost(py.causeOf(thrown));
    throw thrown;
  } finally {
    callers.pop();
    py.site = site;
  }
}

function runBody(py: Runtime, statements: readonly Statement[], scope: Scope, name: Span): Value {
  const flow = executeBlock(py, statements, scope);
  const ending = (value: Value, span: Span): Value => {
    py.lastReturn = span;
    return value;
  };
  if (!flow?.returns) return ending(null, name);
  const { value, span } = flow.returns;
  if (!flow.goesOn) return ending(value, span);
  return branch(
    py,
    flow.goesOn,
    () => ending(null, name),
    () => ending(value, span),
    mergeValues,
  );
}

function bindArguments(py: Runtime, callee: PyFunction, args: Args, scope: Scope): void {
  const { parameters } = callee.node;
  const bound = scope.variables.values;
  let used = 0;
  let extraKeywords: Dict | undefined;
  for (const { kind, name } of parameters) {
    if (kind === "*") {
      const rest = new Tuple(args.positional.slice(used));
      bound.set(name, args.morePositional ? doubted(rest, args.morePositional) : rest);
      used = args.positional.length;
    } else if (kind === "**") {
      extraKeywords = new Dict();
      extraKeywords.doubt = args.moreKeywords;
      bound.set(name, extraKeywords);
    } else if (kind !== "keyword-only" && used < args.positional.length) {
      bound.set(name, args.positional[used++] ?? null);
    }
  }
  if (used < args.positional.length && !args.morePositional) mismatch(callee, "got too many arguments");
  for (const [name, value] of args.keywords) {
    if (hasKeyword(parameters, name)) {
      if (bound.has(name) && !args.morePositional) mismatch(callee, `got '${name}' twice`);
      bound.set(name, value);
    } else if (extraKeywords) {
      store(py, extraKeywords, new Str(name), value, args.spans?.get(name), args.uncertainKeywords?.get(name));
    } else if (!args.uncertainKeywords?.has(name)) mismatch(callee, `got the unexpected argument '${name}'`);
  }
  const more = args.morePositional ?? args.moreKeywords;
  for (const { name } of parameters) {
    if (bound.has(name)) continue;
    const fallback = callee.defaults.get(name);
    if (fallback !== undefined)
      bound.set(name, more ? doubted(fallback, { cause: more.cause, assumed: true }) : fallback);
    else bound.set(name, more ? new Unknown(more.cause) : mismatch(callee, `needs the argument '${name}'`));
  }
  scope.firstArgument = args.positional[0];
}

function hasKeyword(parameters: readonly Parameter[], name: string): boolean {
  for (const parameter of parameters) if (parameter.name === name) return takesKeyword(parameter);
  return false;
}

export function takesKeyword({ kind }: Parameter): boolean {
  return kind === "ordinary" || kind === "keyword-only";
}

function mismatch({ node }: PyFunction, problem: string): never {
  return fail("TypeError", `${node.kind === "def" ? node.name.id : "<lambda>"}() ${problem}`);
}
