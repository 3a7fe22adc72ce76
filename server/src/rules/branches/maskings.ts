import { isTrue } from "../../dag/data.ts";
import { graphOf } from "../../dag/graph.ts";
import type { Dag, Task } from "../../dag/model.ts";
import { PASSES_FAILURE_ON } from "../../dag/trigger-rules.ts";
import { withChoices } from "../../simulator/choices.ts";
import { findScenario } from "../../simulator/questions.ts";
import type { Scenario } from "../../simulator/scenario.ts";
import { isSurelyGreen, simulate, usualRunState } from "../../simulator/simulate.ts";
import type { Simulation } from "../../simulator/simulation.ts";
import { partsOf } from "../../simulator/what-if.ts";
import { areKnown } from "../certainty.ts";
import type { Repeats } from "../repeats.ts";
import { scenarioOf } from "./evidence.ts";

/** The failures that are tried for each task. They are the nearest, which are the likeliest to be hidden. */
const MAX_FAILURES_TRIED = 8;

/** `task` runs after `failed` has failed, and the run is green. */
export interface Masking {
  readonly task: Task;
  readonly failed: Task;
  /** Of the part of the DAG that they are in. */
  readonly run: Simulation;
  /** A task below the failure runs code that was not read, and may raise. */
  readonly isDoubtful: boolean;
}

export function maskingsIn(dag: Dag, repeats: Repeats): Masking[] {
  if (!dag.tasks.some(canMask)) return [];
  const graph = graphOf(dag);
  const noticed = noticedFailures(dag);
  const partOf = partsOf(dag);
  const maskings: Masking[] = [];
  /** From the leaves up: the last such task stands for all above it, as one watcher mends them all. */
  const explained = new Set<string>();
  const candidates = graph.order.filter(canMask).reverse();
  for (const task of candidates.sort((a, b) => Number(isUsualMasker(b)) - Number(isUsualMasker(a)))) {
    if (explained.has(task.id) || repeats.isEnough(task)) continue;
    const masking = suspectsOf(dag, task, noticed)
      .filter(({ id }) => !explained.has(id))
      .take(MAX_FAILURES_TRIED)
      .map((failed) => tryFailing(partOf(task), task, failed))
      .find((each) => each !== undefined);
    if (!masking || masking === "covered" || maskings.some((known) => known.task === masking.task)) continue;
    maskings.push(masking);
    repeats.add(masking.task);
    for (const id of graph.ancestors(masking.task.id)) explained.add(id);
  }
  // Another part may fail of itself, as a branch that names no task does.
  return maskings.reverse().filter(({ run }) => run.dag === dag || usualRunState(dag, run.scenario) === "success");
}

export function canMask(task: Task): boolean {
  return (
    task.upstream.length > 0 &&
    (isUsualMasker(task) || task.triggerRule === "always" || task.triggerRule === "none_skipped")
  );
}

/** A clean-up or an alert. A teardown is one only if it counts towards the run's state. */
export function isUsualMasker(task: Task): boolean {
  if (task.role === "teardown") return isTrue(task.arguments.on_failure_fail_dagrun);
  return task.triggerRule === "all_done" || task.triggerRule === "one_failed";
}

function raisesOnPurpose({ body }: Task): boolean {
  return body.raises === "can";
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

/** `covered` if what raises at or below `task` turns the run red, as it then would after any other failure. */
function tryFailing(dag: Dag, task: Task, failed: Task): Masking | "covered" | undefined {
  const graph = graphOf(dag);
  const below = [...graph.descendants(failed.id)].map((id) => graph.task(id)!);
  if (!areKnown(dag, [failed.id, ...graph.descendants(failed.id)])) return undefined;
  const goals = [failed, task].map(({ id }) => ({ taskId: id, is: "ran" as const }));
  const scenario = scenarioOf(findScenario(dag, goals, { given: { fail: [failed.id] }, singleReturns: true }));
  if (!scenario) return undefined;
  const failing = (tasks: readonly Task[]): Scenario =>
    withChoices(
      scenario,
      tasks.map(({ id }) => ({ kind: "fail", id })),
    );
  const isGreenFailing = (tasks: readonly Task[]): boolean => isSurelyGreen(dag, failing(tasks));
  const guards = below.filter(
    (each) => raisesOnPurpose(each) && (each === task || graph.descendants(task.id).has(each.id)),
  );
  if (guards.length > 0 && !isGreenFailing(guards)) return isGreenFailing([]) ? "covered" : undefined;
  if (guards.some((guard) => isChosenToFail(dag, task, failed, guard))) return "covered";
  const run = simulate(dag, scenario);
  if (!isGreen(run) || !hasBadParent(run, task)) return undefined;

  const ran = below.filter(({ id }) => run.tasks.get(id)?.state === "success");
  if (ran.some((each) => providesForFailure(run, each, task))) return undefined;
  // The lowest are the likeliest to reach a leaf.
  const staysGreen = (raisers: readonly Task[]): boolean =>
    (raisers.length < 2 || isGreenFailing(raisers)) &&
    raisers.slice(-MAX_FAILURES_TRIED).every((raiser) => isGreenFailing([raiser]));
  if (!staysGreen(ran.filter(raisesOnPurpose))) return undefined;
  // A task that raises hides nothing. The fault lies with the one that takes in its failure.
  if (raisesOnPurpose(task)) {
    const raised = simulate(dag, failing([task]));
    const later = ran.find((each) => canMask(each) && each !== task && hasBadParent(raised, each));
    if (later) return { task: later, failed, run: raised, isDoubtful: false };
  }
  return { task, failed, run, isDoubtful: !staysGreen(ran.filter(({ body }) => body.raises === "unknown")) };
}

/** A branch at or below `task` can look at what failed, and pick the limb that raises. */
function isChosenToFail(dag: Dag, task: Task, failed: Task, guard: Task): boolean {
  const graph = graphOf(dag);
  const decides = ({ id, branch }: Task): boolean =>
    branch !== undefined && (id === task.id || graph.descendants(task.id).has(id));
  if (
    !graph
      .ancestors(guard.id)
      .values()
      .some((id) => decides(graph.task(id)!))
  )
    return false;
  const goals = [failed, guard].map(({ id }) => ({ taskId: id, is: "ran" as const }));
  const given = { fail: [failed.id, guard.id] };
  const scenario = scenarioOf(findScenario(dag, goals, { given, singleReturns: true }));
  return scenario !== undefined && !isSurelyGreen(dag, scenario);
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
