// The Python of the rules' pages: small DAG files, which differ in a few arguments.

/** A DAG `orders`, with `extract` and then `load`. */
export function ordersFile(schedule = '"@daily"'): string {
  return `# dags/orders.py
from airflow.providers.standard.operators.bash import BashOperator
from airflow.sdk import DAG

with DAG("orders", schedule=${schedule}):
    extract = BashOperator(task_id="extract", bash_command="extract")
    extract >> BashOperator(task_id="load", bash_command="load")
`;
}

/** A DAG `report`, with one sensor. Each of `keywords` is a line of its call. */
export function sensorFile(keywords: readonly string[], schedule = '"@daily"'): string {
  const needsTimedelta = keywords.some((keyword) => keyword.includes("timedelta"));
  return `# dags/report.py
${needsTimedelta ? "from datetime import timedelta\n\n" : ""}from airflow.providers.standard.sensors.external_task import ExternalTaskSensor
from airflow.sdk import DAG

with DAG("report", schedule=${schedule}):
    ExternalTaskSensor(
${lines(['task_id="wait"', ...keywords])}
    )
`;
}

/** A DAG `nightly`, with one trigger. */
export function triggerFile(keywords: readonly string[]): string {
  return `# dags/nightly.py
from airflow.providers.standard.operators.trigger_dagrun import TriggerDagRunOperator
from airflow.sdk import DAG

with DAG("nightly", schedule="@daily"):
    TriggerDagRunOperator(
${lines(['task_id="start"', ...keywords])}
    )
`;
}

export const ORDERS = 'external_dag_id="orders"';
export const LOAD = 'external_task_id="load"';
export const ON_FAILED_RUN = 'failed_states=["failed"]';
export const ON_FAILED_TASK = 'failed_states=["failed", "upstream_failed"]';

function lines(keywords: readonly string[]): string {
  return keywords.map((keyword) => `        ${keyword},`).join("\n");
}
