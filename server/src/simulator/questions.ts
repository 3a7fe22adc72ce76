import type { Dag } from "../dag/model.ts";
import { ABSENT, BAD, CELLS_OF_STATE, FAILED, QUIT, RAN, SKIPPED, WAITING } from "./engine/cells.ts";
import { type Node, planOf } from "./engine/plan.ts";
import type { Scenario } from "./scenario.ts";
import { both, YES } from "./search/diagram.ts";
import { type Answer, conditionOf, type Demand, solve } from "./search/solve.ts";
import { type Freedom, type Space, spaceOf } from "./search/space.ts";
import type { TaskState } from "./simulation.ts";

// Questions over all scenarios at once. The answers are about the graph as it was read: see `Graph.gapsAbove`.

export type { Answer, Freedom };

/** A mapped task has run, or is in a state, if any of its instances has or is. */
export interface Goal {
  readonly taskId: string;
  readonly is: "ran" | "not-run" | readonly TaskState[];
}

export interface MaskedFailure {
  readonly taskId: string;
  readonly scenario: Scenario;
  /** False if the run may also end red, in another order of finishing. */
  readonly isCertain: boolean;
}

/** The plainest scenario in which all goals hold. */
export function findScenario(dag: Dag, goals: readonly Goal[], freedom: Freedom = {}): Answer {
  const { byId, graph } = planOf(dag);
  const demands = goals.flatMap(({ taskId, is }): Demand[] => {
    const node = byId.get(taskId);
    const cells = typeof is === "string" ? RAN : is.reduce((all, state) => all | CELLS_OF_STATE[state], 0);
    return node ? [{ node, cells, isForbidden: is === "not-run" }] : [];
  });
  // Airflow refuses a DAG with a cycle, so nothing can be said of its runs.
  if (demands.length < goals.length || graph.tangles.length > 0) return { kind: "unknown" };
  return solve(spaceOf(dag, freedom), demands, freedom.failures ? ["fail"] : []);
}

export function canRun(dag: Dag, taskId: string, freedom?: Freedom): Answer {
  return findScenario(dag, [{ taskId, is: "ran" }], freedom);
}

export function canEnd(dag: Dag, taskId: string, states: readonly TaskState[], freedom?: Freedom): Answer {
  return findScenario(dag, [{ taskId, is: states }], freedom);
}

/** Whether one run can run both. */
export function canRunTogether(dag: Dag, first: string, second: string, freedom?: Freedom): Answer {
  return findScenario(
    dag,
    [first, second].map((taskId) => ({ taskId, is: "ran" })),
    freedom,
  );
}

/** Whether the run can be green when this task, and no other, fails. */
export function maskedFailure(dag: Dag, taskId: string, freedom: Omit<Freedom, "failures"> = {}): Answer {
  const plan = planOf(dag);
  const node = plan.byId.get(taskId);
  if (!node || plan.graph.tangles.length > 0) return { kind: "unknown" };
  const space = spaceOf(dag, freedom);
  if (node.task.kind === "empty" || fatalNodes(space).has(node)) return { kind: "no" };
  const failing = space.failing(node);
  const leaves = new Set(plan.leaves);
  const canHang = (other: Node): boolean =>
    space.script.slotsOf(other).some((slot) => failing.bounds.final(slot).bits & WAITING);
  const green = plan.nodes
    .filter((other) => leaves.has(other) || canHang(other))
    .map((other): Demand => ({ node: other, cells: leaves.has(other) ? BAD | WAITING : WAITING, isForbidden: true }));
  return solve(failing, [{ node, cells: FAILED }, ...green]);
}

/** The tasks whose failure alone can leave the run green. */
export function maskedFailures(dag: Dag): MaskedFailure[] {
  return dag.tasks.flatMap(({ id: taskId }) => {
    const answer = maskedFailure(dag, taskId);
    return answer.kind === "yes" ? { taskId, scenario: answer.scenario, isCertain: answer.isCertain } : [];
  });
}

const PASS_FAILURES_ON: ReadonlySet<Node["rule"]> = new Set([
  "all_success",
  "none_failed",
  "none_failed_min_one_success",
]);

const fatal = new WeakMap<Space, ReadonlySet<Node>>();

/** Tasks whose failure is sure to reach a leaf. One sweep finds them, which in most DAGs leaves few to ask about. */
function fatalNodes(space: Space): ReadonlySet<Node> {
  const known = fatal.get(space);
  if (known) return known;
  const { bounds, script } = space;
  const anyFailures = space.blurred(["fail"]).bounds;
  const found = new Set(script.plan.leaves);
  for (const node of script.plan.ordered.toReversed()) {
    if (found.has(node)) continue;
    const isInPlay = conditionOf(bounds, [{ node, cells: ~(SKIPPED | ABSENT) }]);
    const carriesFailure = (child: Node): boolean => {
      if (!found.has(child) || !PASS_FAILURES_ON.has(child.rule)) return false;
      const isSkipped = conditionOf(anyFailures, [{ node: child, cells: SKIPPED | QUIT }]);
      return !(bounds.diagrams.apply(both, isInPlay, isSkipped).bits & YES);
    };
    if (node.children.some(carriesFailure)) found.add(node);
  }
  fatal.set(space, found);
  return found;
}
