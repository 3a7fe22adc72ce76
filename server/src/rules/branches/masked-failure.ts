import { graphOf } from "../../dag/graph.ts";
import type { Dag, Task } from "../../dag/model.ts";
import { findScenario } from "../../simulator/questions.ts";
import type { Scenario } from "../../simulator/scenario.ts";
import { simulate } from "../../simulator/simulate.ts";
import type { Simulation } from "../../simulator/simulation.ts";
import { areKnown } from "../certainty.ts";
import { teardownFix } from "../edits/teardown.ts";
import { addWatcher } from "../edits/watcher.ts";
import { exampleDag } from "../examples.ts";
import { relatedTasks, taskName, taskOrigins, triggerRulePlace } from "../places.ts";
import { PASSES_FAILURE_ON } from "../rule-traits.ts";
import type { Fix, Report, Rule, RuleContext } from "../rule.ts";
import { code } from "../words.ts";
import { scenarioOf } from "./evidence.ts";
import { checkPastJoins } from "./joins.ts";

/** The failures that are tried for each task. They are the nearest, which are the likeliest to be hidden. */
const MAX_FAILURES_TRIED = 8;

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
    silentWhen: `- The task is a teardown, which does not count towards the run's state.
- Another leaf takes on the failure, or a task that can raise or exit non-zero on purpose covers it. If that task's code
  cannot be read, it is an info.
- The failure is provided for, by an \`all_failed\` fallback or by \`one_success\` over redundant sources.`,
    fixes: `- Make the clean-up a teardown (Airflow 2.7 and later).
- Add a watcher: a \`one_failed\` task below all others that fails the run.`,
    bad: example(', trigger_rule="all_done")'),
    good: example(").as_teardown(setups=start)"),
  },
  check(context) {
    return checkPastJoins(context.reading, (dag) => maskingsIn(dag).map((masking) => report(context, dag, masking)));
  },
};

interface Masking {
  readonly task: Task;
  readonly failed: Task;
  readonly run: Simulation;
  /** A task below the failure runs code that was not read, and may raise. */
  readonly isDoubtful: boolean;
}

function maskingsIn(dag: Dag): Masking[] {
  if (!dag.tasks.some(canMask)) return [];
  const graph = graphOf(dag);
  const noticed = noticedFailures(dag);
  const maskings: Masking[] = [];
  /** From the leaves up: one fix at the last such task uncovers all above it. */
  const explained = new Set<string>();
  for (const task of graph.order.filter(canMask).reverse()) {
    if (explained.has(task.id)) continue;
    const masking = suspectsOf(dag, task, noticed)
      .filter(({ id }) => !explained.has(id))
      .take(MAX_FAILURES_TRIED)
      .map((failed) => tryFailing(dag, task, failed))
      .find((each) => each !== undefined);
    if (!masking) continue;
    maskings.push(masking);
    for (const id of graph.ancestors(task.id)) explained.add(id);
  }
  return maskings.reverse();
}

function canMask({ triggerRule, role, upstream }: Task): boolean {
  return (triggerRule === "all_done" || triggerRule === "one_failed") && role !== "teardown" && upstream.length > 0;
}

function raisesOnPurpose({ body }: Task): boolean {
  return body.raises === "always" || body.raises === "sometimes";
}

/** The tasks whose failure plainly reaches a leaf. */
function noticedFailures(dag: Dag): Set<string> {
  const graph = graphOf(dag);
  const noticed = new Set(graph.leaves().map(({ id }) => id));
  for (const task of graph.order.toReversed()) {
    const passesOn = PASSES_FAILURE_ON.has(task.triggerRule) || (canMask(task) && raisesOnPurpose(task));
    if (passesOn && noticed.has(task.id)) for (const id of task.upstream) noticed.add(id);
  }
  return noticed;
}

/** The nearest tasks whose failure would reach `task`, and perhaps no leaf. */
function* suspectsOf(dag: Dag, task: Task, noticed: ReadonlySet<string>): Generator<Task, void> {
  const graph = graphOf(dag);
  const reached = new Set(graph.parents(task.id));
  for (const each of reached) {
    if (noticed.has(each.id)) continue;
    if (each.kind !== "empty" && each.role !== "teardown") yield each;
    const passesOn = PASSES_FAILURE_ON.has(each.triggerRule) || each.triggerRule === "one_success";
    if (passesOn) for (const parent of graph.parents(each.id)) reached.add(parent);
  }
}

