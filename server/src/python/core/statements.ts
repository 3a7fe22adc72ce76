import type { ClassDefinition, FunctionDefinition, Statement } from "../syntax.ts";
import { executeAssignment, executeAugmented, executeDelete } from "./assignment.ts";
import { call } from "./calls.ts";
import { defineClass } from "./classes.ts";
import { test } from "./conditions.ts";
import { executeWith } from "./contexts.ts";
import { executeRaise, executeTry } from "./exceptions.ts";
import { evaluate } from "./expressions.ts";
import { type Flow, leaving, mergeFlows } from "./flow.ts";
import { branch, supposing } from "./forks.ts";
import { defineFunction } from "./functions.ts";
import { executeImport, executeImportFrom } from "./imports.ts";
import { executeFor, executeWhile } from "./loops.ts";
import { argsOf } from "./natives.ts";
import { executeMatch } from "./patterns.ts";
import type { Runtime } from "./runtime.ts";
import type { Scope } from "./scope.ts";
import { Raised, Undecidable } from "./signals.ts";
import { EXCEPTIONS } from "./types.ts";
import { Instance } from "./values.ts";

export function executeBlock(py: Runtime, statements: readonly Statement[], scope: Scope, from = 0): Flow {
  for (let index = from, statement = statements[index]; statement; statement = statements[++index]) {
    const flow = scope.kind === "module" ? executeOrSkip(py, statement, scope) : execute(py, statement, scope);
    if (!flow) continue;
    return index + 1 === statements.length ? flow : thenOn(py, flow, later(py, statements, scope, index + 1));
  }
  return undefined;
}

/** Apart from its callers, which would otherwise allocate a context on every call. */
function later(py: Runtime, statements: readonly Statement[], scope: Scope, from = 0): () => Flow {
  return () => executeBlock(py, statements, scope, from);
}

/** Runs `rest` in so far as `flow` goes on. */
export function thenOn(py: Runtime, flow: Flow, rest: () => Flow): Flow {
  if (!flow) return rest();
  return flow.goesOn ? branch(py, flow.goesOn, rest, () => leaving(flow), mergeFlows) : flow;
}

/** An exception that would end the import costs only its statement, and the rest of the file is still read. */
function executeOrSkip(py: Runtime, statement: Statement, scope: Scope): Flow {
  try {
    return execute(py, statement, scope);
  } catch (thrown) {
    const isAwaited = py.catching > 0 || py.conditions.length > scope.outerConditions;
    if (thrown instanceof Undecidable) py.host.lost(thrown.cause);
    else if (thrown instanceof Raised && !isAwaited) py.host.lost(py.causeOf(thrown));
    else throw thrown;
    return undefined;
  }
}

function execute(py: Runtime, node: Statement, scope: Scope): Flow {
  py.step();
  switch (node.kind) {
    case "expression":
      evaluate(py, node.value, scope);
      return undefined;
    case "assignment":
      executeAssignment(py, node, scope);
      return undefined;
    case "augmented":
      executeAugmented(py, node, scope);
      return undefined;
    case "return":
      return { returns: { value: node.value ? evaluate(py, node.value, scope) : null, span: node.value ?? node } };
    case "if": {
      const answer = test(py, node.test, scope);
      if (typeof answer === "boolean") return executeBlock(py, answer ? node.body : node.otherwise, scope);
      return branch(py, answer, later(py, node.body, scope), later(py, node.otherwise, scope), mergeFlows);
    }
    case "for":
      return executeFor(py, node, scope);
    case "while":
      return executeWhile(py, node, scope);
    case "with":
      return executeWith(py, node, scope);
    case "try":
      return executeTry(py, node, scope);
    case "match":
      return executeMatch(py, node, scope);
    case "def":
    case "class":
      define(py, node, scope);
      return undefined;
    case "import":
      executeImport(py, node, scope);
      return undefined;
    case "from":
      executeImportFrom(py, node, scope);
      return undefined;
    case "raise":
      return executeRaise(py, node, scope);
    case "assert":
      if (test(py, node.test, scope) === false)
        throw new Raised(new Instance(EXCEPTIONS.AssertionError, undefined), node);
      return undefined;
    case "del":
      for (const target of node.targets) executeDelete(py, target, scope);
      return undefined;
    case "global":
    case "nonlocal":
      for (const name of node.names) scope.declare(name, node.kind);
      return undefined;
    case "break":
      return { breaks: true };
    case "continue":
      return { continues: true };
    case "pass":
      return undefined;
    case "broken": {
      py.site = node;
      const cause = py.cause("syntax", node.reason);
      py.host.lost(cause);
      supposing(py, { cause, assumed: true }, later(py, node.body, scope));
      return undefined;
    }
  }
}

function define(py: Runtime, node: FunctionDefinition | ClassDefinition, scope: Scope): void {
  const decorators = node.decorators.map((expression) => ({ expression, decorator: evaluate(py, expression, scope) }));
  let value = node.kind === "def" ? defineFunction(py, node, scope) : defineClass(py, node, scope);
  for (const { expression, decorator } of decorators.reverse()) {
    py.site = expression;
    value = py.settle(call, decorator, argsOf(value));
  }
  scope.set(node.name.id, value);
}
