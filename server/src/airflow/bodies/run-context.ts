import { dictOf } from "../../python/core/mappings.ts";
import { nativeClass } from "../../python/core/natives.ts";
import { type Dict, Instance, type Unknown, type Value } from "../../python/core/values.ts";
import type { TaskDraft } from "../drafts.ts";

const PART = nativeClass("ContextPart");

/** The context that Airflow hands a task. Only the ids in it are known, by which shared code tells where it runs. */
export function runContext({ instance, dag }: TaskDraft, fromRun: () => Unknown): Dict {
  const dagId = dag?.instance.attributes.get("dag_id") ?? fromRun();
  const part = (attributes: Record<string, Value>): Instance => {
    const made = new Instance(PART, undefined);
    for (const [name, value] of Object.entries({ dag_id: dagId, ...attributes })) made.attributes.set(name, value);
    return made;
  };
  const taskId = instance.attributes.get("task_id") ?? fromRun();
  const task = part({ task_id: taskId });
  const ti = part({ task_id: taskId, task });
  const known = { ti, task_instance: ti, task, dag: part({}), dag_run: part({ conf: fromRun() }), params: fromRun() };
  const context = dictOf(Object.entries(known));
  context.doubt = fromRun();
  return context;
}
