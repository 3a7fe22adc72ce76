import type { Dag, Task } from "../dag/model.ts";
import type { TriggerRule } from "../dag/trigger-rules.ts";

/** A copy of the DAG in which one task differs. Its edges must stay as they are. */
export function withTask(dag: Dag, taskId: string, change: Partial<Omit<Task, "id" | "upstream" | "downstream">>): Dag {
  return { ...dag, tasks: dag.tasks.map((task) => (task.id === taskId ? { ...task, ...change } : task)) };
}

export function withTriggerRule(dag: Dag, taskId: string, triggerRule: TriggerRule): Dag {
  return withTask(dag, taskId, { triggerRule });
}
