import { graphOf } from "../../dag/graph.ts";
import type { Dag, Task } from "../../dag/model.ts";
import { simulate } from "../../simulator/simulate.ts";
import { withTask } from "../../simulator/what-if.ts";
import type { Span } from "../../text/span.ts";
import { code } from "../../text/words.ts";
import { taskFix } from "../edits/arguments.ts";
import { keywordOf } from "../edits/keywords.ts";
import { locateExpression } from "../edits/locate.ts";
import { isCleanUp, teardownFix } from "../edits/teardown.ts";
import { setTriggerRule } from "../edits/trigger-rule.ts";
import { addWatcher } from "../edits/watcher.ts";
import { exampleDag } from "../examples.ts";
import { relatedTasks, taskName, taskOrigins, triggerRulePlace } from "../places.ts";
import type { Fix, Report, Rule, RuleContext } from "../rule.ts";
import { joinFixes } from "./join-fixes.ts";
import { checkPastJoins } from "./joins.ts";
import { branchesOf, limbsMeetingAt } from "./limbs.ts";
import { canMask, isUsualMasker, type Masking, maskingsIn } from "./maskings.ts";

const example = (stop: string): string =>
  exampleDag(
    "training",
    `start = BashOperator(task_id="start_cluster", bash_command="cluster up")
train = BashOperator(task_id="train", bash_command="train")
stop = BashOperator(task_id="stop_cluster", bash_command="cluster down"${stop}
start >> train >> stop`,
  );

export const maskedFailure: Rule = {
  id: "masked-failure",
  severity: "warning",
  category: "Branches and trigger rules",
  docs: {
    summary: "A task can fail, and the run still ends as a success.",
    why: `Airflow takes the state of a run from its leaves alone. If every path from a failed task to a leaf crosses an
\`all_done\` clean-up or a \`one_failed\` alert that succeeds, the run is green: \`on_failure_callback\` of the DAG is not
called, and whatever waits for the run goes ahead.`,
    silentWhen: `- The task is a teardown, which does not count towards the run's state. With \`on_failure_fail_dagrun=True\` it does, and
  is reported.
- Another leaf takes on the failure, or a task that can raise or exit non-zero on purpose covers it. If that task's code
  cannot be read, it is an info.
- The failure is provided for, by an \`all_failed\` fallback or by \`one_success\` over redundant sources.
- The task has \`always\` or \`none_skipped\`. Then it is an info.`,
    fixes: `- Make the clean-up a teardown (Airflow 2.7 and later). Its own failure then no longer fails the run, so \`--fix\`
  does this only to a task whose name says that it cleans up. For any other task it is offered last.
- Use \`none_failed_min_one_success\`, where \`all_done\` is on the join of a branch.
- Add a watcher: a \`one_failed\` task below all others that fails the run.
- Use \`all_success\`, where the task is neither a clean-up nor a join.`,
    bad: example(', trigger_rule="all_done")'),
    good: example(").as_teardown(setups=start)"),
  },
  check(context) {
    return checkPastJoins(context.reading, (dag, repeats) =>
      maskingsIn(dag, repeats).map((masking) => report(context, dag, masking)),
    );
  },
};

function report(context: RuleContext, dag: Dag, masking: Masking): Report {
  const { task, failed, run, isDoubtful } = masking;
  const graph = graphOf(dag);
  const isLast = graph.leaves().includes(task);
  const how = isLast
    ? "and the run takes its state from that last task"
    : "and the tasks below it go on as if all were well";
  const isTeardown = task.role === "teardown";
  const why = isTeardown ? "is a teardown with `on_failure_fail_dagrun`" : `runs by ${code(task.triggerRule)}`;
  const unless = isDoubtful ? ", unless code that was not read raises" : "";
  const others = graph
    .children(failed.id)
    .filter((other) => other !== task && canMask(other) && run.tasks.get(other.id)?.state === "success");
  return {
    span: countingFlag(context, task) ?? triggerRulePlace(context, task),
    message: `The run ends green when ${code(failed.id)} fails: ${taskName(context, task)} ${why}, ${how}${unless}`,
    severity: isDoubtful || !isUsualMasker(task) ? "info" : undefined,
    taskId: task.id,
    scenario: run.scenario,
    related: [
      ...relatedTasks(context, [failed], "can fail unnoticed"),
      ...taskOrigins(task),
      ...relatedTasks(context, others, "hides it too"),
    ],
    fixes: () => fixesFor(context, dag, masking, isLast),
  };
}

function fixesFor(context: RuleContext, dag: Dag, { task, failed, run }: Masking, isLast: boolean): Fix[] {
  const watcher = watcherFix(context, dag, failed);
  // Where another task hides the same failure, a change to this one moves the finding and leaves the run green.
  const turnsRed = (change: Partial<Task>): boolean =>
    simulate(withTask(dag, task.id, change), run.scenario).runState === "failed";
  const counting = countingFlag(context, task);
  if (counting) {
    const title = `Leave ${code(task.id)} out of the run's state: \`on_failure_fail_dagrun=False\``;
    return [{ title, edits: [{ span: counting, text: "False" }] }, ...watcher];
  }
  if (task.triggerRule !== "all_done") return watcher;
  const teardown =
    isLast && turnsRed({ role: "teardown", triggerRule: "all_done_setup_success" })
      ? teardownFix(context, dag, task, "after a failure, and the run still fails")
      : [];
  // Below a branch, `all_done` may be there only to let the skips through. That is for the author to say.
  const isJoin = limbsMeetingAt(dag, task, branchesOf(dag)).length > 0;
  const asJoin =
    isJoin && turnsRed({ triggerRule: "none_failed" })
      ? joinFixes(context, dag, task)
          .slice(0, 1)
          .map((fix) => ({ ...fix, preferred: false }))
      : [];
  if (isCleanUp(task)) return [...teardown, ...asJoin, ...watcher];
  const title = `Use \`all_success\`: ${code(task.id)} does not run after a failure, and the run fails`;
  const asOrdinary =
    !isJoin && turnsRed({ triggerRule: "all_success" })
      ? taskFix(setTriggerRule(context, task, "all_success"), title)
      : [];
  // To make a teardown of real work trades one hidden failure for another.
  return [...asJoin, ...watcher, ...asOrdinary, ...teardown];
}

/** The `True` by which a teardown counts towards the run's state. */
function countingFlag(context: RuleContext, { role, arguments: given }: Task): Span | undefined {
  const span = role === "teardown" ? given.on_failure_fail_dagrun?.span : undefined;
  const node = span && locateExpression(context, span)?.node;
  const value = node?.kind === "call" ? keywordOf(node, "on_failure_fail_dagrun")?.value : node;
  return value && { file: value.file, start: value.start, end: value.end };
}

function watcherFix(context: RuleContext, dag: Dag, failed: Task): Fix[] {
  // Airflow refuses a `one_failed` task directly below a setup, and whatever skips all its children skips the watcher.
  const skipsAll = ({ kind, branch }: Task): boolean =>
    kind === "short-circuit" ||
    Boolean(branch?.allOrNone) ||
    Boolean(branch?.returns.some(({ ids }) => ids.length === 0));
  const isInTheWay = (task: Task): boolean =>
    task.role === "setup" ||
    (skipsAll(task) && task.id !== failed.id && !graphOf(dag).descendants(task.id).has(failed.id));
  const edits = dag.tasks.some(isInTheWay) ? undefined : addWatcher(context, dag);
  return edits ? [{ title: "Add a `watcher` task that fails the run when any task fails", edits }] : [];
}
