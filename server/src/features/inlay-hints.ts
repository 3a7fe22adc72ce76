import type { Task } from "../dag/model.ts";
import { type Span, spanKey } from "../text/span.ts";
import type { ProjectView } from "./project-view.ts";
import { tasksUsing } from "./task-at.ts";

export interface InheritedRule {
  readonly offset: number;
  readonly label: string;
}

/** A trigger rule that a task gets from `default_args`, where it differs from Airflow's default and has an effect. */
export function inheritedRulesOf(project: ProjectView, file: string): InheritedRule[] {
  const tasks = tasksUsing(project, file).map(({ task }) => task);
  const placed = tasks.filter((task) => task.upstream.length > 0 && callIn(file, task));
  return [...Map.groupBy(placed, (task) => spanKey(callIn(file, task)!)).values()].flatMap((same) => {
    const first = same[0]!;
    // One line can make many tasks, and the hint must be true of them all.
    const agree = same.every((task) => inherits(task) && task.triggerRule === first.triggerRule);
    if (!agree) return [];
    return { offset: callIn(file, first)!.end, label: `trigger_rule=${first.triggerRule}` };
  });
}

function inherits({ arguments: { trigger_rule }, triggerRule, role }: Task): boolean {
  return trigger_rule?.origin === "default_args" && triggerRule !== "all_success" && role !== "teardown";
}

function callIn(file: string, { definition: { decorated, call, callers } }: Task): Span | undefined {
  return [decorated?.decorator, call, ...callers.toReversed()].find((span) => span?.file === file);
}
