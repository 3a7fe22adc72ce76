import { graphOf } from "../../dag/graph.ts";
import type { Dag, Task } from "../../dag/model.ts";
import type { Expression } from "../../python/syntax.ts";
import { nodesAround, walk } from "../../python/walk.ts";
import { skippedBy } from "../../simulator/choices.ts";
import { canRun } from "../../simulator/questions.ts";
import { type Span, spanContains } from "../../text/span.ts";
import { code, names } from "../../text/words.ts";
import { areKnown } from "../certainty.ts";
import { exampleDag } from "../examples.ts";
import { relatedTasks, taskName, taskOrigins, taskPlace, triggerRulePlace } from "../places.ts";
import { AWAITS_FAILURE } from "../rule-traits.ts";
import type { Report, Rule, RuleContext } from "../rule.ts";
import { asksToRun } from "./branch-overrides-rule.ts";
import { relatedBranch, scenarioReturning } from "./evidence.ts";
import { checkPastJoins } from "./joins.ts";
import { branchesOf, skippedAlongWith } from "./limbs.ts";
import { idsOf } from "./targets.ts";

const example = (body: string): string =>
  exampleDag(
    "reports",
    `@task.branch
def pick_format(params):
${body}

pick_format() >> [BashOperator(task_id=kind, bash_command=f"export {kind}") for kind in ["csv", "json", "pdf"]]`,
  );

export const unreachableTask: Rule = {
  id: "unreachable-task",
  severity: "warning",
  category: "Branches and trigger rules",
  docs: {
    summary: "No run can ever run a task.",
    why: `The task is in the graph, so it looks as if its work gets done. Either it is the child of a branch that never
returns it, or its trigger rule asks for what cannot happen, such as the success of both a task and the \`one_failed\`
alert below that task.`,
    silentWhen: `- Another finding explains it, such as an unsafe join or a misspelt target.
- A return of the branch cannot be known.
- The task lies below one that the branch returns, which keeps it from being skipped.
- The branch has a return for it, but a constant or a helper's argument switches that off. Then it is an info.`,
    bad: example('    return "csv" if params["tabular"] else "json"'),
    good: example('    if params["printed"]:\n        return "pdf"\n    return "csv" if params["tabular"] else "json"'),
  },
  check(context) {
    return checkPastJoins(context.reading, function* (dag, repeats) {
      const neverChosen = branchesOf(dag).flatMap((branch) =>
        neverChosenBy(dag, branch).map((task) => ({ task, branch })),
      );
      const lost = new Set(neverChosen.map(({ task }) => task));
      const below = new Set(skippedAlongWith(dag, [...lost]));
      for (const { task, branch } of neverChosen) {
        // A child that asks to run regardless has a rule of its own.
        if (below.has(task) || asksToRun(branch, task)) continue;
        below.add(task);
        if (repeats.isEnough(task)) continue;
        const report = neverChosenReport(context, dag, task, branch);
        repeats.add(task);
        if (report) yield report;
      }
      yield* contradictions(context, dag, lost.union(below));
    });
  },
};

function neverChosenBy(dag: Dag, branch: Task): Task[] {
  const { returns = [], hasUnknownReturns, allOrNone } = branch.branch ?? {};
  if (hasUnknownReturns || allOrNone) return [];
  const graph = graphOf(dag);
  const named = new Set(returns.flatMap(idsOf));
  let unchosen = new Set(branch.downstream.filter((id) => !named.has(id)));
  for (const returned of returns) {
    if (unchosen.size > 0) unchosen = unchosen.intersection(new Set(skippedBy(dag, branch.id, idsOf(returned))));
  }
  if (unchosen.size === 0 || !areKnown(dag, [branch.id, ...unchosen])) return [];
  // Such a child can run only if the branch has succeeded, and so has skipped it.
  const awaitsSuccess = (child: Task): boolean =>
    child.triggerRule === "all_success" && !branch.mapping && !branch.group;
  return graph
    .children(branch.id)
    .filter((child) => unchosen.has(child.id))
    .filter((child) => awaitsSuccess(child) || canRun(dag, child.id, { failures: true }).kind === "no");
}

