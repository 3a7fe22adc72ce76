import { remember } from "../../collections/remember.ts";
import { graphOf } from "../../dag/graph.ts";
import type { BranchReturn, Dag, Reading, Task } from "../../dag/model.ts";
import { acceptsTriggerRule, type TriggerRule } from "../../dag/trigger-rules.ts";
import { canRun, findScenario, type Goal } from "../../simulator/questions.ts";
import type { Scenario } from "../../simulator/scenario.ts";
import { withTriggerRule } from "../../simulator/what-if.ts";
import { isKnownBetween } from "../certainty.ts";
import { Repeats } from "../repeats.ts";
import { AWAITS_FAILURE, NEEDS_EVERY_PARENT } from "../rule-traits.ts";
import type { Report } from "../rule.ts";
import { scenarioOf } from "./evidence.ts";
import { intendedDagsOf } from "./intended.ts";
import { branchesOf, headsAbove, type Limbs, limbsMeetingAt } from "./limbs.ts";
import { idsOf, tasksNamed } from "./targets.ts";

export interface UnsafeJoin {
  readonly task: Task;
  readonly limbs: Limbs;
  /** The return that names the task in vain. Without one, no return lets the task run. */
  readonly namedBy?: BranchReturn;
  /** It holds only if a branch whose returns are unknown picks one child at a time. */
  readonly isAssumed?: boolean;
  readonly scenario: Scenario | undefined;
}

export interface Joins {
  readonly unsafe: readonly UnsafeJoin[];
  /** The DAG with a fitting rule on each of them. */
  readonly mended: Dag;
}

const joinsByDag = new WeakMap<Dag, Joins>();

export function joinsOf(dag: Dag): Joins {
  return remember(joinsByDag, dag, findJoins);
}

/** Goes from the top down and mends each unsafe join, so that what it skips is not blamed as well. */
function findJoins(dag: Dag): Joins {
  const branches = branchesOf(dag);
  const unsafe: UnsafeJoin[] = [];
  const repeats = new Repeats();
  const toMend = new Set<Task>();
  let mended = dag;
  const mendedSoFar = (): Dag => {
    if (toMend.size === 0) return mended;
    const mend = (task: Task): Task =>
      toMend.has(task) ? { ...task, triggerRule: joinRules(dag, task)[0] ?? "none_failed" } : task;
    mended = { ...dag, tasks: mended.tasks.map(mend) };
    toMend.clear();
    return mended;
  };
  for (const task of branches.length > 0 ? graphOf(dag).order : []) {
    const meeting = NEEDS_EVERY_PARENT.has(task.triggerRule) ? limbsMeetingAt(dag, task, branches) : [];
    if (meeting.length === 0) continue;
    if (repeats.isEnough(task)) {
      toMend.add(task);
      continue;
    }
    // Only the joins above this one bear on it, and each new DAG costs the simulator a fresh start.
    const isBelowOne = toMend.values().some(({ id }) => graphOf(dag).descendants(id).has(task.id));
    const join = judge(isBelowOne ? mendedSoFar() : mended, task, meeting);
    if (!join) continue;
    unsafe.push(join);
    repeats.add(task);
    if (!join.isAssumed) toMend.add(task);
  }
  return { unsafe, mended: mendedSoFar() };
}

/**
 * Runs a check on each DAG as it will be once its joins are mended, as a fault below an unsafe join is a fault still.
 * No run shows such a fault yet, so it has no scenario.
 */
export function* checkPastJoins(
  reading: Reading,
  check: (dag: Dag, repeats: Repeats) => Iterable<Report>,
): Generator<Report, void> {
  const repeats = new Repeats();
  for (const dag of intendedDagsOf(reading)) {
    const { mended } = joinsOf(dag);
    const reports = [...check(mended, new Repeats(repeats))];
    const shown = mended === dag || reports.length === 0 ? reports : [...check(dag, new Repeats(repeats))];
    const byTask = new Map(shown.map((report) => [report.taskId, report]));
    for (const report of reports) {
      const task = graphOf(dag).task(report.taskId ?? "");
      if (!task || repeats.isEnough(task)) continue;
      repeats.add(task);
      const scenario = byTask.get(task.id)?.scenario;
      yield { ...(byTask.get(task.id) ?? report), dagId: dag.id, scenario: scenario && { dag: dag.id, ...scenario } };
    }
  }
}

/** The rules that suit a join here, best first. */
export function joinRules(dag: Dag, task: Task): TriggerRule[] {
  // There `none_failed_min_one_success` can leave a stray instance that skips or blocks what follows.
  const isMappedOverResult = graphOf(dag)
    .groupsAround(task)
    .some(
      ({ mapping }) => mapping !== undefined && (mapping.sources.length > 0 || mapping.literalLength === undefined),
    );
  const rules: TriggerRule[] = isMappedOverResult ? ["none_failed"] : ["none_failed_min_one_success", "none_failed"];
  return rules.filter((rule) => acceptsTriggerRule(dag.version, rule));
}

