import { spend } from "../collections/effort.ts";
import { remember } from "../collections/remember.ts";
import { graphOf } from "../dag/graph.ts";
import { isFixed, mayMatch } from "../dag/ids.ts";
import type { Dag, Gap, GapCause, Task } from "../dag/model.ts";
import { UNKNOWN_PART } from "../text/unknown-part.ts";

// What a rule may still claim about a DAG with gaps.

/** Whether these tasks surely exist, with the edges and trigger rules that were read. */
export function areKnown(dag: Pick<Dag, "gaps">, taskIds: Iterable<string>): boolean {
  if (dag.gaps.length === 0) return true;
  if (dag.gaps.some((gap) => gap.affects === "anything")) return false;
  const doubtful = new Set(
    dag.gaps.flatMap((gap) =>
      (gap.affects === "wiring" && !gap.cause.isHarmless) || gap.affects === "rule" ? gap.taskIds : [],
    ),
  );
  return Iterator.from(taskIds).every((id) => !doubtful.has(id));
}

/** The same for two tasks and all that lies between them. What leads to `top` or follows `bottom` may be uncertain. */
export function isKnownBetween(dag: Dag, top: Task, bottom: Task): boolean {
  if (dag.gaps.length === 0) return true;
  const graph = graphOf(dag);
  const liesBeyond = ({ affects, cause, taskIds }: Gap, end: Task, beyond: ReadonlySet<string>): boolean =>
    affects === "wiring" &&
    isUnknownValue(cause) &&
    !end.conditional &&
    taskIds.some((id) => id !== end.id) &&
    taskIds.every((id) => id === end.id || beyond.has(id));
  const gaps = dag.gaps.filter(
    (gap) => !liesBeyond(gap, top, graph.ancestors(top.id)) && !liesBeyond(gap, bottom, graph.descendants(bottom.id)),
  );
  const between = graph.descendants(top.id).intersection(graph.ancestors(bottom.id));
  return areKnown({ gaps }, [top.id, bottom.id, ...between]);
}

/** Whether a task that was not read, or whose id was not, could have this id. */
export function mayHideTask(dag: Dag, id: string): boolean {
  const patterns = remember(idPatterns, dag, patternsOf);
  spend(patterns.length);
  return graphOf(dag).task(id) !== undefined || patterns.some((pattern) => mayMatch(pattern, id));
}

const idPatterns = new WeakMap<Dag, readonly string[]>();

/** What the ids that are not known must look like. */
function patternsOf({ gaps, tasks }: Dag): string[] {
  if (gaps.some(hidesAnyId) || tasks.some((task) => task.kind === "placeholder")) return [UNKNOWN_PART];
  return tasks.map((task) => task.id).filter((id) => !isFixed(id));
}

function hidesAnyId({ affects, cause, taskIds }: Gap): boolean {
  if (affects === "dag-id" || affects === "rule" || cause.isHarmless) return false;
  // A loop over an unknown value was read once, so the ids that it makes fit a pattern. An assumed value leaves none.
  const leavesPattern = taskIds.some((id) => id.includes(UNKNOWN_PART));
  return affects === "anything" || !leavesPattern || (affects === "wiring" && !isUnknownValue(cause));
}

/** The code that rests on such a cause was read, every way that it can go. That behind the others was not. */
function isUnknownValue({ kind }: GapCause): boolean {
  return kind === "variable" || kind === "environment" || kind === "outside";
}
