import { textOf } from "../../dag/data.ts";
import { flagOf, given, type SensorLink } from "../../dag/links.ts";
import { taskName } from "../places.ts";
import type { Rule } from "../rule.ts";
import { ON_FAILED_RUN, ORDERS, sensorFile } from "./examples.ts";
import { placeOf, plainSensorsIn, reportsOn } from "./link-reports.ts";
import { targetWords } from "./words.ts";

export const sensorHoldsWorker: Rule = {
  id: "sensor-holds-worker",
  severity: "hint",
  category: "Across DAGs",
  docs: {
    summary: "A sensor on another DAG can hold a worker slot for a week.",
    why: `By default a sensor keeps its slot between pokes, and gives up after 7 days. A few of them can fill the pool, and
so keep the very tasks that they wait for from starting.`,
    silentWhen: '- It has `mode="reschedule"` or `deferrable=True`.\n- It has a `timeout` or an `execution_timeout`.',
    fixes: '- Set `mode="reschedule"`, which frees the slot between pokes.',
    bad: sensorFile([ORDERS, ON_FAILED_RUN]),
    good: sensorFile([ORDERS, ON_FAILED_RUN, 'mode="reschedule"']),
  },
  check(context) {
    return reportsOn(context, plainSensorsIn(context).filter(holdsWorker), (sensor) => ({
      span: placeOf(context, sensor, "mode"),
      message: `${taskName(context, sensor.task)} holds a worker slot for up to 7 days while it waits for ${targetWords(sensor)}`,
      fixes: (set) => set("mode", "reschedule", "Free the slot between pokes"),
    }));
  },
};

function holdsWorker({ dag, task, targetId }: SensorLink): boolean {
  const mode = given(task, "mode");
  const pokes =
    (!mode || textOf(mode) === "poke") && flagOf(task, "deferrable") === false && !task.operator.endsWith("Async");
  const isBounded = given(task, "timeout") ?? given(task, "execution_timeout") ?? task.hasUnknownArguments;
  return pokes && !isBounded && targetId?.value !== dag.id;
}
