import type { Dag, Task } from "../../dag/model.ts";
import { code } from "../../text/words.ts";
import { type EditContext, taskFix } from "../edits/arguments.ts";
import { setTriggerRule } from "../edits/trigger-rule.ts";
import type { Fix } from "../rule.ts";
import { joinRules } from "./joins.ts";

/** An edit that changes other tasks too is preferred only if they are all `alike` in their fault. */
export function joinFixes(
  context: EditContext,
  dag: Dag,
  task: Task,
  alike: (other: Task) => boolean = () => false,
): Fix[] {
  return joinRules(dag, task).flatMap((rule, index) => {
    const effect = rule === "none_failed" ? "even if every limb is skipped" : "once the chosen limbs have succeeded";
    const edit = setTriggerRule(context, task, rule);
    const isConfined = edit !== undefined && (edit.tasks.length < 2 || edit.tasks.every(alike));
    const fixes = taskFix(edit, `Use ${code(rule)}: run ${code(task.id)} ${effect}`);
    return fixes.map((fix) => ({ ...fix, preferred: index === 0 && isConfined }));
  });
}
