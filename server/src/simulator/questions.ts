import type { Dag } from "../dag/model.ts";
import { CELLS_OF_STATE, RAN } from "./engine/cells.ts";
import { planOf } from "./engine/plan.ts";
import { type Answer, type Demand, solve } from "./search/solve.ts";
import { type Freedom, spaceOf } from "./search/space.ts";
import type { TaskState } from "./simulation.ts";

// Questions over all scenarios at once. The answers are about the graph as it was read: see `Graph.gapsAbove`.

export type { Answer, Freedom };
export { maskedFailure, maskedFailures } from "./masking.ts";

/** A mapped task has run, or is in a state, if any of its instances has or is. */
export interface Goal {
  readonly taskId: string;
  readonly is: "ran" | "not-run" | readonly TaskState[];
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
