import type { Comprehension, For, While } from "../syntax.ts";
import { assign } from "./assignment.ts";
import { test } from "./conditions.ts";
import { evaluate } from "./expressions.ts";
import { type Flow, mergeFlows } from "./flow.ts";
import { branch, supposing } from "./forks.ts";
import { generator } from "./functions.ts";
import { iterate } from "./iteration.ts";
import { store } from "./mappings.ts";
import type { Runtime } from "./runtime.ts";
import type { Scope } from "./scope.ts";
import { executeBlock, thenOn } from "./statements.ts";
import { Dict, type Doubt, doubted, List, PySet, Unknown, type Value } from "./values.ts";

/** Gets ready for another round, and says whether there is one; with a doubt, whether there may be. */
type NextRound = (isDoubtful: boolean) => {
  readonly run: (() => Flow) | undefined;
  readonly doubt?: Doubt | undefined;
};

export function executeFor(py: Runtime, node: For, scope: Scope): Flow {
  const iterable = evaluate(py, node.iterable, scope);
  py.site = node.iterable;
  const flow = forEachItem(py, iterable, (item) => {
    assign(py, node.target, item, scope);
    return executeBlock(py, node.body, scope);
  });
  return afterLoop(py, flow, node, scope);
}

export function executeWhile(py: Runtime, node: While, scope: Scope): Flow {
  const run = (): Flow => executeBlock(py, node.body, scope);
  let doubtfulRounds = 0;
  const flow = repeat(py, (isDoubtful) => {
    // Once its end cannot be known, one more round shows all that the loop can change.
    if (isDoubtful && doubtfulRounds++ > 0) return { run: undefined };
    const { paths } = py;
    py.paths = undefined;
    const answer = test(py, node.test, scope);
    py.paths = paths;
    if (typeof answer === "boolean") return { run: answer ? run : undefined };
    if (!isDoubtful) doubtfulRounds++;
    return { run, doubt: { cause: answer.cause, assumed: false } };
  });
  return afterLoop(py, flow, node, scope);
}

/** Runs `body` for each item. The result goes on as usual if the items ran out, and `breaks` if they did not. */
export function forEachItem(py: Runtime, iterable: Value, body: (item: Value) => Flow): Flow {
  const items = iterate(py, iterable);
  let doubt: Unknown | undefined;
  let rounds = 0;
  return repeat(py, () => {
    let next: IteratorResult<Value, void> | undefined;
    const outcome = py.settle(() => {
      next = items.next();
      return null;
    });
    const isNewDoubt = outcome instanceof Unknown && !doubt;
    if (isNewDoubt) doubt = outcome;
    if (next && !next.done) {
      const item = doubt ? doubted(next.value, doubt) : next.value;
      rounds++;
      return { run: () => body(item), doubt };
    }
    // No item is known, but there may be some: one round shows what rests on them.
    if (!doubt || (!isNewDoubt && rounds > 0)) return { run: undefined };
    const { cause, assumed } = doubt;
    rounds++;
    const run = (): Flow => body(new Unknown(cause));
    return {
      run: assumed ? () => branch(py, { cause, expected: false }, run, () => undefined, mergeFlows) : run,
      doubt,
    };
  });
}

export function evaluateComprehension(py: Runtime, node: Comprehension, outer: Scope): Value {
  const scope = outer.child("comprehension");
  const [first] = node.clauses;
  // Only the first iterable is evaluated at once, and outside the comprehension's own scope.
  const outermost = first?.kind === "for" ? evaluate(py, first.iterable, outer) : null;
  const drive = (emit: () => void, index = 0): undefined => {
    const clause = node.clauses[index];
    const rest = (): undefined => drive(emit, index + 1);
    if (!clause) emit();
    else if (clause.kind === "if") branch(py, test(py, clause.test, scope), rest, () => undefined, mergeFlows);
    else {
      forEachItem(py, index === 0 ? outermost : evaluate(py, clause.iterable, scope), (item) => {
        assign(py, clause.target, item, scope);
        return rest();
      });
    }
  };
  const value = (): Value => evaluate(py, node.value, scope);
  if (node.result === "generator") return generator(py, (onYield) => drive(() => onYield(value())));
  const result = node.result === "list" ? new List() : node.result === "set" ? new PySet() : new Dict();
  drive(() => {
    if (result instanceof List) {
      const item = value();
      result.touch();
      result.items.push(item);
    } else if (node.key) store(py, result, evaluate(py, node.key, scope), value(), node.value);
    else store(py, result, value(), null);
  });
  return result;
}

/** From the first round that may not happen, all the rest run as one supposition. */
function repeat(py: Runtime, nextRound: NextRound, isDoubtful = false, started?: () => Flow): Flow {
  for (let run = started; ; run = undefined) {
    if (!run) {
      const { run: next, doubt } = nextRound(isDoubtful);
      if (!next) return undefined;
      if (doubt && !isDoubtful) {
        const flow = supposing(py, doubt, () => repeat(py, nextRound, true, next));
        return mergeFlows(doubt, flow, undefined);
      }
      run = next;
    }
    py.step();
    const flow = run();
    if (!flow?.breaks && !flow?.returns) continue;
    const mayContinue = flow.continues ? { cause: py.cause("outside", "a loop"), expected: undefined } : undefined;
    const exit = { ...flow, continues: undefined, goesOn: mayContinue ?? flow.goesOn };
    return thenOn(py, exit, () => repeat(py, nextRound, true));
  }
}

function afterLoop(py: Runtime, flow: Flow, node: For | While, scope: Scope): Flow {
  const ended = thenOn(py, flow, () => executeBlock(py, node.otherwise, scope));
  if (!flow?.breaks || !ended) return ended;
  if (!ended.returns) return undefined;
  const cause = flow.goesOn?.cause ?? py.cause("outside", "a loop");
  return { returns: ended.returns, goesOn: { cause, expected: undefined } };
}
