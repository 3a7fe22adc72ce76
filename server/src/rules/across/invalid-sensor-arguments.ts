import type { Rule } from "../rule.ts";
import { ON_FAILED_RUN, ON_FAILED_TASK, ORDERS, sensorFile } from "./examples.ts";
import { reportsOn, sensorsIn } from "./link-reports.ts";
import { sensorProblems } from "./sensor-problems.ts";

export const invalidSensorArguments: Rule = {
  id: "invalid-sensor-arguments",
  severity: "error",
  category: "Across DAGs",
  docs: {
    summary: "An `ExternalTaskSensor` has arguments that make it raise.",
    why: `These stop the whole file from importing:

- two of \`external_task_id\`, \`external_task_ids\` and \`external_task_group_id\`;
- \`execution_delta\` with \`execution_date_fn\`;
- a state that does not exist, or a task's state such as \`upstream_failed\` when waiting for a whole DAG;
- a state that is listed twice, the default \`success\` included, or a string in place of a list;
- a \`mode\` that does not exist, or \`soft_fail\` with \`never_fail\`;
- a misspelt keyword, one that this version of Airflow does not have, or no \`external_dag_id\`.

These break the sensor only once it runs:

- an \`execution_date_fn\` that returns a \`timedelta\`, or an \`execution_delta\` that is not one;
- a task that is listed twice, a list in \`external_task_id\`, or a string in \`external_task_ids\`.`,
    silentWhen: "- The value cannot be known, and so may be `None`.",
    fixes: "- Remove or merge an argument, correct the list, or turn the function into an `execution_delta`.",
    bad: sensorFile([ORDERS, ON_FAILED_TASK]),
    good: sensorFile([ORDERS, ON_FAILED_RUN]),
  },
  check(context) {
    return reportsOn(context, sensorsIn(context), (sensor) => sensorProblems(context, sensor));
  },
};
