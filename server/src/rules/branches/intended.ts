import { remember } from "../../collections/remember.ts";
import { textOf } from "../../dag/data.ts";
import { graphOf } from "../../dag/graph.ts";
import type { Branch, BranchReturn, Dag, Gap, Reading, Task } from "../../dag/model.ts";
import { TRIGGER_RULES, type TriggerRule, triggerRuleNamed } from "../../dag/trigger-rules.ts";
import { nearest } from "../../text/nearest.ts";
import { type BadTarget, badTargets, idsOf } from "./targets.ts";

const intendedDags = new WeakMap<Dag, Dag>();

/**
 * The DAGs whose behaviour can be judged, each as its author meant it: with misspelt targets and trigger rules put
 * right, or made unknown. So one slip gives one finding, and its fix uncovers no other.
 */
export function intendedDagsOf(reading: Reading): Dag[] {
  return reading.dags.filter((dag) => hasBehaviourToJudge(reading, dag)).map((dag) => intendedDag(reading, dag));
}

/** The rule that a misspelling stands for. */
export function likelyTriggerRule(written: string): TriggerRule | undefined {
  const name = written
    .trim()
    .toLowerCase()
    .replace(/^triggerrule\./, "")
    .replaceAll(/[- ]/g, "_");
  return triggerRuleNamed(name) ?? triggerRuleNamed(nearest(name, TRIGGER_RULES) ?? "");
}

/** Most DAGs are plain, and cost no more than this look. */
function hasBehaviourToJudge(reading: Reading, dag: Dag): boolean {
  if (dag.tasks.every((task) => !task.branch && task.triggerRule === "all_success")) return false;
  if (dag.gaps.some((gap) => gap.affects === "anything") || graphOf(dag).tangles.length > 0) return false;
  return reading.faults.every((fault) => fault.kind === "list-to-list" || (fault.dagId ?? dag.id) !== dag.id);
}

function intendedDag(reading: Reading, dag: Dag): Dag {
  return remember(intendedDags, dag, () => {
    const targets = Map.groupBy(badTargets(reading, dag), (target) => target.returned);
    const tasks = dag.tasks.map((task) => withIntendedReturns(withIntendedRule(task), targets));
    const gaps = [...dag.gaps, ...dag.tasks.flatMap(unreadableRule)];
    const isSame = gaps.length === dag.gaps.length && tasks.every((task, index) => task === dag.tasks[index]);
    return isSame ? dag : { ...dag, tasks, gaps };
  });
}

function withIntendedRule(task: Task): Task {
  const written = textOf(task.arguments.trigger_rule);
  if (written === undefined || triggerRuleNamed(written) || task.role === "teardown") return task;
  return { ...task, triggerRule: likelyTriggerRule(written) ?? task.triggerRule };
}

function unreadableRule(task: Task): Gap[] {
  const argument = task.arguments.trigger_rule;
  if (!argument || argument.value.kind === "unknown" || likelyTriggerRule(textOf(argument) ?? "")) return [];
  const cause = { kind: "error", description: "an invalid trigger rule", span: argument.span } as const;
  return [{ affects: "rule", taskIds: [task.id], span: argument.span, cause }];
}

function withIntendedReturns(task: Task, targets: ReadonlyMap<BranchReturn, readonly BadTarget[]>): Task {
  const { branch } = task;
  if (!branch || branch.allOrNone) return task;
  const meant = branch.returns.map((returned) => intendedReturn(returned, targets.get(returned) ?? []));
  if (meant.length > 0 && meant.every((returned, index) => returned === branch.returns[index])) return task;
  const returns = meant.filter((returned) => returned !== undefined);
  const isOpen = returns.length === 0 || returns.length < meant.length;
  const intended: Branch = isOpen ? { ...branch, returns, hasUnknownReturns: true } : { ...branch, returns };
  return { ...task, branch: intended };
}

function intendedReturn(returned: BranchReturn, targets: readonly BadTarget[]): BranchReturn | undefined {
  const { span, invalid = [] } = returned;
  if (returned.isPartial || !targets.every(isClear) || invalid.some(({ taskId }) => taskId === undefined))
    return undefined;
  if (targets.length === 0 && invalid.length === 0) return returned;
  const ids = returned.ids.flatMap(
    (id) => targets.find((target) => target.id === id)?.likely.map((value) => ({ value, span: id.span })) ?? [id],
  );
  return { span, ids: [...ids, ...invalid.flatMap(({ taskId }) => (taskId ? [{ value: taskId, span }] : []))] };
}

/** If another return names the likely id already, a child that none names may as well have been meant. */
function isClear({ kind, likely, branch, returned }: BadTarget): boolean {
  if (kind === "refused-group") return true;
  if (kind === "doubtful" || likely.length !== 1) return false;
  const others = branch.branch?.returns.filter((other) => other !== returned) ?? [];
  const named = new Set(others.flatMap(idsOf));
  return !named.has(likely[0]!) || branch.downstream.every((child) => named.has(child));
}
