const IMPORTS = `
from datetime import datetime
from airflow.sdk import DAG, Label, TaskGroup, Variable, task
from airflow.providers.standard.operators.bash import BashOperator
from airflow.providers.standard.operators.trigger_dagrun import TriggerDagRunOperator
from airflow.providers.standard.sensors.external_task import ExternalTaskSensor

def step(task_id, **options):
    return BashOperator(task_id=task_id, bash_command="true", **options)
`;

/** A DAG's source. In `body`, `step("a")` makes a plain task. */
export function dag(id: string, body: string, schedule: string = '"@daily"'): string {
  const lines = body.trim().replaceAll(/^/gm, "    ");
  return `${IMPORTS}\nwith DAG(${JSON.stringify(id)}, schedule=${schedule}, start_date=datetime(2024, 1, 1)):\n${lines}\n`;
}

/** Its join is skipped on every run. */
export const ORDERS = dag(
  "orders",
  `
@task.branch
def route(logical_date=None):
    return "full" if logical_date.day == 1 else "delta"

extract = BashOperator(task_id="extract", bash_command="true")
full = BashOperator(task_id="full", bash_command="true")
delta = BashOperator(task_id="delta", bash_command="true")
publish = BashOperator(task_id="publish", bash_command="true")
choice = route()
extract >> choice
choice >> Label("monthly") >> full
choice >> delta
[full, delta] >> publish
`,
);

/** One task of each kind, and nested groups. */
export const CATALOG = dag(
  "catalog",
  `
@task.short_circuit
def has_images():
    import storage
    return storage.uploads()

@task
def resize(image):
    pass

wait = ExternalTaskSensor(task_id="wait", external_dag_id="orders", external_task_id="extract", mode="reschedule")
images = has_images()
create = step("create")
with TaskGroup("index") as index:
    with TaskGroup("shards") as shards:
        step("east")
        step("west")
    shards >> step("merge", trigger_rule="none_failed")
wait >> images >> create >> resize.expand(image=images) >> index >> step("delete").as_teardown(setups=create)
index >> TriggerDagRunOperator(task_id="start_mail", trigger_dag_id="mail")
`,
);

/** `count` tasks in rows of 25, each fed by two of the row before. */
export function grid(count: number): string {
  return dag(
    "grid",
    `
tasks = [step(f"t{n}") for n in range(${count})]
for n in range(25, ${count}):
    tasks[n - 25] >> tasks[n]
    if n % 25:
        tasks[n - 26] >> tasks[n]
`,
  );
}
