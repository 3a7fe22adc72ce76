import { isTrue } from "../dag/data.ts";
import { graphOf } from "../dag/graph.ts";
import type { Dag, Task } from "../dag/model.ts";
import type { TriggerRule } from "../dag/trigger-rules.ts";

/** A copy of the DAG in which one task differs. Its edges must stay as they are. */
export function withTask(dag: Dag, taskId: string, change: Partial<Omit<Task, "id" | "upstream" | "downstream">>): Dag {
  return { ...dag, tasks: dag.tasks.map((task) => (task.id === taskId ? { ...task, ...change } : task)) };
}

export function withTriggerRule(dag: Dag, taskId: string, triggerRule: TriggerRule): Dag {
  return withTask(dag, taskId, { triggerRule });
}

/** Each task's part of the DAG: all that is joined to it by edges, as a DAG of its own. Parts do not affect each other. */
export function partsOf(dag: Dag): (task: Task) => Dag {
  if (isTrue(dag.arguments.fail_fast)) return () => dag;
  const graph = graphOf(dag);
  const parts = new Map<Task, Dag>();
  return (task) => {
    let part = parts.get(task);
    if (part) return part;
    const joined = new Set([task]);
    for (const { id } of joined) for (const next of [...graph.parents(id), ...graph.children(id)]) joined.add(next);
    part = joined.size === dag.tasks.length ? dag : { ...dag, tasks: dag.tasks.filter((each) => joined.has(each)) };
    for (const each of joined) parts.set(each, part);
    return part;
  };
}
