import { expect, test } from "vitest";
import { check, checkFix, dagOf } from "../testing.ts";

const pulling = (pull) => dagOf(`@task\ndef show(ti=None):\n    print(ti.xcom_pull(${pull}))\nop("count") >> show()`);

test("in code, on the string", async () => {
  const [finding] = await check(pulling('task_ids=["count", «"cont"»]'), "unknown-xcom-task show");
  expect(finding.message).toBe("`show` pulls `None`: this DAG has no task `cont`; did you mean `count`?");
});

test("in a template, and prefers the puller's own group", () => {
  const source = (id) =>
    dagOf(`
      with TaskGroup("eu"):
          op("count")
      with TaskGroup("us"):
          op("count") >> op("show", env={"N": "{{ ti.xcom_pull(task_ids='${id}') }}"})`);
  return checkFix(source("count"), "Pull from", source("us.count"));
});

test("in the DAG that `dag_id` names", async () => {
  const other = `# dags/other.py\n${dagOf('op("total")').replace('"example"', '"other"')}# dags/example.py\n`;
  await check(other + pulling('task_ids="total", dag_id="other"'));
  await check(other + pulling('task_ids="count", dag_id="other"'), "unknown-xcom-task show");
});

test.each(['task_ids="x", dag_id="elsewhere"', 'task_ids="x", dag_id=ti.other', 'task_ids=f"x_{ti.name}"', 'key="x"'])(
  "is silent on %s",
  (pull) => check(pulling(pull)),
);

test("shared code may test for a task that only some of its DAGs have", async () => {
  const user = (name, first) =>
    `# dags/${name}.py\nfrom shared import show\n${dagOf(`op("${first}") >> PythonOperator(task_id="show", python_callable=show)`).replace("example", name)}`;
  const project = (use) =>
    `# dags/shared.py\ndef show(ti):\n    day = ti.xcom_pull(task_ids="shift")\n    ${use}\n${user("old", "shift")}${user("new", "wait")}`;
  await check(project("print(day if day else ti.start_date)"));
  await check(project("print(day)"), "unknown-xcom-task show");
});
