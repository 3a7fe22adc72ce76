import { graphOf } from "../../dag/graph.ts";
import { awaitedTasks, namesState, type SensorLink } from "../../dag/links.ts";
import type { Branch, Dag, Task } from "../../dag/model.ts";
import { isAtLeast } from "../../dag/version.ts";
import { canEnd } from "../../simulator/questions.ts";
import type { Scenario } from "../../simulator/scenario.ts";
import { describeScenario } from "../../simulator/wording.ts";
import { code } from "../../text/words.ts";
import { relatedTasks, taskName } from "../places.ts";
import type { Fix, Rule, RuleContext } from "../rule.ts";
import { LOAD, ON_FAILED_TASK, ORDERS, sensorFile } from "./examples.ts";
import { againstTarget, type Fault, placeOf, plainSensorsIn, reportsOn, type SetArgument } from "./link-reports.ts";
import { addState } from "./state-lists.ts";
import { waitWords } from "./words.ts";

const GUARDED_ORDERS = `# dags/orders.py
from airflow.providers.standard.operators.bash import BashOperator
from airflow.sdk import DAG, task

with DAG("orders", schedule="@daily"):

    @task.short_circuit
    def has_news(params):
        return params["count"] > 0

    has_news() >> BashOperator(task_id="load", bash_command="load")
`;

export const sensorTargetSkippable: Rule = {
  id: "sensor-target-skippable",
  severity: "warning",
  category: "Across DAGs",
  docs: {
    summary: "A sensor waits for a task that can be skipped.",
    why: `A branch, a short-circuit or a task that skips itself can leave the awaited task \`skipped\`. Unless one of the
sensor's lists names that state, it waits until its timeout, though the other DAG is long green.`,
    silentWhen: `- Any of the three lists names \`skipped\`.
- The sensor waits for a whole DAG, or for a DAG outside the project.
- The graph above the task cannot be known.

It is only an info where nothing but mapping over an empty list skips the task, a branch that meets none of its
conditions, or a short-circuit whose callable only returns true values.`,
    fixes: `- Set \`skipped_states=["skipped"]\`, so that the sensor skips too (Airflow 2.6 and later).
- Add \`skipped\` to \`allowed_states\`, so that it goes on. This comes first for a group, where \`skipped_states\` counts only
  once all of its tasks are skipped.`,
    bad: `${GUARDED_ORDERS}\n${sensorFile([ORDERS, LOAD, ON_FAILED_TASK])}`,
    good: `${GUARDED_ORDERS}\n${sensorFile([ORDERS, LOAD, ON_FAILED_TASK, 'skipped_states=["skipped"]'])}`,
  },
  check(context) {
    const sensors = plainSensorsIn(context).filter(
      ({ states, awaits }) => awaits.kind !== "dag" && states && !namesState(states, "skipped"),
    );
    return reportsOn(context, sensors, (sensor) =>
      againstTarget(context, sensor, (target) => faultOf(context, sensor, target)),
    );
  },
};

function faultOf(context: RuleContext, sensor: SensorLink, target: Dag): Fault | undefined {
  const tasks = awaitedTasks(sensor, target).filter((task) => graphOf(target).gapsAbove(task.id).length === 0);
  const possible = firstSkipped(target, tasks, {});
  if (!possible) return undefined;
  const mayBeRemote = possible.scenario.expand || target.tasks.some(hasRemoteSkip);
  const likely = mayBeRemote ? firstSkipped(withoutRemoteSkips(target), tasks, withoutEmptyLists(target)) : possible;
  const { task, scenario } = likely ?? possible;
  const when = Object.keys(scenario).length === 0 ? "nothing fails" : describeScenario(scenario);
  const fate = scenario.skip?.includes(task.id) ? "can skip itself" : `is skipped when ${when}`;
  return {
    span: placeOf(context, sensor, "skipped_states"),
    severity: likely ? undefined : "info",
    message: `${code(task.id)} in ${code(target.id)} ${fate}, and then ${taskName(context, sensor.task)} waits ${waitWords(sensor)}`,
    related: relatedTasks(context, [task], "can be skipped"),
    fixes: (set) => fixesOf(context, sensor, set),
  };
}

/** Whether a branch picks nothing only by meeting none of its several conditions, which may well cover every case. */
function fallsThrough({ branch }: Task): boolean {
  return branch !== undefined && branch.returns.length > 2 && branch.returns.some(({ isImplicit }) => isImplicit);
}

function hasRemoteSkip(task: Task): boolean {
  return task.neverStops ?? fallsThrough(task);
}

function withoutRemoteSkips(dag: Dag): Dag {
  if (!dag.tasks.some(hasRemoteSkip)) return dag;
  const trimmed = (branch: Branch): Branch => ({
    ...branch,
    returns: branch.returns.filter((each) => !each.isImplicit),
  });
  const tasks = dag.tasks.map((task): Task => {
    if (task.neverStops) return { ...task, kind: "task" };
    return fallsThrough(task) ? { ...task, branch: trimmed(task.branch!) } : task;
  });
  return { ...dag, tasks };
}

function firstSkipped(
  dag: Dag,
  tasks: readonly Task[],
  given: Scenario,
): { task: Task; scenario: Scenario } | undefined {
  for (const task of tasks) {
    const answer = canEnd(dag, task.id, ["skipped"], { given, skips: true, singleReturns: true });
    if (answer.kind === "yes")
      return { task, scenario: { ...answer.scenario, ...(given.expand && { expand: undefined }) } };
  }
  return undefined;
}

function withoutEmptyLists({ tasks, groups }: Dag): Scenario {
  const open = [...tasks, ...groups].filter(
    ({ mapping }) => mapping && (mapping.sources.length > 0 || mapping.literalLength === undefined),
  );
  return { expand: Object.fromEntries(open.map(({ id }) => [id, 1])) };
}

function fixesOf(context: RuleContext, sensor: SensorLink, set: SetArgument): Fix[] {
  const canSkip = isAtLeast(sensor.dag.version, "2.6");
  const skipsFirst = canSkip && sensor.awaits.kind !== "group";
  const skip = canSkip
    ? addState(context, sensor, "skipped_states", "skipped", "Skip the sensor too", set, skipsFirst)
    : [];
  const goOn = addState(context, sensor, "allowed_states", "skipped", "Go on as if it had succeeded", set, !skipsFirst);
  return skipsFirst ? [...skip, ...goOn] : [...goOn, ...skip];
}
