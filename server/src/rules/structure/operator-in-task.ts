import type { Task } from "../../dag/model.ts";
import { type Span, spanContains, spanKey } from "../../text/span.ts";
import { code } from "../../text/words.ts";
import type { Rule } from "../rule.ts";

export const operatorInTask: Rule = {
  id: "operator-in-task",
  severity: "warning",
  category: "Structure",
  docs: {
    summary: "An operator is built inside a running task, and never executed.",
    why: `Operators become tasks only while Airflow imports the file. One that a task's body builds is an ordinary object:
nothing schedules it, its work is not done, and the task around it succeeds. Make it a task of the DAG, use
\`.expand()\` if the number of tasks is known only at run time, or call the operator's hook. A call of a \`@task\`
function there does not run it either; \`load.function(...)\` does.`,
    silentWhen: "- The body calls the operator's `execute`, or hands the operator to other code.",
    bad: `from airflow.providers.standard.operators.bash import BashOperator
from airflow.sdk import DAG, task

with DAG("backups"):
    @task
    def back_up():
        BashOperator(task_id="dump", bash_command="pg_dump shop")

    back_up()
`,
    good: `from airflow.providers.standard.operators.bash import BashOperator
from airflow.sdk import DAG

with DAG("backups"):
    BashOperator(task_id="dump", bash_command="pg_dump shop")
`,
  },
  *check({ reading }) {
    const reported = new Set<string>();
    for (const dag of reading.dags) {
      for (const task of dag.tasks) {
        for (const { operator, span } of task.body.strayOperators) {
          if (reported.has(spanKey(span)) || isInvalidReturn(task, span)) continue;
          reported.add(spanKey(span));
          const message = `This ${code(operator)} never runs: it is built while ${code(task.id)} runs, too late to become a task`;
          yield { span, message, dagId: dag.id, taskId: task.id };
        }
      }
    }
  },
};

/** `return load()` in a branch is one fault, and `invalid-branch-return` has its fix. */
function isInvalidReturn({ branch }: Task, span: Span): boolean {
  return branch?.returns.some((returned) => returned.invalid && spanContains(returned.span, span)) ?? false;
}
