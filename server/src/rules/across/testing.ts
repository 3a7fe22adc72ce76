// Fixtures for `check` and `checkFix`, and for the simulation across DAGs.

const PRELUDE = `from datetime import datetime, timedelta
import pendulum
from airflow.providers.standard.operators.bash import BashOperator
from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.providers.standard.operators.trigger_dagrun import TriggerDagRunOperator
from airflow.providers.standard.sensors.external_task import ExternalTaskSensor
from airflow.sdk import DAG, Asset, TaskGroup, Variable, task
from airflow.utils.state import DagRunState, State
`;

/**
 * A file with one DAG, named after the file. In `body`, whose indentation does not matter, `op("id")` is short for a
 * `BashOperator`, and `sensor("id", "dag", …)` and `trigger("id", "dag", …)` for their operators.
 */
export function dagFile(path: string, body: string, options: string = 'schedule="@daily"'): string {
  const lines = body.replace(/^\n/, "").trimEnd().split("\n");
  const margin = /^ */.exec(lines[0] ?? "")?.[0].length ?? 0;
  const code = lines
    .map((line) => `    ${line.slice(margin)}`)
    .join("\n")
    .replaceAll(/\bop\(([^,)]+)/g, 'BashOperator(task_id=$1, bash_command="run"')
    .replaceAll(/\bsensor\(([^,]+), /g, "ExternalTaskSensor(task_id=$1, external_dag_id=")
    .replaceAll(/\btrigger\(([^,]+), /g, "TriggerDagRunOperator(task_id=$1, trigger_dag_id=");
  const id = path.split("/").at(-1);
  return `# ${path.includes("/") ? path : `dags/${path}`}.py\n${PRELUDE}\nwith DAG("${id}", ${options}):\n${code}\n`;
}

/** `orders`, with `extract` and then `load`. */
export function orders(options?: string): string {
  return dagFile("orders", 'op("extract") >> op("load")', options);
}

/** `report`, whose sensor `wait` looks at `orders`. */
export function report(keywords: string, options?: string): string {
  return dagFile("report", `sensor("wait", "orders"${keywords && ", "}${keywords})`, options);
}

export const BAD_RUN = 'failed_states=["failed"]';
export const BAD_TASK = 'failed_states=["failed", "upstream_failed"]';
