import { UNKNOWN_PART } from "../dag/data.ts";
import { graphOf } from "../dag/graph.ts";
import { mayMatch } from "../dag/ids.ts";
import type { Dag, Gap, Task } from "../dag/model.ts";

// What a rule may still claim about a DAG with gaps.

/** Whether these tasks surely exist, with the edges and trigger rules that were read. */
export function areKnown(dag: Dag, taskIds: Iterable<string>): boolean {
  if (dag.gaps.length === 0) return true;
  if (dag.gaps.some((gap) => gap.affects === "anything")) return false;
  const doubtful = new Set(
    dag.gaps.flatMap((gap) => (gap.affects === "wiring" || gap.affects === "rule" ? gap.taskIds : [])),
  );
  return Iterator.from(taskIds).every((id) => !doubtful.has(id));
}

/** The same for two tasks and all that lies between them. What else leads to `top` cannot change what follows it. */
export function isKnownBetween(dag: Dag, top: Task, bottom: Task): boolean {
  if (dag.gaps.length === 0) return true;
  const graph = graphOf(dag);
  return areKnown(dag, [top.id, bottom.id, ...graph.descendants(top.id).intersection(graph.ancestors(bottom.id))]);
}

/** Whether a task that was not read, or whose id was not, could have this id. */
export function mayHideTask(dag: Dag, id: string): boolean {
  return dag.gaps.some(hidesAnyId) || dag.tasks.some((task) => task.kind === "placeholder" || mayMatch(task.id, id));
}

function hidesAnyId({ affects, cause, taskIds }: Gap): boolean {
  if (affects === "dag-id" || affects === "rule") return false;
  // A loop over an unknown value was read once, so the ids that it makes fit a pattern. An assumed value leaves none.
  const isValue = cause.kind === "variable" || cause.kind === "environment" || cause.kind === "outside";
  const leavesPattern = taskIds.some((id) => id.includes(UNKNOWN_PART));
  return affects === "anything" || !leavesPattern || (affects === "wiring" && !isValue);
}