function tryFailing(dag: Dag, task: Task, failed: Task): Masking | undefined {
  const graph = graphOf(dag);
  const below = [...graph.descendants(failed.id)].map((id) => graph.task(id)!);
  if (!areKnown(dag, [failed.id, ...graph.descendants(failed.id)])) return undefined;
  const goals = [failed, task].map(({ id }) => ({ taskId: id, is: "ran" as const }));
  const scenario = scenarioOf(findScenario(dag, goals, { given: { fail: [failed.id] }, singleReturns: true }));
  const run = scenario && simulate(dag, scenario);
  if (!run || !isGreen(run) || !hasBadParent(run, task)) return undefined;

  const ran = below.filter(({ id }) => run.tasks.get(id)?.state === "success");
  if (ran.some((each) => providesForFailure(run, each, task))) return undefined;
  const staysGreen = (raisers: readonly Task[]): boolean =>
    raisers.every(({ id }) => isGreen(simulate(dag, withFailure(scenario, id)))) &&
    (raisers.length < 2 || isGreen(simulate(dag, withFailure(scenario, ...raisers.map(({ id }) => id)))));
  if (!staysGreen(ran.filter(raisesOnPurpose))) return undefined;
  return { task, failed, run, isDoubtful: !staysGreen(ran.filter(({ body }) => body.raises === "unknown")) };
}

function withFailure(scenario: Scenario, ...ids: string[]): Scenario {
  return { ...scenario, fail: [...(scenario.fail ?? []), ...ids] };
}

function isGreen({ possibleRunStates, isExhaustive }: Simulation): boolean {
  return isExhaustive && possibleRunStates.every((state) => state === "success");
}

function isBad(run: Simulation, id: string): boolean {
  const state = run.tasks.get(id)?.state;
  return state === "failed" || state === "upstream_failed";
}

function hasBadParent(run: Simulation, task: Task): boolean {
  return task.upstream.some((id) => isBad(run, id));
}

/** Whether `task`, which ran, is the author's way of going on after the failure that `masker` sees. */
function providesForFailure(run: Simulation, task: Task, masker: Task): boolean {
  if (!hasBadParent(run, task)) return false;
  if (task.triggerRule === "all_failed") return true;
  if (task.triggerRule !== "one_success") return false;
  const graph = graphOf(run.dag);
  const isOtherSource = (id: string): boolean =>
    run.tasks.get(id)?.state === "success" && id !== masker.id && !graph.descendants(masker.id).has(id);
  // `[primary, fallback] >> use`, where the fallback has `one_failed`, is a choice of sources too.
  const usesEither =
    task.kind !== "empty" && masker.upstream.some((id) => isBad(run, id) && task.upstream.includes(id));
  return usesEither || task.upstream.some(isOtherSource);
}

function report(context: RuleContext, dag: Dag, { task, failed, run, isDoubtful }: Masking): Report {
  const graph = graphOf(dag);
  const isLast = graph.leaves().includes(task);
  const how = isLast
    ? "and the run takes its state from that last task"
    : "and the tasks below it go on as if all were well";
  const unless = isDoubtful ? ", unless code that was not read raises" : "";
  const others = graph.children(failed.id).filter((other) => other !== task && canMask(other));
  return {
    span: triggerRulePlace(context, task),
    message:
      `The run ends green when ${code(failed.id)} fails: ${taskName(context, task)} runs by ` +
      `${code(task.triggerRule)}, ${how}${unless}`,
    severity: isDoubtful ? "info" : undefined,
    taskId: task.id,
    scenario: run.scenario,
    related: [
      ...relatedTasks(context, [failed], "can fail unnoticed"),
      ...taskOrigins(task),
      ...relatedTasks(context, others, "hides it too"),
    ],
    fixes: () => [
      ...(isLast && task.triggerRule === "all_done"
        ? teardownFix(context, dag, task, "after a failure, and the run still fails")
        : []),
      ...watcherFix(context, dag),
    ],
  };
}

function watcherFix(context: RuleContext, dag: Dag): Fix[] {
  // Airflow refuses a `one_failed` task directly below a setup.
  const edits = dag.tasks.some(({ role }) => role === "setup") ? undefined : addWatcher(context, dag);
  return edits ? [{ title: "Add a `watcher` task that fails the run when any task fails", edits }] : [];
}
