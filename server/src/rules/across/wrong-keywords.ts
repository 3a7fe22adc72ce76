import type { Link } from "../../dag/links.ts";
import { nearest } from "../../text/nearest.ts";
import { code } from "../../text/words.ts";
import { keywordOf } from "../edits/keywords.ts";
import { locate } from "../edits/locate.ts";
import { taskPlace } from "../places.ts";
import type { RuleContext } from "../rule.ts";
import type { Fault } from "./link-reports.ts";

const SHARED = ["allowed_states", "failed_states", "poke_interval", "deferrable", "execution_timeout"];

/** Providers add parameters over time, so only a near miss of these, or one of `mistaken`, is held to be wrong. */
const SIGNATURES = {
  sensor: {
    operator: "ExternalTaskSensor",
    required: "external_dag_id",
    names: [
      ...SHARED,
      "external_dag_id",
      "external_task_id",
      "external_task_ids",
      "external_task_group_id",
      "skipped_states",
      "execution_delta",
      "execution_date_fn",
      "check_existence",
      "poll_interval",
      "soft_fail",
    ],
    mistaken: new Map([
      ["poke_method", "mode"],
      ["dag_id", "external_dag_id"],
      ["execution_date", "execution_delta"],
      ["logical_date", "execution_delta"],
      ["logical_date_fn", "execution_date_fn"],
    ]),
  },
  trigger: {
    operator: "TriggerDagRunOperator",
    required: "trigger_dag_id",
    names: [
      ...SHARED,
      "trigger_dag_id",
      "trigger_run_id",
      "logical_date",
      "reset_dag_run",
      "wait_for_completion",
      "skip_when_already_exists",
    ],
    mistaken: new Map([
      ["dag_id", "trigger_dag_id"],
      ["external_dag_id", "trigger_dag_id"],
      ["timeout", "execution_timeout"],
      ["mode", "deferrable"],
    ]),
  },
} as const;

const SLIPS = 2;

/** Keywords that Airflow's own class does not take, or else the one that it cannot do without. */
export function wrongKeywords(context: RuleContext, { kind, task }: Link, refusal: string): Fault[] {
  const { operator, required, names, mistaken } = SIGNATURES[kind];
  const call =
    task.operator === operator && !task.hasOwnExecution
      ? locate(context, task.definition.call, "call")?.node
      : undefined;
  if (!call) return [];
  const faults = call.args.flatMap(({ name, file, start }): Fault[] => {
    const slip = name && nearest(name, names, SLIPS);
    const meant = name && (mistaken.get(name) ?? slip);
    if (!meant || meant === name) return [];
    const span = { file, start, end: start + name.length };
    const isRenamed = meant === slip && !keywordOf(call, meant);
    return [
      {
        span,
        message: `${refusal}: it takes no ${code(name)}; did you mean ${code(meant)}?`,
        fixes: () =>
          isRenamed ? [{ title: `Rename it to ${code(meant)}`, edits: [{ span, text: meant }], preferred: true }] : [],
      },
    ];
  });
  const mayBeGiven = task.arguments[required] || task.hasUnknownArguments || call.args.some((each) => !each.name);
  if (faults.length > 0 || mayBeGiven) return faults;
  return [{ span: taskPlace(context, task), message: `${refusal}: it needs ${code(required)}` }];
}
