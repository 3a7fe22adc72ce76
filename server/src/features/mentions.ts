import { remember } from "../collections/remember.ts";
import type { DagIndex } from "../dag/dag-index.ts";
import { type Argument, type Text } from "../dag/data.ts";
import type { Dag, Task } from "../dag/model.ts";
import { UNKNOWN_PART } from "../text/unknown-part.ts";

/** A string that names a DAG, or a task or group in one. */
export interface Mention {
  /** A `marker` is any other task with a sensor's arguments, such as `ExternalTaskMarker`. */
  readonly role: "branch" | "pull" | "lookup" | "sensor" | "marker" | "trigger";
  readonly text: Text;
  readonly dag: Dag;
  /** The task that it belongs to. A lookup at import has none. */
  readonly task?: Task;
  readonly names: "dag" | "task" | "group" | "task or group";
  /** The id of the DAG that it points to or into, or `UNKNOWN_PART`. */
  readonly targetDagId: string;
}

const byDag = new WeakMap<Dag, readonly Mention[]>();
const byTarget = new WeakMap<DagIndex, ReadonlyMap<string, readonly Mention[]>>();

/** In an order that depends on the DAG's shape and not on its ids, so two readings can be compared. */
export function mentionsIn(dag: Dag): readonly Mention[] {
  return remember(byDag, dag, () => {
    const lookups = dag.lookups.map((text): Mention => ({
      role: "lookup",
      text,
      dag,
      names: "task",
      targetDagId: dag.id,
    }));
    return [...lookups, ...dag.tasks.flatMap((task) => [...mentionsBy(dag, task)])];
  });
}

/** The mentions that reach from one DAG into another, by the id of that other. */
export function mentionsByTarget(index: DagIndex): ReadonlyMap<string, readonly Mention[]> {
  return remember(byTarget, index, () => {
    const outward = index.dags.flatMap(mentionsIn).filter(({ dag, targetDagId }) => targetDagId !== dag.id);
    return Map.groupBy(outward, ({ targetDagId }) => targetDagId);
  });
}

/** The strings of an argument that holds one, or a list of them. Each unknown value is one `UNKNOWN_PART`. */
export function textsOf(argument: Argument | undefined): Text[] {
  if (!argument) return [];
  const { value, span } = argument;
  return (value.kind === "list" ? value.items : [value]).flatMap((item) => {
    if (item.kind === "unknown") return [{ value: UNKNOWN_PART, span }];
    return item.kind === "string" ? [item] : [];
  });
}

function* mentionsBy(dag: Dag, task: Task): Iterable<Mention> {
  const mention = (role: Mention["role"], names: Mention["names"], text: Text, targetDagId: string): Mention => ({
    role,
    text,
    dag,
    task,
    names,
    targetDagId,
  });
  for (const text of task.branch?.returns.flatMap(({ ids }) => ids) ?? []) {
    yield mention("branch", "task or group", text, dag.id);
  }
  for (const { taskId, dagId } of task.body.pulls) {
    if (dagId) yield mention("pull", "dag", dagId, dagId.value);
    yield mention("pull", "task", taskId, dagId?.value ?? dag.id);
  }
  const given = task.arguments;
  if (task.kind === "trigger") {
    for (const text of textsOf(given.trigger_dag_id)) yield mention("trigger", "dag", text, text.value);
  }
  const role = task.kind === "external-sensor" ? "sensor" : "marker";
  if (role === "marker" && (given.external_dag_id?.origin ?? "default_args") === "default_args") return;
  const [target] = textsOf(given.external_dag_id);
  const targetDagId = target?.value ?? UNKNOWN_PART;
  if (target) yield mention(role, "dag", target, targetDagId);
  for (const text of [...textsOf(given.external_task_id), ...textsOf(given.external_task_ids)]) {
    yield mention(role, "task", text, targetDagId);
  }
  for (const text of textsOf(given.external_task_group_id)) yield mention(role, "group", text, targetDagId);
}
