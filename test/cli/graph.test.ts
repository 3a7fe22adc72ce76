import { describe, expect, test } from "vitest";
import { project, shopDag, TOLERANT } from "./project.ts";

const REPORT = `from airflow.providers.standard.operators.trigger_dagrun import TriggerDagRunOperator
from airflow.providers.standard.sensors.external_task import ExternalTaskSensor
from airflow.sdk import DAG, TaskGroup

with DAG("report"):
    with TaskGroup("inputs") as inputs:
        ExternalTaskSensor(task_id="wait", external_dag_id="shop", external_task_id="publsh", failed_states=["failed", "upstream_failed"])
    inputs >> TriggerDagRunOperator(task_id="mail", trigger_dag_id="mailer")
`;

const REGIONS = `from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.sdk import DAG, Variable

with DAG("regions"):
    EmptyOperator(task_id=Variable.get("region"))
`;

const FILES = { "dags/shop.py": shopDag({ rule: TOLERANT }), "dags/report.py": REPORT, "dags/regions.py": REGIONS };

test("text lists parents before children, and says why a DAG is incomplete", () => {
  expect(project(FILES).run("graph").stdout).toMatchInlineSnapshot(`
    "regions  dags/regions.py, 1 task
      {?}  EmptyOperator
      Incomplete: it rests on the Variable \`region\` (dags/regions.py:5:27)

    report  dags/report.py, 2 tasks
      inputs.wait  ExternalTaskSensor     → mail
      mail         TriggerDagRunOperator

    shop  dags/shop.py, 4 tasks
      route    @task.branch                                → full, delta
      full     BashOperator                                → publish
      delta    BashOperator                                → publish
      publish  BashOperator (none_failed_min_one_success)
    "
  `);
});

test("JSON has the promised fields, and the gaps of an incomplete DAG", () => {
  const { run } = project(FILES);
  expect(JSON.parse(run("graph dags --dag report --format json").stdout)).toEqual({
    dags: [
      {
        dagId: "report",
        file: "dags/report.py",
        complete: true,
        tasks: [
          { taskId: "inputs.wait", operator: "ExternalTaskSensor", triggerRule: "all_success", downstream: ["mail"] },
          { taskId: "mail", operator: "TriggerDagRunOperator", triggerRule: "all_success", downstream: [] },
        ],
      },
    ],
  });
  expect(JSON.parse(run("graph dags/regions.py --format json").stdout).dags).toMatchObject([
    { complete: false, gaps: [{ kind: "variable", name: "region", file: "dags/regions.py", line: 5, column: 27 }] },
  ]);
});

test("the dependencies of one file reach into the rest of its project", () => {
  const { run } = project(FILES);
  expect(run("graph dags/shop.py --dependencies").stdout).toMatchInlineSnapshot(`
    "report  dags/report.py, Only when triggered
    shop  dags/shop.py, Only when triggered
      → report  sensor: inputs.wait waits for publsh
          unknown-external-task: \`inputs.wait\` waits in vain: \`shop\` has no task \`publsh\`; did you mean \`publish\`?
    "
  `);
  const { nodes, edges } = JSON.parse(run("graph --dependencies --format json").stdout);
  expect(
    edges.map(({ from, to, kind, faults }) => [nodes[from].name, kind, nodes[to].name, faults.length > 0]),
  ).toEqual([
    ["shop", "sensor", "report", true],
    ["report", "trigger", "mailer", false],
  ]);
  expect(nodes.at(-1)).toEqual({ id: 3, kind: "outside", name: "mailer" });
});

describe.each(["text", "json", "svg", "html", "mermaid", "dot"])("%s", (format) => {
  test.each(["", "--dependencies"])("names every DAG and no absolute path %s", (flag) => {
    const { run, root } = project(FILES);
    const { status, stdout, stderr } = run(`graph ${root} --format ${format} ${flag}`);
    expect([status, stderr]).toEqual([0, ""]);
    expect(["shop", "report", "regions", root].map((text) => stdout.includes(text))).toEqual([true, true, true, false]);
  });
});

test("--fold, --direction and --theme shape a picture", () => {
  const { run } = project(FILES);
  expect(run("graph dags/report.py --format mermaid --fold --direction down").stdout).toMatchInlineSnapshot(`
    "---
    title: "report"
    ---
    flowchart TB
      n0[["inputs<br>1 task"]]
      n1>"mail<br>TriggerDagRunOperator"]
      n2[["shop<br>awaited DAG"]]
      n3[["mailer<br>triggered DAG"]]
      n0 --> n1
      n2 -.-> n0
      n1 -.-> n3
    "
  `);
  expect(run("graph dags/report.py --format svg --theme dark").stdout).toContain(".paper{fill:#1f1f1f}");
});

test("a page holds findings but no source code", () => {
  const { stdout } = project({ "a.py": shopDag() }).run("graph --format html");
  expect(["unsafe-join", "load --all", "bash_command"].map((text) => stdout.includes(text))).toEqual([
    true,
    false,
    false,
  ]);
});

test("an id cannot steer the terminal", () => {
  const { stdout } = project({ "a.py": shopDag({ id: "shop\\x1b[2J" }) }).run("graph");
  expect(stdout).toMatch(/^shop\\x1b\[2J /);
});

test("no DAGs is an empty list, but nothing to draw", () => {
  const { run } = project({ "a.py": "" });
  expect(JSON.parse(run("graph --format json").stdout)).toEqual({ dags: [] });
  expect(run("graph --format svg")).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining("nothing to draw"),
  });
});
