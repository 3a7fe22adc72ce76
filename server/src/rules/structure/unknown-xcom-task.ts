import { graphOf } from "../../dag/graph.ts";
import type { CallbackPull, Dag, Task, XcomPull } from "../../dag/model.ts";
import type { SourceFile } from "../../python/syntax.ts";
import { nodesAround, type SyntaxNode, walk } from "../../python/walk.ts";
import { sameSpan, type Span, spanContains, spanKey } from "../../text/span.ts";
import { UNKNOWN_PART } from "../../text/unknown-part.ts";
import { code } from "../../text/words.ts";
import { mayHideTask } from "../certainty.ts";
import { taskOrigins } from "../places.ts";
import type { Report, Rule, RuleContext } from "../rule.ts";
import { likelyIds, respellingFixes, suggestionWords } from "../suggestions.ts";

/** Around an id, these show that it is one of several that may have a result. */
const CONDITIONS: ReadonlySet<string> = new Set(["if", "conditional", "match", "or"]);

/** The same in the line of a template. */
const TEMPLATE_CONDITION = /\{[{%].*\b(?:if|or|default)\b.*[}%]\}/;

export const unknownXcomTask: Rule = {
  id: "unknown-xcom-task",
  severity: "warning",
  category: "Structure",
  docs: {
    summary: "`xcom_pull` names a task that does not exist.",
    why: `\`xcom_pull\` does not check its \`task_ids\`. For a misspelt id, or one without its group's prefix, it gives
\`None\`, and a template renders that as the text \`None\`. The task goes on with the wrong value.

Pulls are found in a task's code and the project's helpers that it calls, in templated arguments, and in the \`.sql\` or
\`.sh\` files that those name, beside the DAG's file or in its \`template_searchpath\`. So are those in callbacks, such as
\`on_failure_callback\`, of a task, its \`default_args\` or the DAG.`,
    silentWhen: `- The id, or the \`dag_id=\`, cannot be known.
- An unread part of the DAG could hold the task.
- The \`dag_id=\` names a DAG outside the project.
- The code is shared with a DAG that has the task, and pulls under a condition, from a list of tasks, or tests what
  it pulled.
- A callback is shared with a DAG that has the task.`,
    fixes: "- Name the nearest id, or add the group's prefix.",
    bad: `from airflow.providers.standard.operators.bash import BashOperator
from airflow.sdk import DAG, TaskGroup

with DAG("stock"):
    with TaskGroup("shop") as shop:
        BashOperator(task_id="count", bash_command="echo 7")
    shop >> BashOperator(task_id="show", bash_command="echo {{ ti.xcom_pull(task_ids='count') }}")
`,
    good: `from airflow.providers.standard.operators.bash import BashOperator
from airflow.sdk import DAG, TaskGroup

with DAG("stock"):
    with TaskGroup("shop") as shop:
        BashOperator(task_id="count", bash_command="echo 7")
    shop >> BashOperator(task_id="show", bash_command="echo {{ ti.xcom_pull(task_ids='shop.count') }}")
`,
  },
  *check(context) {
    for (const dag of context.reading.dags) {
      const reported = new Set<string>();
      for (const use of pullsIn(dag)) {
        const { taskId } = use.pull;
        const target = dagLackingTask(context, dag, use.pull);
        const key = `${spanKey(taskId.span)} ${taskId.value}`;
        if (!target || reported.has(key) || isOptional(context, use.pull)) continue;
        reported.add(key);
        yield { ...report(context, use, target, target !== dag), dagId: dag.id };
      }
    }
  },
};

interface Use {
  readonly pull: XcomPull | CallbackPull;
  /** Absent for a callback of the whole DAG. */
  readonly task: Task | undefined;
}

function* pullsIn(dag: Dag): Generator<Use, void> {
  for (const task of dag.tasks) for (const pull of task.body.pulls) yield { pull, task };
  for (const pull of dag.callbackPulls ?? []) yield { pull, task: graphOf(dag).task(pull.owner ?? "") };
}

