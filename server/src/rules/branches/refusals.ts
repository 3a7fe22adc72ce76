import { type Argument, isTrue } from "../../dag/data.ts";
import { graphOf } from "../../dag/graph.ts";
import type { Dag, Task } from "../../dag/model.ts";
import type { TriggerRule } from "../../dag/trigger-rules.ts";
import { isAtLeast } from "../../dag/version.ts";
import { code } from "../../text/words.ts";

/** Why Airflow would refuse a rule on this task, if it came from `origin`. */
export function refusalOf(dag: Dag, task: Task, rule: TriggerRule, origin: Argument["origin"]): string | undefined {
  if (rule === "all_success") return undefined;
  // This is checked as the task is made, so a later assignment gets past it.
  if (origin !== "assignment" && isTrue(dag.arguments.fail_fast) && rule !== "all_done_setup_success") {
    return `a DAG with ${code(isAtLeast(dag.version, "3.0") ? "fail_fast" : "fail_stop")} allows only \`all_success\``;
  }
  if (task.role === "teardown") return undefined;
  const setup = graphOf(dag)
    .parents(task.id)
    .find(({ role }) => role === "setup");
  if (setup) return `a task directly below the setup ${code(setup.id)} must have \`all_success\``;
  if (rule !== "always" || !isAtLeast(dag.version, "2.10.4")) return undefined;
  if (isInWiredMappedGroup(dag, task)) return "it is not allowed in a mapped group";
  const isChecked = task.definition.decorated && (origin === "decorator" || origin === "override");
  return isChecked && task.mapping?.sources.length ? "it is not allowed on a task mapped over a result" : undefined;
}

/** Airflow looks at a mapped group's own tasks when it joins the group to anything. */
function isInWiredMappedGroup(dag: Dag, task: Task): boolean {
  const graph = graphOf(dag);
  const [group] = graph.groupsAround(task);
  if (!group?.mapping) return false;
  const members = new Set(graph.members(group.id).map(({ id }) => id));
  const leadsOutside = ({ upstream, downstream }: Task): boolean =>
    [...upstream, ...downstream].some((id) => !members.has(id));
  return group.mapping.sources.length > 0 || graph.members(group.id).some(leadsOutside);
}
