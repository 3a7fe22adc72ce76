import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { Editor, writeFiles } from "./client.ts";

export const ORDERS = "dags/orders.py";
export const REPORT = "dags/report.py";
export const NIGHTLY = "dags/nightly.py";
export const COMMON = "dags/common.py";

/** Three DAGs that depend on each other and a helper, with nothing wrong in them. */
export const SHOP = {
  "requirements.txt": "apache-airflow==3.1.8\n",
  [COMMON]: `from datetime import datetime

from airflow.providers.standard.operators.bash import BashOperator

START = datetime(2025, 1, 1)


def dbt(model):
    return BashOperator(task_id=f"dbt_{model}", bash_command=f"dbt run -s {model}")


def notify():
    return BashOperator(task_id="notify", bash_command="mail")
`,
  [ORDERS]: `from airflow.providers.standard.operators.bash import BashOperator
from airflow.sdk import DAG, TaskGroup, task
from common import START, notify

with DAG("orders", schedule="0 2 * * *", start_date=START):

    @task.branch
    def route(logical_date=None):
        if logical_date.day == 1:
            return "load.full"
        return "delta"

    @task
    def extract():
        return 1

    with TaskGroup("load") as load:
        full = BashOperator(task_id="full", bash_command="load --all")
        full >> BashOperator(task_id="vacuum", bash_command="vacuum")

    delta = BashOperator(task_id="delta", bash_command="load {{ ti.xcom_pull(task_ids='extract') }}")
    publish = BashOperator(
        task_id="publish",
        bash_command="publish",
        trigger_rule="none_failed_min_one_success",
    )

    choice = route()
    extract() >> choice >> [load, delta]
    [load, delta] >> publish >> notify()
`,
  [REPORT]: `from datetime import timedelta

from airflow.providers.standard.sensors.external_task import ExternalTaskSensor
from airflow.sdk import DAG
from common import START, dbt, notify

with DAG("report", schedule="0 6 * * *", start_date=START):
    wait = ExternalTaskSensor(
        task_id="wait",
        external_dag_id="orders",
        external_task_id="publish",
        execution_delta=timedelta(hours=4),
        failed_states=["failed", "upstream_failed"],
        mode="reschedule",
    )
    wait >> dbt("revenue") >> notify()
`,
  [NIGHTLY]: `from airflow.providers.standard.operators.trigger_dagrun import TriggerDagRunOperator
from airflow.sdk import dag, task
from common import START


@dag(schedule=None, start_date=START, default_args={"trigger_rule": "none_failed"})
def nightly():
    @task
    def prepare():
        return 1

    prepare() >> TriggerDagRunOperator(task_id="start", trigger_dag_id="report")


nightly()
`,
};

/** A folder for one test, with a name that needs escaping in a URI. */
export function folderWith(files) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "dagsight é (")));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  writeFiles(root, files);
  return root;
}

/** A server for one test, which fails if the server logs an error or does not end cleanly. */
export async function startIn(root, params = {}) {
  const editor = await Editor.start(root, params);
  onTestFinished(async () => {
    expect(await editor.stop()).toBe(0);
    expect(editor.got("window/logMessage").filter(({ type }) => type === 1)).toEqual([]);
  });
  return editor;
}

export async function openShop(changes = {}, params = {}) {
  const editor = await startIn(folderWith({ ...SHOP, ...changes }), params);
  await editor.indexed();
  return editor;
}

/** The shop's file with one piece of text changed. */
export function changed(name, old, text) {
  expect(SHOP[name]).toContain(old);
  return { [name]: SHOP[name].replace(old, text) };
}

/** Waits for what the server sends unasked. */
export function eventually(read) {
  return expect.poll(read, { timeout: 20_000, interval: 10 });
}

export function codes(diagnostics) {
  return diagnostics?.map(({ code }) => code);
}
