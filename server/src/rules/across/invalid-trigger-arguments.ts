import type { Argument } from "../../dag/data.ts";
import { given, type TriggerLink } from "../../dag/links.ts";
import { isAtLeast } from "../../dag/version.ts";
import { code } from "../../text/words.ts";
import { locate } from "../edits/locate.ts";
import { textAt } from "../edits/style.ts";
import type { Value } from "../edits/values.ts";
import type { Rule, RuleContext } from "../rule.ts";
import { renameArgument } from "./argument-fixes.ts";
import { triggerFile } from "./examples.ts";
import { type Fault, reportsOn, triggersIn } from "./link-reports.ts";
import { tooNew } from "./sensor-problems.ts";
import { refusedStates } from "./state-lists.ts";
import { wrongKeywords } from "./wrong-keywords.ts";

const KEYWORDS = ['trigger_dag_id="orders"', "reset_dag_run=True"];

export const invalidTriggerArguments: Rule = {
  id: "invalid-trigger-arguments",
  severity: "error",
  category: "Across DAGs",
  docs: {
    summary: "A `TriggerDagRunOperator` has arguments that make it raise.",
    why: `A trigger waits for a run, so its lists take only \`queued\`, \`running\`, \`success\` and \`failed\`. Airflow 3 has
no \`execution_date\` argument, and a logical date must be a string or a datetime. Each of these stops the whole file
from importing, as does a misspelt keyword.`,
    silentWhen: "- The value cannot be known.\n- `execution_date` is only in `default_args`, where Airflow ignores it.",
    fixes: "- Rename `execution_date` to `logical_date`.\n- Keep only the states of a run.",
    bad: triggerFile([...KEYWORDS, 'execution_date="{{ logical_date }}"']),
    good: triggerFile([...KEYWORDS, 'logical_date="{{ logical_date }}"']),
  },
  check(context) {
    return reportsOn(context, triggersIn(context), (trigger) => {
      const refusal = `Airflow refuses ${code(trigger.task.id)}`;
      return [
        ...wrongKeywords(context, trigger, refusal),
        ...refusedStates(context, trigger, "run", refusal),
        ...tooNew(trigger, { logical_date: "2.9", skip_when_already_exists: "2.10" }, refusal),
        ...wrongDate(context, trigger, refusal),
      ];
    });
  },
};

/** Airflow 3's templates have no `execution_date` either. */
function renewed(context: RuleContext, { span }: Argument): Value | undefined {
  const found = locate(context, span, "string");
  return found && { code: textAt(found.source, span).replaceAll(/\bexecution_date\b/g, "logical_date") };
}

function wrongDate(context: RuleContext, { dag, task }: TriggerLink, refusal: string): Fault[] {
  const old = task.arguments.execution_date;
  if (old && old.origin !== "default_args" && isAtLeast(dag.version, "3.0")) {
    const message = `${refusal}: since Airflow 3, \`execution_date\` is \`logical_date\``;
    return [
      {
        span: old.span,
        message,
        fixes: () =>
          renameArgument(
            context,
            task,
            "execution_date",
            "logical_date",
            "Rename it to `logical_date`",
            renewed(context, old),
          ),
      },
    ];
  }
  const date = given(task, "logical_date");
  const kind = date?.value.kind;
  if (!date || (kind !== "timedelta" && kind !== "number" && kind !== "list")) return [];
  return [{ span: date.span, message: `${refusal}: \`logical_date\` must be a string or a datetime, not a ${kind}` }];
}
