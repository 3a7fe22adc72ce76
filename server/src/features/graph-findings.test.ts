import { expect, test } from "vitest";
import { dependenciesOf } from "../dag/dependencies.ts";
import { testPath, testWorkspace } from "../workspace/testing.ts";
import { edgeFindings } from "./graph-findings.ts";

const SOURCE = `
from datetime import datetime
from airflow import DAG
from airflow.operators.bash import BashOperator
from airflow.sensors.external_task import ExternalTaskSensor

for name in ["east", "west"]:
    with DAG(name, schedule="@daily", start_date=datetime(2024, 1, 1)):
        BashOperator(task_id="load", bash_command="true")

with DAG("report", schedule="@daily", start_date=datetime(2024, 1, 1)):
    for name in ["east", "west"]:
        ExternalTaskSensor(task_id=f"wait_{name}", external_dag_id=name, external_task_id="load", mode="reschedule")
`;

test("one finding on a loop of sensors marks the edge of each", async () => {
  const { workspace } = await testWorkspace({ "dags/a.py": SOURCE });
  const readings = workspace.project(testPath("dags/a.py")).all;
  const findings = edgeFindings(workspace, readings);
  expect(findings).toHaveLength(1);
  const { edges } = dependenciesOf(readings, findings);
  expect(edges.map(({ faults }) => faults.map(({ rule }) => rule))).toEqual([
    ["missing-failed-states"],
    ["missing-failed-states"],
  ]);
});
