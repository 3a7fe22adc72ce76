import { awaitedTasks, flagOf, namesState, type SensorLink, STATE_LISTS } from "../../dag/links.ts";
import type { Dag, Task } from "../../dag/model.ts";
import { findScenario, type Goal } from "../../simulator/questions.ts";
import { code } from "../../text/words.ts";
import { areKnown } from "../certainty.ts";
import { relatedTasks, taskName } from "../places.ts";
import type { Rule, RuleContext } from "../rule.ts";
import { LOAD, ON_FAILED_RUN, ON_FAILED_TASK, ORDERS, ordersFile, sensorFile } from "./examples.ts";
import { againstTarget, type Fault, placeOf, plainSensorsIn, reportsOn } from "./link-reports.ts";
import { addState } from "./state-lists.ts";
import { waitWords } from "./words.ts";

export const incompleteFailedStates: Rule = {
  id: "incomplete-failed-states",
  severity: "warning",
  category: "Across DAGs",
  docs: {
    summary: "A sensor does not notice a failure above the task that it waits for.",
    why: `When an earlier task fails, the awaited one never runs and ends \`upstream_failed\`. That is not \`failed\`, so a
sensor that lists only \`failed\` waits until its timeout. For a DAG's last task it is the usual way to go wrong.`,
    silentWhen: `- The sensor waits for a whole DAG, or for a DAG outside the project.
- The task cannot end that way: it has no parent that can fail, or a rule such as \`all_done\`.
- The sensor also waits for each task whose failure could cause it, and so fails with that one.
- Any of the three lists names the state.`,
    fixes: "- Add `upstream_failed` to the list that has `failed`, or the other way round.",
    bad: `${ordersFile()}\n${sensorFile([ORDERS, LOAD, ON_FAILED_RUN])}`,
    good: `${ordersFile()}\n${sensorFile([ORDERS, LOAD, ON_FAILED_TASK])}`,
  },
  check(context) {
    return reportsOn(context, plainSensorsIn(context), (sensor) => {
      const state = unnamedState(sensor);
      return state && againstTarget(context, sensor, (target) => faultOf(context, sensor, target, state));
    });
  },
};

type BadState = "failed" | "upstream_failed";

/** A sensor that handles no failure at all is left to `missing-failed-states`. */
function unnamedState({ states, awaits }: SensorLink): BadState | undefined {
  if (!states || (awaits.kind !== "tasks" && awaits.kind !== "group")) return undefined;
  if (!namesState(states, "failed")) return states.failed_states.length > 0 ? "failed" : undefined;
  return namesState(states, "upstream_failed") ? undefined : "upstream_failed";
}

function faultOf(context: RuleContext, sensor: SensorLink, target: Dag, state: BadState): Fault | undefined {
  const found = firstToEnd(sensor, target, state);
  if (!found) return undefined;
  const { task, culprit } = found;
  const list = STATE_LISTS.find((name) => sensor.states?.[name].includes("failed")) ?? "failed_states";
  const awaited = `${code(task.id)} in ${code(target.id)}`;
  const event =
    state === "failed"
      ? `${awaited} fails`
      : `${culprit ? code(culprit) : "an earlier task"} fails, ${awaited} ends ${code(state)}`;
  return {
    span: placeOf(context, sensor, list),
    message: `If ${event}, which ${taskName(context, sensor.task)} does not list, so it waits ${waitWords(sensor)}`,
    related: relatedTasks(context, [task], `can end ${code(state)}`),
    fixes: (set) => addState(context, sensor, list, state, `Add ${code(state)} to ${code(list)}`, set),
  };
}

function firstToEnd(sensor: SensorLink, dag: Dag, state: BadState): { task: Task; culprit?: string } | undefined {
  const tasks = awaitedTasks(sensor, dag);
  const unnoticed = failsAtFirstTask(sensor) && tasks.length > 1 ? tasks : [];
  const noOtherFailure = unnoticed.map(({ id }): Goal => ({ taskId: id, is: ["success", "skipped", state] }));
  for (const task of tasks.filter(({ id }) => areKnown(dag, [id]))) {
    const answer = findScenario(dag, [{ taskId: task.id, is: [state] }, ...noOtherFailure], { failures: true });
    if (answer.kind === "yes") return { task, culprit: answer.scenario.fail?.[0] };
  }
  return undefined;
}

/** Of several ids, one in `failed_states` is enough. A deferred sensor needs them all, as does one on a group. */
function failsAtFirstTask({ awaits, states, task }: SensorLink): boolean {
  const listsFailure = states?.failed_states.some((state) => state.endsWith("failed")) ?? false;
  return awaits.kind === "tasks" && listsFailure && flagOf(task, "deferrable") !== true;
}
