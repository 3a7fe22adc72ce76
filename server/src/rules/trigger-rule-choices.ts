import { unlessCostlier } from "../collections/effort.ts";
import { graphOf } from "../dag/graph.ts";
import type { Dag, Task } from "../dag/model.ts";
import { acceptsTriggerRule, PASSES_FAILURE_ON, TRIGGER_RULES, type TriggerRule } from "../dag/trigger-rules.ts";
import { fateOf } from "../simulator/fate.ts";
import { findScenario } from "../simulator/questions.ts";
import { RULE_GUIDE } from "../simulator/rule-guide.ts";
import { withTriggerRule } from "../simulator/what-if.ts";
import { code } from "../text/words.ts";
import { refusalOf } from "./branches/refusals.ts";
import type { EditContext, TaskEdit } from "./edits/arguments.ts";
import { setTriggerRule } from "./edits/trigger-rule.ts";

export interface TriggerRuleChoice {
  readonly rule: TriggerRule;
  /** What the task would do here with this rule. Plain text, with names in backticks. */
  readonly effect: string;
  readonly isCurrent: boolean;
  /** Absent for the current rule, for one that Airflow would refuse here, and where the code offers no place for it. */
  readonly edit?: TaskEdit;
}

/** The parents of a wide join are alike, and each costs a search. */
const MAX_PARENTS_TRIED = 4;

/** For each rule. Past it, the effect is told in general terms. */
const MAX_EFFORT = 200_000;

/** Every rule of the DAG's version, with its effect on one task. Each costs a search, so ask only on demand. */
export function triggerRuleChoices(context: EditContext, dag: Dag, task: Task): TriggerRuleChoice[] {
  return TRIGGER_RULES.filter((rule) => acceptsTriggerRule(dag.version, rule)).map((rule) => {
    const isCurrent = rule === task.triggerRule;
    const refusal = refusalOf(dag, task, rule, task.definition.decorated ? "decorator" : "call");
    if (refusal) return { rule, isCurrent, effect: `Refused here: ${refusal}` };
    const edit = isCurrent ? undefined : setTriggerRule(context, task, rule);
    const effect = unlessCostlier(MAX_EFFORT, () => effectOf(withTriggerRule(dag, task.id, rule), task, rule));
    return { rule, isCurrent, effect: effect ?? RULE_GUIDE[rule].summary, edit };
  });
}

function effectOf(dag: Dag, task: Task, rule: TriggerRule): string {
  if (task.upstream.length === 0) return "Runs at once, as it has no parents";
  const fate = fateOf(dag, task.id);
  if (fate.kind === "unknown") return RULE_GUIDE[rule].summary;
  if (fate.kind === "never") return "Never runs";
  const sentence = fate.text === "always" ? "Runs on every path" : `Runs ${fate.text}`;
  if (fate.kind === "after-failure") return sentence;
  return [sentence, ...timingOf(task, rule), ...afterFailure(dag, task, rule)].join("; ");
}

function timingOf(task: Task, rule: TriggerRule): string[] {
  if (rule === "always") return ["starts without waiting for its parents"];
  const startsEarly = (rule === "one_success" || rule === "one_done") && task.upstream.length > 1;
  return startsEarly ? ["does not wait for a second parent"] : [];
}

function afterFailure(dag: Dag, task: Task, rule: TriggerRule): string[] {
  if (PASSES_FAILURE_ON.has(rule)) return ["not after a failure"];
  const survives = (parent: Task): boolean =>
    findScenario(
      dag,
      [
        { taskId: parent.id, is: ["failed"] },
        { taskId: task.id, is: "ran" },
      ],
      { given: { fail: [parent.id] } },
    ).kind === "yes";
  const parent = graphOf(dag)
    .parents(task.id)
    .filter(({ kind }) => kind !== "empty")
    .slice(0, MAX_PARENTS_TRIED)
    .find(survives);
  return parent ? [`also when ${code(parent.id)} fails`] : [];
}
