import { graphOf } from "../../dag/graph.ts";
import type { Dag } from "../../dag/model.ts";
import { simulate } from "../../simulator/simulate.ts";
import { code, names } from "../../text/words.ts";
import { addEdge } from "../edits/statements.ts";
import { exampleDag } from "../examples.ts";
import { relatedTasks, taskName } from "../places.ts";
import { NEEDS_EVERY_PARENT } from "../rule-traits.ts";
import type { Fix, Report, Rule, RuleContext } from "../rule.ts";
import { replacementFixes } from "../suggestions.ts";
import { relatedBranch, scenarioReturning } from "./evidence.ts";
import { type BadTarget, badTargets, idsOf, worthReporting, tasksNamed } from "./targets.ts";

const example = (target: string): string =>
  exampleDag(
    "release",
    `@task.branch
def any_changes(params):
    return "${target}" if params["changed"] else "rest"

build = BashOperator(task_id="build", bash_command="make")
deploy = BashOperator(task_id="deploy", bash_command="make deploy")
any_changes() >> [build, BashOperator(task_id="rest", bash_command="true")]
build >> deploy`,
  );

export const nonChildBranchTarget: Rule = {
  id: "non-child-branch-target",
  severity: "warning",
  category: "Branches and trigger rules",
  docs: {
    summary: "A branch returns a task that is not its direct child.",
    why: `A branch only decides which of its direct children to skip. Airflow accepts any id of the DAG, but naming a task
further down skips the child that leads there, and under \`all_success\` the named task is skipped with it. The run is
green with nothing done.`,
    silentWhen: `- The id is a group whose first tasks are children of the branch.
- The same return also names the child that leads to the task.`,
    fixes: `- Return the child that leads to the task.
- Add an edge from the branch to the task, where that lets the task run.`,
    bad: example("deploy"),
    good: example("build"),
  },
  *check(context) {
    for (const dag of context.reading.dags) {
      const targets = badTargets(context.reading, dag).filter(({ kind }) => kind === "non-child");
      for (const target of worthReporting(context, targets)) yield report(context, dag, target);
    }
  },
};

function report(context: RuleContext, dag: Dag, target: BadTarget): Report {
  const { branch, returned, id, likely } = target;
  const named = tasksNamed(dag, id.value);
  const scenario = scenarioReturning(dag, branch, idsOf(returned));
  const outcomes = scenario && simulate(dag, scenario).tasks;
  const isSkipped = (taskId: string): boolean => outcomes?.get(taskId)?.state === "skipped";
  const isLost = named.every((task) => isSkipped(task.id));
  const skipped = (likely.length > 0 ? likely : branch.downstream).filter(isSkipped);
  const skips = skipped.length > 0 ? `that skips ${names(skipped)}, and ` : "";
  const fate = isLost ? `${code(id.value)} is skipped too` : `${code(id.value)} goes by its own trigger rule`;
  return {
    span: id.span,
    message: `${taskName(context, branch)} returns ${code(id.value)}, which is not its direct child: ${skips}${fate}`,
    dagId: dag.id,
    taskId: branch.id,
    scenario: scenario && { dag: dag.id, ...scenario },
    related: [
      ...relatedBranch(context, branch, undefined),
      ...relatedTasks(context, named, "is not a child of the branch"),
    ],
    fixes: () => {
      // A task that runs all the same is a join, which the author means to jump to.
      const renames = replacementFixes(context, id, likely, "Return the child that leads there,");
      const edges = edgeFixes(context, dag, target);
      return isLost ? [...renames, ...edges] : [...edges, ...renames.map((fix) => ({ ...fix, preferred: false }))];
    },
  };
}

function edgeFixes(context: RuleContext, dag: Dag, { branch, id, likely }: BadTarget): Fix[] {
  const graph = graphOf(dag);
  const task = graph.task(id.value);
  if (!task || task === branch || graph.ancestors(branch.id).has(task.id)) return [];
  if (likely.length > 0 && NEEDS_EVERY_PARENT.has(task.triggerRule)) return [];
  const edits = addEdge(context, branch, task);
  // A task below other parents alone may belong there, while one without any has been left out of the wiring.
  const preferred = likely.length > 0 || task.upstream.length === 0;
  return edits ? [{ title: `Make ${code(task.id)} a child of ${code(branch.id)}`, edits, preferred }] : [];
}
