import { dictOf } from "../../python/core/mappings.ts";
import { nativeClass } from "../../python/core/natives.ts";
import { type Dict, Instance, type Unknown, type Value } from "../../python/core/values.ts";
import type { TaskDraft } from "../drafts.ts";

const PART = nativeClass("ContextPart");

/** The keys of the context, in any version. */
export const CONTEXT_NAMES =
  `context conf conn dag dag_run data_interval_end data_interval_start ds ds_nodash execution_date
inlets logical_date macros next_ds next_execution_date outlets params prev_data_interval_end_success prev_data_interval_start_success prev_ds
  prev_end_date_success prev_execution_date prev_execution_date_success prev_start_date_success run_id task task_instance
  task_instance_key_str test_mode ti tomorrow_ds ts ts_nodash var yesterday_ds`.split(/\s+/);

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