function judge(dag: Dag, task: Task, meeting: readonly Limbs[]): UnsafeJoin | undefined {
  if (!meeting.every(({ branch }) => isKnownBetween(dag, branch, task))) return undefined;
  const given = failuresNeeded(dag, meeting[0]!.branch);
  const answer = canRun(dag, task.id, { given, singleReturns: true }).kind;
  if (answer === "unknown") return undefined;
  const named = meeting.values().map((limbs) => namedInVain(dag, task, limbs));
  if (answer === "yes") return named.find((join) => join !== undefined);
  if (canRun(dag, task.id, { given: { ...given, ...keepingAll(branchesOf(dag)) } }).kind !== "yes") return undefined;

  const limbs = blame(dag, task, meeting);
  const scenario = scenarioSkipping(dag, task, limbs.branch, given);
  if (!scenario) return undefined;
  const hasUnknownReturns = branchesOf(dag).some(({ branch }) => branch?.hasUnknownReturns);
  const isAssumed = hasUnknownReturns && canRun(dag, task.id, { given }).kind !== "no";
  const instead =
    isAssumed || headsAbove(limbs, task).length < 2 ? named.find((join) => join !== undefined) : undefined;
  return instead ?? { task, limbs, isAssumed, scenario };
}

/** A branch that handles a failure runs only after one. */
function failuresNeeded(dag: Dag, branch: Task): Scenario {
  const graph = graphOf(dag);
  const awaitsFailure = (id: string): boolean => AWAITS_FAILURE.has(graph.task(id)!.triggerRule);
  if (!awaitsFailure(branch.id) && !graph.ancestors(branch.id).values().some(awaitsFailure)) return {};
  const fail = scenarioOf(canRun(dag, branch.id, { failures: true }))?.fail;
  return fail ? { fail } : {};
}

function namedInVain(dag: Dag, task: Task, limbs: Limbs): UnsafeJoin | undefined {
  const { branch } = limbs;
  if (!task.upstream.includes(branch.id)) return undefined;
  const canRunGiven = (given: Scenario): string => findScenario(dag, [{ taskId: task.id, is: "ran" }], { given }).kind;
  const namedBy = branch.branch?.returns.find(
    (returned) =>
      idsOf(returned).some((id) => tasksNamed(dag, id).some((named) => named.id === task.id)) &&
      canRunGiven({ choose: { [branch.id]: idsOf(returned) } }) === "no",
  );
  const scenario =
    namedBy &&
    canRunGiven(keepingAll([branch])) === "yes" &&
    scenarioSkipping(dag, task, branch, { choose: { [branch.id]: idsOf(namedBy) } });
  return scenario ? { task, limbs, namedBy, scenario } : undefined;
}

/** Of several branches, one that keeps the task from running all by itself. */
function blame(dag: Dag, task: Task, meeting: readonly Limbs[]): Limbs {
  const isEnough = ({ branch }: Limbs): boolean => {
    const others = branchesOf(dag).filter((other) => other.id !== branch.id);
    return canRun(dag, task.id, { given: keepingAll(others), singleReturns: true }).kind === "no";
  };
  const known = meeting.toSorted(
    (a, b) => Number(a.branch.branch?.hasUnknownReturns ?? false) - Number(b.branch.branch?.hasUnknownReturns ?? false),
  );
  return (known.length > 1 ? known.find(isEnough) : undefined) ?? known[0]!;
}

/** A run in which only the task's rule keeps it from running. Without one, the fault lies elsewhere. */
function scenarioSkipping(dag: Dag, task: Task, branch: Task, given?: Scenario): Scenario | undefined {
  const graph = graphOf(dag);
  const below = graph.descendants(branch.id);
  // A branch can skip its direct child by force, which no rule would change.
  const canBeForced = graph.parents(task.id).some((parent) => parent.branch);
  const asked = canBeForced ? withTriggerRule(dag, task.id, "none_failed") : dag;
  const goalsWith = (parent: string): Goal[] => [
    { taskId: branch.id, is: ["success"] },
    { taskId: parent, is: ["success"] },
    { taskId: task.id, is: [canBeForced ? "success" : "skipped"] },
  ];
  return task.upstream
    .values()
    .filter((id) => below.has(id) || id === branch.id)
    .map((parent) => scenarioOf(findScenario(asked, goalsWith(parent), { given, singleReturns: true })))
    .find((scenario) => scenario !== undefined);
}

function keepingAll(branches: readonly Task[]): Scenario {
  return { choose: Object.fromEntries(branches.map(({ id, downstream }) => [id, downstream])) };
}
