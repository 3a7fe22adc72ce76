import { type Argument, textOf } from "../../dag/data.ts";
import type { Dag, Task } from "../../dag/model.ts";
import { acceptsTriggerRule, RENAMED_TRIGGER_RULES, triggerRuleNamed } from "../../dag/trigger-rules.ts";
import { spanKey } from "../../text/span.ts";
import { code } from "../../text/words.ts";
import { areKnown } from "../certainty.ts";
import { taskFix } from "../edits/arguments.ts";
import { keywordOf, removeKeyword } from "../edits/keywords.ts";
import { locate } from "../edits/locate.ts";
import { textAt } from "../edits/style.ts";
import { respellTriggerRule, setTriggerRule } from "../edits/trigger-rule.ts";
import { exampleDag } from "../examples.ts";
import { taskName, taskOrigins, triggerRulePlace } from "../places.ts";
import type { Report, Rule, RuleContext } from "../rule.ts";
import { likelyTriggerRule } from "./intended.ts";
import { refusalOf } from "./refusals.ts";

const example = (rule: string): string =>
  exampleDag(
    "reports",
    `export = BashOperator(task_id="export", bash_command="export")
export >> BashOperator(task_id="mail", bash_command="mail", trigger_rule="${rule}")`,
  );

export const invalidTriggerRule: Rule = {
  id: "invalid-trigger-rule",
  severity: "error",
  category: "Branches and trigger rules",
  docs: {
    summary: "Airflow refuses a task's trigger rule.",
    why: `The file fails to import, so none of its DAGs appear. (A bad name that is assigned to \`trigger_rule\`, or given
to \`partial\`, gets past the import and fails later.) Airflow refuses:

- A name that is misspelt, or that the project's version lacks. Airflow 3 has no \`dummy\` or \`none_failed_or_skipped\`.
- Any rule but \`all_success\` directly below a setup, or in a DAG with \`fail_fast\`. Teardowns are exempt.
- Any rule on a \`@teardown\` function.
- \`always\` on a \`@task\` mapped over a result, or in a mapped group.`,
    fixes: `- Use the nearest rule, or the rule's new name.
- Use \`all_success\` where no other is allowed.`,
    bad: example("none_failed_or_skipped"),
    good: example("none_failed_min_one_success"),
  },
  *check(context) {
    // A rule in `default_args` or a helper is one fault, however many tasks get it.
    const reported = new Set<string>();
    for (const dag of context.reading.dags) {
      for (const task of dag.tasks) {
        const argument = task.arguments.trigger_rule;
        if (!argument || argument.value.kind === "unknown" || reported.has(spanKey(argument.span))) continue;
        const report =
          onTeardownFunction(context, task) ??
          unknownName(context, dag, task, argument) ??
          refusedHere(context, dag, task, argument);
        if (!report || reported.has(spanKey(report.span))) continue;
        reported.add(spanKey(report.span));
        yield { ...report, dagId: dag.id, taskId: task.id };
      }
    }
  },
};

function unknownName(context: RuleContext, dag: Dag, task: Task, argument: Argument): Report | undefined {
  const written = textOf(argument);
  if (written !== undefined && acceptsTriggerRule(dag.version, written)) return undefined;
  const likely = likelyTriggerRule(written ?? "");
  const replacement = likely && acceptsTriggerRule(dag.version, likely) ? likely : undefined;
  let reason = written === undefined ? "it is not the name of a rule" : `${code(written)} is no trigger rule`;
  if (written !== undefined && triggerRuleNamed(written)) reason = `Airflow ${dag.version} has no ${code(written)}`;
  const isTooNew = written !== undefined && likely === written;
  const isRenamed = RENAMED_TRIGGER_RULES.has(written ?? "");
  const advice =
    replacement && (isRenamed ? `; it is now ${code(replacement)}` : `; did you mean ${code(replacement)}?`);
  return {
    span: argument.span,
    message: `Airflow refuses the trigger rule of ${taskName(context, task)}: ${reason}${advice ?? (isTooNew ? "; if the project runs a later one, set `airflow-version`" : "")}`,
    fixes: () => {
      const edits = replacement && respellTriggerRule(context, argument, replacement, dag.version);
      return replacement && edits ? [{ title: `Use ${code(replacement)}`, edits, preferred: true }] : [];
    },
  };
}

function refusedHere(context: RuleContext, dag: Dag, task: Task, argument: Argument): Report | undefined {
  // What was written, which `as_teardown` replaces only after some of the checks.
  const rule = triggerRuleNamed(textOf(argument) ?? "") ?? task.triggerRule;
  const reason = refusalOf(dag, task, rule, argument.origin);
  if (!reason || !areKnown(dag, [task.id])) return undefined;
  return {
    span: triggerRulePlace(context, task),
    message: `Airflow refuses ${code(rule)} on ${taskName(context, task)}: ${reason}`,
    related: taskOrigins(task),
    fixes: () =>
      taskFix(
        setTriggerRule(context, task, "all_success"),
        `Use \`all_success\`: run ${code(task.id)} only if all its parents succeed`,
      ),
  };
}

function onTeardownFunction(context: RuleContext, task: Task): Report | undefined {
  const decorator = task.role === "teardown" ? task.definition.decorated?.decorator : undefined;
  const found = decorator && locate(context, decorator, "call");
  const [keyword, owner] = [found && keywordOf(found.node, "trigger_rule"), found?.parents.at(-1)];
  if (!found || !keyword || owner?.kind !== "def") return undefined;
  if (!owner.decorators.some((each) => /^(?:\w+\.)*teardown\b/.test(textAt(found.source, each)))) return undefined;
  return {
    span: { file: keyword.file, start: keyword.start, end: keyword.end },
    message: `Airflow refuses the trigger rule of ${taskName(context, task)}: \`@teardown\` sets the rule itself`,
    fixes: () => [
      { title: "Remove the rule", edits: removeKeyword(found.source, found.node, "trigger_rule"), preferred: true },
    ],
  };
}
