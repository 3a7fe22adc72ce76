import { type Argument } from "../../dag/data.ts";
import { flagOf, given, type TriggerLink } from "../../dag/links.ts";
import { isAtLeast } from "../../dag/version.ts";
import { UNKNOWN_PART } from "../../text/unknown-part.ts";
import { taskName } from "../places.ts";
import type { Rule, RuleContext } from "../rule.ts";
import { triggerFile } from "./examples.ts";
import { type Fault, placeOf, reportsOn, triggersIn } from "./link-reports.ts";
import { targetWords } from "./words.ts";

const KEYWORDS = ['trigger_dag_id="orders"', 'logical_date="{{ logical_date }}"'];

/** What in a template can differ between two tries of one task. */
const VARIES = /now|today|uuid|random|try_number|xcom|\bvar\.|start_date|\btime\./;

export const triggerNeedsReset: Rule = {
  id: "trigger-needs-reset",
  severity: "info",
  category: "Across DAGs",
  docs: {
    summary: "A trigger fails when it is retried or cleared, because its run exists already.",
    why: `A DAG has one run for each logical date and for each run id. A trigger that fixes either one asks for the same run
on its second try, and fails with \`DagRunAlreadyExists\`.`,
    silentWhen: `- It has \`reset_dag_run\` or \`skip_when_already_exists\`.
- It gives neither a date nor a run id, or one that differs on each try or cannot be known.`,
    fixes: `- Set \`reset_dag_run=True\`, which clears the old run and runs it again.
- Set \`skip_when_already_exists=True\`, which leaves the old run and skips the trigger (Airflow 2.10 and later).`,
    bad: triggerFile(KEYWORDS),
    good: triggerFile([...KEYWORDS, "reset_dag_run=True"]),
  },
  check(context) {
    return reportsOn(context, triggersIn(context), (trigger) => faultOf(context, trigger));
  },
};

function faultOf(context: RuleContext, trigger: TriggerLink): Fault | undefined {
  const { task, dag } = trigger;
  if (
    task.hasOwnExecution ||
    flagOf(task, "reset_dag_run") !== false ||
    flagOf(task, "skip_when_already_exists") !== false
  )
    return undefined;
  const fixed = (["logical_date", "execution_date", "trigger_run_id"] as const).find((name) =>
    repeats(given(task, name)),
  );
  if (!fixed) return undefined;
  return {
    span: placeOf(context, trigger, fixed),
    message: `${taskName(context, task)} fails when it is run again: ${targetWords(trigger)} then has a run with this ${fixed === "trigger_run_id" ? "id" : "logical date"} already`,
    fixes: (set) => [
      ...set("reset_dag_run", true, "Clear that run and run it again"),
      ...(isAtLeast(dag.version, "2.10")
        ? set("skip_when_already_exists", true, "Leave that run and skip the trigger", false)
        : []),
    ],
  };
}

function repeats(argument: Argument | undefined): boolean {
  const value = argument?.value;
  if (value?.kind === "datetime") return value.epochMs !== undefined;
  if (value?.kind !== "string" || value.value === "" || value.value.includes(UNKNOWN_PART)) return false;
  return !value.value.match(/\{[{%].*[}%]\}/s)?.[0].match(VARIES);
}