/** The DAG that is pulled from, if it surely has no such task. */
function dagLackingTask(context: RuleContext, dag: Dag, { taskId, dagId }: XcomPull): Dag | undefined {
  if (taskId.value.includes(UNKNOWN_PART) || dagId?.value.includes(UNKNOWN_PART)) return undefined;
  const targets =
    dagId === undefined || dagId.value === dag.id ? [dag] : (context.project()?.withId(dagId.value) ?? []);
  const mayHaveTask = (target: Dag): boolean =>
    graphOf(target).task(taskId.value) !== undefined || mayHideTask(target, taskId.value);
  return targets.some(mayHaveTask) ? undefined : targets[0];
}

/** Code that several DAGs share may pull from a task that only some of them have, if it is a callback or allows for that. */
function isOptional(context: RuleContext, pull: Use["pull"]): boolean {
  const { span, value } = pull.taskId;
  const source = context.source(span.file);
  if (!("callback" in pull) && !(source && allowsForNone(source, span))) return false;
  const isRightIn = (dag: Dag): boolean =>
    graphOf(dag).task(value) !== undefined && pullsIn(dag).some((other) => sameSpan(other.pull.taskId.span, span));
  return (context.project()?.all ?? [context.reading]).some(({ dags }) => dags.some(isRightIn));
}

/** Whether the pull is under a condition, or what it gives is tested. */
function allowsForNone(source: SourceFile, id: Span): boolean {
  return (
    nodesAround(source.body, id).some(providesForNone) || isResultTested(source, id) || isTestedInTemplate(source, id)
  );
}

/** A list of one id has no other to fall back on, and neither has a `try` that only logs and raises again. */
function providesForNone(node: SyntaxNode): boolean {
  if (node.kind === "list") return node.items.length > 1;
  if (node.kind === "try") return node.handlers.some(({ body }) => body.at(-1)?.kind !== "raise");
  return CONDITIONS.has(node.kind);
}

function isTestedInTemplate({ text }: SourceFile, { start, end }: Span): boolean {
  return TEMPLATE_CONDITION.test(text.slice(text.lastIndexOf("\n", start) + 1, text.indexOf("\n", end)));
}

/** Whether the call around `argument`, or the variable that takes its result, is part of a condition. */
function isResultTested(source: SourceFile, argument: Span): boolean {
  const around = nodesAround(source.body, argument);
  const [target] = around.findLast((node) => node.kind === "assignment")?.targets ?? [];
  let isTested = false;
  walk(around.filter((node) => node.kind === "def" || node.kind === "lambda").slice(-1), (node) => {
    const test = node.kind === "or" ? node.left : "test" in node ? node.test : undefined;
    if (!test) return;
    isTested ||= spanContains(test, argument);
    walk([test], (part) => {
      isTested ||= part.kind === "name" && target?.kind === "name" && part.id === target.id;
    });
  });
  return isTested;
}

function report(context: RuleContext, use: Use, target: Dag, isElsewhere: boolean): Report {
  const { task, pull } = use;
  const { taskId } = pull;
  const ids = target.tasks.map(({ id }) => id);
  const candidates = likelyIds(taskId.value, ids);
  const neighbours = candidates.filter((id) => task?.group !== undefined && id.startsWith(`${task.group}.`));
  const likely = neighbours.length > 0 ? neighbours : candidates;
  const owner = isElsewhere ? `the DAG ${code(target.id)}` : "this DAG";
  const isGroup = target.groups.some((group) => group.id === taskId.value);
  const reason = isGroup
    ? `${code(taskId.value)} is a group, not a task`
    : `${owner} has no task ${code(taskId.value)}`;
  return {
    span: taskId.span,
    message: `${pullerInWords(use)} pulls \`None\`: ${reason}${suggestionWords(taskId.value, likely)}`,
    taskId: task?.id,
    related: task ? taskOrigins(task) : [],
    fixes: () => {
      // Neither the task itself nor one below it has a result yet.
      const isTooLate = (id: string): boolean =>
        task !== undefined && (id === task.id || graphOf(target).descendants(task.id).has(id));
      const fixes = respellingFixes(context, taskId, likely, "Pull from");
      return !isElsewhere && likely.some(isTooLate) ? fixes.map((fix) => ({ ...fix, preferred: false })) : fixes;
    },
  };
}

function pullerInWords({ pull, task }: Use): string {
  const callback = "callback" in pull && code(pull.callback);
  return [callback, task && code(task.id)].filter(Boolean).join(" of ");
}
