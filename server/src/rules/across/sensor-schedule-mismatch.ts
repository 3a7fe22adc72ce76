import { graphOf } from "../../dag/graph.ts";
import { given, type SensorLink } from "../../dag/links.ts";
import type { Dag, Task } from "../../dag/model.ts";
import { aligningDeltas } from "../../dag/schedule/alignment.ts";
import { constantDelta } from "../../dag/schedule/date-steps.ts";
import { scheduleInWords } from "../../dag/schedule/words.ts";
import { type DateProblem, dateProblemInWords, dateProblemOf, isHopeless } from "../../dag/sensor-dates.ts";
import { findScenario } from "../../simulator/questions.ts";
import { code } from "../../text/words.ts";
import { textAt } from "../edits/style.ts";
import { taskName } from "../places.ts";
import type { Fix, Related, Rule, RuleContext } from "../rule.ts";
import { removeArgument, renameArgument } from "./argument-fixes.ts";
import { ON_FAILED_RUN, ORDERS, ordersFile, sensorFile } from "./examples.ts";
import { againstTarget, type Fault, placeOf, plainSensorsIn, reportsOn, type SetArgument } from "./link-reports.ts";
import { deltaTitle } from "./words.ts";

export const sensorScheduleMismatch: Rule = {
  id: "sensor-schedule-mismatch",
  severity: "warning",
  category: "Across DAGs",
  docs: {
    summary: "A sensor looks for a logical date on which the other DAG has no run.",
    why: `An \`ExternalTaskSensor\` does not wait for the latest run. It looks for exactly its own logical date minus
\`execution_delta\`, or for what \`execution_date_fn\` returns. If the other DAG has no run with that date, it waits until
its timeout. dagsight compares a year of both DAGs' dates, so it also finds a sensor that fails only at weekends, in
summer time, or after the other DAG's \`end_date\`. A DAG that assets start, or that has no schedule, has no dates to meet.`,
    silentWhen: `- Either schedule is a \`timedelta\`, a custom timetable, or unknown.
- \`execution_date_fn\` is more than plain date arithmetic.
- A trigger hands a logical date to the other DAG, or to the sensor's own unscheduled one.
- A task above the sensor starts a run in its own code, as with \`trigger_dag(...)\`.

It is only an info where just some runs miss and a task above can skip the sensor, where the sensor's own DAG
is only ever started by hand, and where the other DAG's \`end_date\` lies beyond that year.`,
    fixes: "- Set the `execution_delta` that lines up every run, if there is one.",
    bad: `${ordersFile('"0 10 * * *"')}\n${sensorFile([ORDERS, ON_FAILED_RUN], '"5 10 * * *"')}`,
    good: `${ordersFile('"0 10 * * *"')}\n${sensorFile([ORDERS, "execution_delta=timedelta(minutes=5)", ON_FAILED_RUN], '"5 10 * * *"')}`,
  },
  check(context) {
    return reportsOn(context, plainSensorsIn(context), (sensor) =>
      againstTarget(context, sensor, (target, index) => {
        const problem = dateProblemOf(index, sensor, target);
        if (!problem || (problem.kind === "unscheduled" && mayStartInCode(context, sensor))) return undefined;
        return faultOf(context, sensor, target, problem);
      }),
    );
  },
};

function faultOf(context: RuleContext, sensor: SensorLink, target: Dag, problem: DateProblem): Fault {
  const { task } = sensor;
  const isAlways = isHopeless(sensor, problem);
  const isExcused =
    !isAlways &&
    (problem.kind === "unscheduled" || problem.mismatch.cause === "ends-later" || mayAvoidThoseRuns(sensor));
  return {
    span: placeOf(context, sensor, dateArgument(task)),
    severity: isExcused ? "info" : undefined,
    message: `${taskName(context, task)} times out${shareInWords(problem)}: ${dateProblemInWords(sensor, target, problem)}`,
    sort: problem.kind === "mismatch" ? JSON.stringify(problem.lookup) : problem.dag.id,
    related: [...new Set([target, sensor.dag])].map(scheduleOf),
    fixes: (set) => fixesOf(context, sensor, problem, set),
  };
}

/** Airflow's Python API, its command line, its REST API, or an operator that the code executes itself. */
const STARTS_RUN = /trigger_dag\(|create_dagrun\(|dags trigger|\/dagRuns|TriggerDagRunOperator/;

/** Whether a task above the sensor starts a run in its own code, with a date that is not known. */
function mayStartInCode(context: RuleContext, { dag, task }: SensorLink): boolean {
  const graph = graphOf(dag);
  return graph
    .ancestors(task.id)
    .values()
    .some((id) => {
      const { kind, body, definition } = graph.task(id)!;
      const span = body.span ?? definition.call;
      const source = kind === "task" ? context.source(span.file) : undefined;
      return source !== undefined && STARTS_RUN.test(textAt(source, span));
    });
}

function dateArgument(task: Task): "execution_date_fn" | "execution_delta" {
  return given(task, "execution_date_fn") ? "execution_date_fn" : "execution_delta";
}

function shareInWords(problem: DateProblem): string {
  if (problem.kind !== "mismatch" || problem.mismatch.cause !== "between-runs") return "";
  if (problem.mismatch.missed === problem.mismatch.total) return "";
  const [missed, total] = [problem.mismatch.missed, problem.mismatch.total].map((count) => count.toLocaleString("en"));
  return ` on ${missed} of a year's ${total} runs`;
}

/** A branch above it, such as one on the day of the week, may keep it from running when there is nothing to wait for. */
function mayAvoidThoseRuns({ dag, task }: SensorLink): boolean {
  if (graphOf(dag).gapsAbove(task.id).length > 0) return true;
  return findScenario(dag, [{ taskId: task.id, is: "not-run" }], { skips: true }).kind !== "no";
}

function scheduleOf(dag: Dag): Related {
  return { span: dag.schedule.span ?? dag.definition.call, message: `${code(dag.id)}: ${scheduleInWords(dag)}` };
}

function fixesOf(context: RuleContext, { task, dates }: SensorLink, problem: DateProblem, set: SetArgument): Fix[] {
  const current = dates?.length === 1 ? constantDelta(dates[0]!) : undefined;
  if (problem.kind !== "mismatch" || problem.mismatch.cause !== "between-runs" || current === undefined) return [];
  return aligningDeltas(problem.lookup.own, problem.lookup.target, current).flatMap((seconds, rank) => {
    const title = deltaTitle(seconds);
    const name = dateArgument(task);
    const removal = seconds === 0 ? removeArgument(context, task, name, title, true) : [];
    const replacement =
      name === "execution_delta"
        ? set(name, { seconds }, title)
        : renameArgument(context, task, name, "execution_delta", title, { seconds });
    return [...removal, ...replacement].slice(0, 1).map((fix) => ({ ...fix, preferred: fix.preferred && rank === 0 }));
  });
}
