import type { Argument } from "../../dag/data.ts";
import type { Task } from "../../dag/model.ts";
import type { TriggerRule } from "../../dag/trigger-rules.ts";
import type { AirflowVersion } from "../../dag/version.ts";
import type { TextEdit } from "../../text/span.ts";
import { type EditContext, setTaskArgument, type TaskEdit } from "./arguments.ts";
import { readsData } from "./caution.ts";
import { replaceValue } from "./keywords.ts";
import { locateExpression, type Sources } from "./locate.ts";
import { replaceString } from "./strings.ts";

/** A teardown's rule is Airflow's to set. */
export function setTriggerRule(context: EditContext, task: Task, rule: TriggerRule): TaskEdit | undefined {
  if (task.role === "teardown" || task.kind === "placeholder") return undefined;
  return setTaskArgument(context, task, "trigger_rule", { triggerRule: rule });
}

/** Corrects a rule's name where it is written, for every task that gets it from there. */
export function respellTriggerRule(
  sources: Sources,
  { value, span }: Argument,
  rule: TriggerRule,
  version: AirflowVersion,
): TextEdit[] | undefined {
  const inLiteral = value.kind === "string" ? replaceString(sources, value, rule) : undefined;
  const found = locateExpression(sources, span);
  if (inLiteral || !found || readsData(found.node)) return inLiteral;
  return replaceValue(found.source, found.node, { name: "trigger_rule", value: { triggerRule: rule }, version });
}
