import { graphOf } from "../dag/graph.ts";
import type { Dag } from "../dag/model.ts";

export interface Cleared {
  readonly taskId: string;
  readonly reason: "chosen" | "downstream" | "upstream" | "setup" | "teardown";
}

/** The switches of Airflow's clear dialog, with its defaults. */
export interface ClearOptions {
  readonly downstream?: boolean;
  readonly upstream?: boolean;
}

/** What clearing these tasks or groups resets, upstream first. A task brings the setups that guard it, and their teardowns. */
export function clearedBy(dag: Dag, ids: readonly string[], options: ClearOptions = {}): Cleared[] {
  const { downstream = true, upstream = false } = options;
  const graph = graphOf(dag);
  const taskIds = ids.flatMap((id) => (graph.task(id) ? id : graph.members(id).map((task) => task.id)));
  const reasons = new Map<string, Cleared["reason"]>();
  const add = (added: Iterable<string>, reason: Cleared["reason"]): void => {
    for (const id of added) if (!reasons.has(id)) reasons.set(id, reason);
  };
  const teardownsOf = (id: string): string[] =>
    graph.children(id).flatMap((task) => (task.role === "teardown" ? task.id : []));

  const below = downstream ? graph.reach(taskIds, "downstream") : new Set<string>();
  const above = upstream ? graph.reach(taskIds, "upstream") : new Set<string>();
  add(taskIds, "chosen");
  add(below, "downstream");
  add(above, "upstream");
  const work = new Set([...taskIds, ...below].filter((id) => !graph.task(id)?.role));
  for (const { id } of dag.tasks.filter(({ role }) => role === "setup")) {
    if (!above.has(id) && !taskIds.includes(id) && graph.guardedBy(id).isDisjointFrom(work)) continue;
    add([id], "setup");
    add(teardownsOf(id), "teardown");
  }
  return graph.order.flatMap(({ id: taskId }) => (reasons.has(taskId) ? { taskId, reason: reasons.get(taskId)! } : []));
}
