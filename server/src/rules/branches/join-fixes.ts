import type { Dag, Task } from "../../dag/model.ts";
import { type EditContext, taskFix } from "../edits/arguments.ts";
import { setTriggerRule } from "../edits/trigger-rule.ts";
import type { Fix } from "../rule.ts";
import { code } from "../words.ts";
import { joinRules } from "./joins.ts";

export function joinFixes(context: EditContext, dag: Dag, task: Task): Fix[] {
  return joinRules(dag, task).flatMap((rule, index) => {
    const effect = rule === "none_failed" ? "even if every limb is skipped" : "once the chosen limbs have succeeded";
    return taskFix(
      setTriggerRule(context, task, rule),
      `Use ${code(rule)}: run ${code(task.id)} ${effect}`,
      index === 0,
    );
  });
}
