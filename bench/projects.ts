// Generated projects, written into a temporary folder.

import { mkdirSync, mkdtempDisposableSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

export type Files = Readonly<Record<string, string>>;

export function written(files: Files): Disposable & { readonly path: string } {
  const folder = mkdtempDisposableSync(join(tmpdir(), "dagsight-bench-"));
  for (const [name, text] of Object.entries({ ...files, "dagsight.toml": "" })) {
    mkdirSync(dirname(join(folder.path, name)), { recursive: true });
    writeFileSync(join(folder.path, name), text);
  }
  return folder;
}

const HEAD = `from datetime import datetime, timedelta

from airflow.providers.standard.operators.bash import BashOperator
from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.providers.standard.sensors.external_task import ExternalTaskSensor
from airflow.sdk import DAG, TaskGroup, chain, dag, task
`;

const COMMON = `${HEAD}
DEFAULTS = {"owner": "data", "retries": 2, "retry_delay": timedelta(minutes=5)}


def stage(name, steps=("extract", "check", "load")):
    with TaskGroup(name) as group:
        chain(*[BashOperator(task_id=step, bash_command=f"etl {step} {name} {{{{ ds }}}}") for step in steps])
    return group
`;

/** DAG files in four styles that share a helper. One in forty has an unsafe join. */
export function manyFiles(count: number): Files {
  const styles = [classic, taskFlow, branching, waiting];
  const dagFiles = Array.from({ length: count }, (_, n) => [
    `dags/team_${Math.floor(n / 100)}/pipeline_${n}.py`,
    `${HEAD}\nfrom common import DEFAULTS, stage\n\n${styles[n % styles.length]!(n)}`,
  ]);
  return { "dags/common.py": COMMON, ...(Object.fromEntries(dagFiles) as Files) };
}

/** One DAG whose ten lanes end in a join. */
export function manyTasks(count: number): Files {
  const lanes = `${opening(0, "{}")}
    done = EmptyOperator(task_id="done", trigger_rule="none_failed")
    for lane in range(10):
        chain(*[BashOperator(task_id=f"step_{lane}_{n}", bash_command="true") for n in range(${count / 10})], done)
`;
  return { "dags/tasks.py": `${HEAD}\n${lanes}` };
}

/** One DAG of branches in a row, each with two limbs of twelve tasks and a join. */
export function manyBranches(count: number): Files {
  const row = `${opening(0, "{}")}
    last = EmptyOperator(task_id="start")
    for n in range(${count}):

        @task.branch(task_id=f"route_{n}")
        def route(n, params=None):
            return f"full_{n}_0" if params["full"] else f"delta_{n}_0"

        branch = last >> route(n)
        last = EmptyOperator(task_id=f"join_{n}", trigger_rule="none_failed_min_one_success")
        for limb in ("full", "delta"):
            chain(branch, *[BashOperator(task_id=f"{limb}_{n}_{i}", bash_command="true") for i in range(12)], last)
`;
  return { "dags/branches.py": `${HEAD}\n${row}` };
}

function dagArguments(n: number, defaults: string): string {
  return `"pipeline_${n}", schedule="0 3 * * *", start_date=datetime(2024, 1, 1), default_args=${defaults}`;
}

function opening(n: number, defaults: string = "DEFAULTS"): string {
  return `with DAG(${dagArguments(n, defaults)}):`;
}

function classic(n: number): string {
  return `${opening(n)}
    start = EmptyOperator(task_id="start")
    publish = BashOperator(task_id="publish", bash_command="publish --table sales_${n}")
    for table in ["orders", "customers"]:
        start >> stage(table) >> publish
`;
}

function taskFlow(n: number): string {
  return `@dag(${dagArguments(n, "DEFAULTS")})
def pipeline():
    @task
    def extract(source: str) -> list[dict]:
        """Reads yesterday's rows."""
        return [{"source": source, "amount": amount} for amount in range(${n})]

    @task
    def total(rows: list[dict]) -> float:
        if not rows:
            raise ValueError("no rows")
        return sum(row["amount"] for row in rows)

    @task
    def publish(ti=None):
        print(f"total: {ti.xcom_pull(task_ids='total'):.2f}")

    total(extract("shop")) >> publish()


pipeline()
`;
}

function branching(n: number): string {
  const rule = n % 40 === 2 ? "" : ', trigger_rule="none_failed_min_one_success"';
  return `${opening(n)}

    @task.branch
    def route(logical_date=None):
        return "full.extract" if logical_date.weekday() == 6 else "delta.extract"

    publish = BashOperator(task_id="publish", bash_command="publish"${rule})
    route() >> [stage("full"), stage("delta")] >> publish
`;
}

function waiting(n: number): string {
  return `${opening(n)}
    wait = ExternalTaskSensor(
        task_id="wait",
        external_dag_id="pipeline_${n - 3}",
        external_task_id="publish",
        failed_states=["failed", "upstream_failed"],
        mode="reschedule",
    )
    wait >> stage("report") >> BashOperator(task_id="publish", bash_command="publish")
`;
}
