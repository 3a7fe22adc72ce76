import { graphOf } from "../../dag/graph.ts";
import type { BranchReturn, Dag, Task } from "../../dag/model.ts";
import type { Expression } from "../../python/syntax.ts";
import { spanKey, type TextEdit } from "../../text/span.ts";
import { code } from "../../text/words.ts";
import { locateExpression } from "../edits/locate.ts";
import { quoteNear, replaceRange, stringLiteral } from "../edits/style.ts";
import { exampleDag } from "../examples.ts";
import { taskName } from "../places.ts";
import type { Fix, Report, Rule, RuleContext } from "../rule.ts";
import { relatedBranch } from "./evidence.ts";
import { branchesOf } from "./limbs.ts";

const example = (returned: string): string =>
  exampleDag(
    "orders",
    `ship = BashOperator(task_id="ship", bash_command="ship")
refund = BashOperator(task_id="refund", bash_command="refund")

@task.branch
def route(params):
    return ${returned}

route() >> [ship, refund]`,
  );

export const invalidBranchReturn: Rule = {
  id: "invalid-branch-return",
  severity: "error",
  category: "Branches and trigger rules",
  docs: {
    summary: "A branch returns something that is not a task id.",
    why: `A branch must return a task id, several of them, or \`None\`. Anything else fails it when it runs: an operator, a
\`@task\` function, a number, or the \`True\` and \`False\` that belong in a short-circuit.`,
    silentWhen: `- It returns \`None\`, or any iterable of ids.
- The value is returned by a function nested in the callable.`,
    fixes: "- Return the id of the operator or function.",
    bad: example('ship if params["in_stock"] else refund'),
    good: example('"ship" if params["in_stock"] else "refund"'),
  },
  *check(context) {
    for (const dag of context.reading.dags) {
      for (const branch of branchesOf(dag)) {
        // A callable that returns `True` here and `False` there has one fault.
        const invalid = branch.branch?.returns.filter((returned) => returned.invalid?.length) ?? [];
        const byType = Map.groupBy(invalid, (returned) => returned.invalid?.[0]?.type ?? "");
        for (const [type, returns] of byType) yield report(context, dag, branch, type, returns);
      }
    }
  },
};

function report(context: RuleContext, dag: Dag, branch: Task, type: string, returns: readonly BranchReturn[]): Report {
  const [first, ...others] = new Map(returns.map(({ span }) => [spanKey(span), span])).values();
  const article = /^[aeiou]/i.test(type) ? "an" : "a";
  const advice = type === "bool" ? "; to go on or stop by a condition, use a short-circuit" : "";
  return {
    span: first!,
    message: `${taskName(context, branch)} fails when it returns ${article} ${type}: a branch must return task ids or \`None\`${advice}`,
    dagId: dag.id,
    taskId: branch.id,
    related: [
      ...others.map((span) => ({ span, message: `It returns ${article} ${type} here too` })),
      ...relatedBranch(context, branch, undefined),
    ],
    fixes: () => fixesFor(context, dag, returns),
  };
}

function fixesFor(context: RuleContext, dag: Dag, returns: readonly BranchReturn[]): Fix[] {
  const bySpan = [...Map.groupBy(returns, ({ span }) => spanKey(span)).values()];
  const edits = bySpan.map((same) => idEdits(context, dag, same));
  if (!edits.every((each) => each !== undefined)) return [];
  const ids = returns.length === 1 ? returns[0]?.invalid?.map(({ taskId }) => taskId) : undefined;
  const what = ids?.length === 1 && ids[0] ? `the id ${code(ids[0])}` : "the tasks' ids";
  return [{ title: `Return ${what}`, edits: edits.flat(), preferred: true }];
}

/** Writes the id in place of each name in one returned expression, if the names and the tasks pair up. */
function idEdits(context: RuleContext, dag: Dag, returns: readonly BranchReturn[]): TextEdit[] | undefined {
  const found = returns[0] && locateExpression(context, returns[0].span);
  if (!found) return undefined;
  const operands = operandsOf(found.node);
  const invalid = returns.flatMap((returned) => returned.invalid ?? []);
  const edits = operands.map((operand, index) => {
    const isNamesake = operand.kind === "name" && graphOf(dag).task(operand.id) !== undefined;
    const id = invalid[index]?.taskId ?? (isNamesake && invalid[index]?.type === "function" ? operand.id : undefined);
    const literal = id && stringLiteral(id, quoteNear(found.source, found.node));
    return literal ? replaceRange(found.source, operand.start, operand.end, literal) : undefined;
  });
  return operands.length === invalid.length && edits.every((edit) => edit !== undefined) ? edits : undefined;
}

/** What an expression can evaluate to or hold, other than literals. */
function operandsOf(expression: Expression): Expression[] {
  switch (expression.kind) {
    case "conditional":
      return [expression.whenTrue, expression.whenFalse].flatMap(operandsOf);
    case "list":
    case "tuple":
    case "set":
      return expression.items.flatMap(operandsOf);
    case "string":
    case "f-string":
    case "constant":
      return [];
    default:
      return [expression];
  }
}
