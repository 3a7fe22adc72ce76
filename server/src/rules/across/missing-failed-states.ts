import { namesState, type SensorLink, type TriggerLink } from "../../dag/links.ts";
import { taskName } from "../places.ts";
import type { Rule, RuleContext } from "../rule.ts";
import { LOAD, ON_FAILED_TASK, ORDERS, sensorFile } from "./examples.ts";
import { type Fault, placeOf, plainSensorsIn, reportsOn, triggersIn } from "./link-reports.ts";
import { awaitedWords, targetWords, waitWords } from "./words.ts";

export const missingFailedStates: Rule = {
  id: "missing-failed-states",
  severity: "warning",
  category: "Across DAGs",
  docs: {
    summary: "A sensor or trigger keeps waiting after what it waits for has failed.",
    why: `An \`ExternalTaskSensor\` has no \`failed_states\` by default. When its target fails, it goes on poking until its
timeout, which is 7 days, and nobody is told. A \`TriggerDagRunOperator\` that waits with \`failed_states=[]\` has no
timeout at all.`,
    silentWhen: `- \`allowed_states\` or \`skipped_states\` names \`failed\`.
- \`default_args\` or a subclass supplies the list, or unknown \`**kwargs\` could.
- A subclass has its own \`poke\` or \`execute\`.
- A trigger leaves \`failed_states\` out: its default is right.`,
    fixes: `- For tasks, set \`failed_states=["failed", "upstream_failed"]\`.
- For a whole DAG, set \`failed_states=["failed"]\`. A run has no other bad state, and naming one breaks the import.`,
    bad: sensorFile([ORDERS, LOAD]),
    good: sensorFile([ORDERS, LOAD, ON_FAILED_TASK]),
  },
  *check(context) {
    yield* reportsOn(context, plainSensorsIn(context), (sensor) => sensorFault(context, sensor));
    yield* reportsOn(context, triggersIn(context), (trigger) => triggerFault(context, trigger));
  },
};

function sensorFault(context: RuleContext, sensor: SensorLink): Fault | undefined {
  const { task, states } = sensor;
  if (!states || states.failed_states.length > 0 || namesState(states, "failed")) return undefined;
  const bad = surelyAwaitsTasks(sensor) ? ["failed", "upstream_failed"] : ["failed"];
  return {
    span: placeOf(context, sensor, "failed_states"),
    message: `If ${awaitedWords(sensor)} fails, ${taskName(context, task)} waits ${waitWords(sensor)}: it has no \`failed_states\``,
    sort: bad.join(),
    fixes: (set) =>
      set(
        "failed_states",
        bad.filter((state) => !namesState(states, state)),
        `Fail as soon as ${targetWords(sensor)} does`,
      ),
  };
}

function triggerFault(context: RuleContext, trigger: TriggerLink): Fault | undefined {
  const { task, states } = trigger;
  if (!trigger.waits || task.hasOwnExecution || !states) return undefined;
  if (states.failed_states.length > 0 || namesState(states, "failed") || namesState(states, "running"))
    return undefined;
  return {
    span: placeOf(context, trigger, "failed_states"),
    message: `If ${targetWords(trigger)} fails, ${taskName(context, task)} waits for ever: its \`failed_states\` is empty`,
    fixes: (set) => set("failed_states", ["failed"], `Fail as soon as ${targetWords(trigger)} does`),
  };
}

/** An id that is unknown could be `None`, and then `upstream_failed` would break the import. */
function surelyAwaitsTasks({ task }: SensorLink): boolean {
  return (["external_task_id", "external_task_ids", "external_task_group_id"] as const).some((name) => {
    const value = task.arguments[name]?.value;
    return value?.kind === "string" || (value?.kind === "list" && value.items.length > 0);
  });
}
