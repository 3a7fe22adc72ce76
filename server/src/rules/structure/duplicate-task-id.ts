import type { ImportFault } from "../../dag/model.ts";
import { isAtLeast } from "../../dag/version.ts";
import { sameSpan, spanContains, spanKey } from "../../text/span.ts";
import { code } from "../../text/words.ts";
import { definitionPlace } from "../places.ts";
import type { Report, Rule, RuleContext } from "../rule.ts";

export const duplicateTaskId: Rule = {
  id: "duplicate-task-id",
  severity: "error",
  category: "Structure",
  docs: {
    summary: "Two tasks or groups of one DAG have the same id.",
    why: `Airflow raises \`DuplicateTaskIdFound\` while it imports the file, so none of the file's DAGs appear. The usual
cause is a loop or a helper whose task id leaves out the value that varies.`,
    silentWhen: `- A \`@task\` function is called twice: Airflow numbers the ids itself (\`load\`, \`load__1\`).
- The tasks lie in different groups, which prefix their ids.
- Only one of them can exist, as in the two halves of an \`if\`.
- The project runs Airflow 1.10, which only warns. Then it is an info.`,
    bad: `from airflow.providers.standard.operators.bash import BashOperator
from airflow.sdk import DAG

with DAG("exports"):
    for table in ["orders", "customers"]:
        BashOperator(task_id="export", bash_command=f"export {table}")
`,
    good: `from airflow.providers.standard.operators.bash import BashOperator
from airflow.sdk import DAG

with DAG("exports"):
    for table in ["orders", "customers"]:
        BashOperator(task_id=f"export_{table}", bash_command=f"export {table}")
`,
  },
  check(context) {
    const all = context.reading.faults.filter((fault) => fault.kind === "duplicate-task-id");
    const groups = all.filter(({ isGroup }) => isGroup);
    const faults = all.filter(
      ({ dagId, taskId }) => !groups.some((group) => group.dagId === dagId && taskId.startsWith(`${group.taskId}.`)),
    );
    // A loop repeats the fault on every pass.
    const byPlace = Map.groupBy(faults, ({ dagId, taskId, span }) => `${dagId} ${taskId} ${spanKey(span)}`);
    return byPlace.values().flatMap(([fault]) => (fault ? [report(context, fault)] : []));
  },
};

function report(context: RuleContext, fault: ImportFault & { kind: "duplicate-task-id" }): Report {
  const { taskId, dagId, first, again } = fault;
  const span = definitionPlace(context, again);
  const isSameCode = sameSpan(first, fault.span) || spanContains(again.call, first);
  const cause = isSameCode ? "this code runs more than once, each time with" : "another task or group already has";
  const isRefused = isAtLeast(context.reading.version, "2.0");
  return {
    span,
    severity: isRefused ? undefined : "info",
    message: `${isRefused ? "The file fails to import" : "Airflow 2 will refuse the file"}: ${cause} the id ${code(taskId)}`,
    dagId,
    taskId,
    related: [
      ...(isSameCode ? [] : [{ span: first, message: `The first ${code(taskId)}` }]),
      ...again.callers.slice(0, 1).map((caller) => ({ span: caller, message: "This call builds it again" })),
    ],
  };
}
