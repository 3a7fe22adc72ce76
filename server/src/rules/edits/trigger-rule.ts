import type { Task } from "../../dag/model.ts";
import type { TriggerRule } from "../../dag/trigger-rules.ts";
import { type EditContext, setTaskArgument, type TaskEdit } from "./arguments.ts";

/** A teardown's rule is Airflow's to set. */
export function setTriggerRule(context: EditContext, task: Task, rule: TriggerRule): TaskEdit | undefined {
  if (task.role === "teardown" || task.kind === "placeholder") return undefined;
  return setTaskArgument(context, task, "trigger_rule", { triggerRule: rule });
}