function neverChosenReport(context: RuleContext, dag: Dag, task: Task, branch: Task): Report | undefined {
  const returns = branch.branch?.returns ?? [];
  const scenario = returns[0] && scenarioReturning(dag, branch, idsOf(returns[0]));
  if (!scenario) return undefined;
  const named = new Set(returns.flatMap(idsOf));
  const returned = named.size > 0 ? names(named, "or") : code("None");
  return {
    span: taskPlace(context, task),
    message: `${taskName(context, task)} never runs: the branch ${code(branch.id)} only ever returns ${returned}`,
    severity: isSwitch(context, branch, task) ? "info" : undefined,
    taskId: task.id,
    scenario,
    related: [
      ...relatedBranch(context, branch, scenario),
      ...taskOrigins(task),
      ...relatedTasks(context, skippedAlongWith(dag, [task]), "never runs either"),
    ],
  };
}

/** A branch that has a return for the task, and that a constant or an argument sets another way, works as designed. */
function isSwitch(context: RuleContext, { body, branch }: Task, task: Task): boolean {
  const source = body.span && context.source(body.span.file);
  const callable =
    body.span &&
    source &&
    nodesAround(source.body, body.span).findLast(({ kind }) => kind === "def" || kind === "lambda");
  const results = callable?.kind === "lambda" ? [callable.body] : [];
  walk(callable ? [callable] : [], (node) => {
    if (node.kind === "return" && node.value) results.push(node.value);
  });
  const isTaken = (result: Span): boolean =>
    branch?.returns.some(({ span }) => spanContains(result, span) || spanContains(span, result)) ?? false;
  const mayName = (result: Expression): boolean => {
    if (result.kind === "string") return result.value === task.id;
    if (result.kind === "conditional") return mayName(result.whenTrue) || mayName(result.whenFalse);
    if (result.kind === "list" || result.kind === "tuple") return result.items.some(mayName);
    return result.kind !== "constant" && !isTaken(result);
  };
  return results.some(mayName);
}

/** Tasks whose rule cannot be met. That takes a task above them that runs only when another does not succeed. */
function* contradictions(context: RuleContext, dag: Dag, explained: Set<Task>): Generator<Report, void> {
  const contrary = dag.tasks.filter(
    ({ triggerRule }) => AWAITS_FAILURE.has(triggerRule) || triggerRule === "all_skipped",
  );
  if (contrary.every((task) => task.downstream.length === 0)) return;
  const graph = graphOf(dag);
  const suspects = graph.reach(
    contrary.map(({ id }) => id),
    "downstream",
  );
  const lenient = withAnythingPossible(dag);
  for (const task of graph.order) {
    if (!suspects.has(task.id) || explained.has(task) || task.upstream.length < 2) continue;
    if (graph.parents(task.id).some((parent) => explained.has(parent)) || graph.gapsAbove(task.id).length > 0) continue;
    if (canRun(lenient, task.id, { failures: true, skips: true }).kind !== "no") continue;
    const lost = [...skippedAlongWith(dag, [task])];
    for (const each of [task, ...lost]) explained.add(each);
    const cause =
      contrary.findLast(({ id }) => task.upstream.includes(id)) ??
      contrary.findLast(({ id }) => graph.ancestors(task.id).has(id))!;
    const occasion = cause.triggerRule === "all_skipped" ? "a skip" : "a failure";
    yield {
      span: triggerRulePlace(context, task),
      message:
        `${taskName(context, task)} never runs: ${code(cause.id)} runs only after ${occasion}, ` +
        `so ${names(task.upstream)} can never meet ${code(task.triggerRule)} together`,
      taskId: task.id,
      scenario: {},
      related: [
        { span: triggerRulePlace(context, cause), message: `${code(cause.id)} has ${code(cause.triggerRule)}` },
        ...taskOrigins(task),
        ...relatedTasks(context, lost, "never runs either"),
      ],
    };
  }
}

/** An `EmptyOperator` often stands in for work to come, and any task may skip itself in code that was not read. */
function withAnythingPossible(dag: Dag): Dag {
  const tasks = dag.tasks.map((task): Task => ({
    ...task,
    kind: task.kind === "empty" ? "task" : task.kind,
    body: { ...task.body, skipsAt: task.definition.call },
  }));
  return { ...dag, tasks };
}
