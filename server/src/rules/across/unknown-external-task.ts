import type { Text } from "../../dag/data.ts";
import { graphOf } from "../../dag/graph.ts";
import { mayMatch } from "../../dag/ids.ts";
import { given, mappedIds, type SensorLink } from "../../dag/links.ts";
import type { Dag, Task } from "../../dag/model.ts";
import { nodesAround } from "../../python/walk.ts";
import { code } from "../../text/words.ts";
import { mayHideTask } from "../certainty.ts";
import { textAt } from "../edits/style.ts";
import { definitionPlace, taskName } from "../places.ts";
import type { Rule, RuleContext } from "../rule.ts";
import { likelyIds, respellingFixes, suggestionWords } from "../suggestions.ts";
import { renameArgument } from "./argument-fixes.ts";
import { LOAD, ON_FAILED_TASK, ORDERS, ordersFile, sensorFile } from "./examples.ts";
import { againstTarget, type Fault, reportsOn, sensorsIn } from "./link-reports.ts";

export const unknownExternalTask: Rule = {
  id: "unknown-external-task",
  severity: "error",
  category: "Across DAGs",
  docs: {
    summary: "A sensor waits for a task or group that the other DAG does not have.",
    why: `Airflow does not check the id, so after a task is renamed or moved into a group the sensor waits until its
timeout. \`check_existence=True\` helps only on Airflow 2.

The ids of a list that is written out in \`.expand(external_task_id=[...])\` are checked too.`,
    silentWhen: `- The id is a template or cannot be known.
- An unread part of the other DAG could hold it.
- The other DAG is not in the project.
- A subclass has its own \`poke\` or \`execute\`, which does more than wrap Airflow's.`,
    fixes: `- Name the nearest id, or add the group's prefix.
- For a group's id, use \`external_task_group_id\`; for a task's, \`external_task_id\`.`,
    bad: `${ordersFile()}\n${sensorFile([ORDERS, 'external_task_id="loads"', ON_FAILED_TASK])}`,
    good: `${ordersFile()}\n${sensorFile([ORDERS, LOAD, ON_FAILED_TASK])}`,
  },
  check(context) {
    return reportsOn(context, sensorsIn(context), (sensor) => {
      const { awaits, task } = sensor;
      if (task.hasOwnExecution && !onlyWrapsSensor(context, task)) return undefined;
      const written = awaits.kind === "tasks" ? awaits.ids : awaits.kind === "group" ? [awaits.id] : [];
      const ids = [...written, ...mappedIds(task, "external_task_id")];
      return ids.flatMap((id) => againstTarget(context, sensor, (target) => faultOf(context, sensor, target, id)));
    });
  },
};

const KINDS = {
  task: { other: "group", argument: "external_task_id", otherArgument: "external_task_group_id" },
  group: { other: "task", argument: "external_task_group_id", otherArgument: "external_task_id" },
} as const;

/** Whether a direct subclass leaves the ids alone and hands the work to `super()`, as one that only logs or alerts does. */
function onlyWrapsSensor(context: RuleContext, { body: { span } }: Task): boolean {
  const source = span && context.source(span.file);
  const owner = source && nodesAround(source.body, span).findLast((node) => node.kind === "class");
  if (!source || !owner) return false;
  const text = textAt(source, owner);
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  return (
    /^class \w+\(ExternalTaskSensor\)/m.test(text) &&
    !/self\.external_\w+\s*=(?!=)|setattr|def (?!__init__|poke|execute)/.test(text) &&
    count(/def (?:poke|execute)\(/g) === count(/super\([^)]*\)\.(?:poke|execute)\(/g)
  );
}

function faultOf(context: RuleContext, sensor: SensorLink, target: Dag, id: Text): Fault | undefined {
  const kind = sensor.awaits.kind === "group" ? "group" : "task";
  if (mayHave(target, kind, id.value)) return undefined;
  const { other, argument, otherArgument } = KINDS[kind];
  const start = `${taskName(context, sensor.task)} waits in vain:`;
  const common = {
    span: id.span,
    sort: `${target.id} ${id.value}`,
    related: [{ span: definitionPlace(context, target.definition), message: `The DAG ${code(target.id)}` }],
  };
  if (graphOf(target)[other](id.value)) {
    const title = `Wait for the ${other} with ${code(otherArgument)}`;
    return {
      ...common,
      message: `${start} in ${code(target.id)}, ${code(id.value)} is a ${other}, not a ${kind}`,
      fixes: () =>
        given(sensor.task, argument)?.value.kind === "string"
          ? renameArgument(context, sensor.task, argument, otherArgument, title)
          : [],
    };
  }
  const likely = likelyIds(
    id.value,
    (kind === "task" ? target.tasks : target.groups).map((each) => each.id),
  );
  return {
    ...common,
    message: `${start} ${code(target.id)} has no ${kind} ${code(id.value)}${suggestionWords(id.value, likely)}`,
    fixes: () => respellingFixes(context, id, likely, "Wait for"),
  };
}

function mayHave(dag: Dag, kind: "task" | "group", id: string): boolean {
  if (kind === "task") return mayHideTask(dag, id);
  const isWhole = dag.gaps.every(({ affects }) => affects === "dag-id" || affects === "rule");
  return !isWhole || dag.groups.some((group) => mayMatch(group.id, id));
}
