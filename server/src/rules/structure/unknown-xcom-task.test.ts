import { expect, test } from "vitest";
import { check, checkFix, dagOf, fixTitles } from "../testing.ts";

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

test("shared code may pull by the DAG that it runs in", () => {
  const shared = `# dags/shared.py\ndef show(ti):\n    if ti.dag_id == "old":\n        print(ti.xcom_pull("shift"))\n`;
  const user = (name, first) =>
    `# dags/${name}.py\nfrom shared import show\n${dagOf(`op("${first}") >> PythonOperator(task_id="show", python_callable=show)`).replace("example", name)}`;
  return check(shared + user("old", "shift") + user("new", "wait"));
});

test.each([
  `import util\n@task\ndef show(ti):\n    return util.rows(ti, «"cont"»)\nshow()`,
  `import util\nclass Show(BashOperator):\n    def execute(self, context):\n        self.read(context["ti"])\n    def read(self, ti):\n        util.rows(ti, «"cont"»)\nShow(task_id="show")`,
  `@task.bash\ndef show():\n    return "echo {{ ti.xcom_pull(«'cont'») }}"\nshow()`,
])("follows %j", (body) =>
  check(
    `# dags/util.py\ndef rows(ti, source):\n    return ti.xcom_pull(task_ids=source)\n# dags/example.py\n${dagOf(body)}`,
    "unknown-xcom-task show",
  ),
);

test("in a template's file, on its name", () =>
  check(
    `# dags/show.sh\necho {{ ti.xcom_pull("cont") }}\n# dags/example.py\n${dagOf('BashOperator(task_id="show", bash_command=«"show.sh"»)')}`,
    "unknown-xcom-task show",
  ));

test.each(["{# {{ ti.xcom_pull('x') }} #}", "{% raw %}{{ ti.xcom_pull('x') }}{% endraw %}"])(
  "is silent on %s, which is not rendered",
  (template) => check(dagOf(`op("show", env={"N": "${template}"})`)),
);

test("ids that are equally near are all offered, and none is preferred", async () => {
  const source = dagOf(`[op("load_eu"), op("load_us")] >> op("show", env={"N": "{{ ti.xcom_pull('load_es') }}"})`);
  expect(await fixTitles(source)).toEqual(["Pull from `load_eu`", "Pull from `load_us`"]);
});

test.each([
  'op("show", env={"N": "{{ ti.xcom_pull(\'x\', \'elsewhere\') }}"})',
  'op("show", env={"N": "-- {{ ti.xcom_pull(\'x\') }}"})',
  '@task\ndef show():\n    from airflow.models import DagRun\n    DagRun.find("other")[0].get_task_instance("x").xcom_pull("x")\nshow()',
])("is silent on %j, which is for another DAG or in a comment", (body) => check(dagOf(body)));

/** Two DAGs with this body, of which only one has the task `shift`. */
const factoryOf = (body) =>
  dagOf(`if name == "old":\n    op("shift")\n${body}`).replace(
    /^with DAG\("example"\)[^]*/m,
    (dag) => `for name in ["old", "new"]:\n${dag.replace('"example"', "name").replaceAll(/^(?=.)/gm, "    ")}`,
  );

test.each([
  'PythonOperator(task_id="show", python_callable=lambda ti: ti.xcom_pull(["shift"])[0])',
  'def show(ti):\n    try:\n        ti.xcom_pull("shift")["day"]\n    except TypeError:\n        raise\nPythonOperator(task_id="show", python_callable=show)',
])("a factory's %j needs the task in each of its DAGs", (body) => check(factoryOf(body), "unknown-xcom-task show"));

test.each([
  'PythonOperator(task_id="show", python_callable=lambda ti: ti.xcom_pull(["shift", "show"]))',
  'def show(ti):\n    try:\n        ti.xcom_pull("shift")["day"]\n    except TypeError:\n        pass\nPythonOperator(task_id="show", python_callable=show)',
  'op("show", env={"N": "{{ ti.xcom_pull(\'shift\') or 0 }}"})',
])("a factory's %j provides for a task that only some of its DAGs have", (body) => check(factoryOf(body)));

test.each([
  ["load_order", 'op("load_orders") >> show', "* Pull from `load_orders`"],
  ["load_order", 'show >> op("load_orders")', "Pull from `load_orders`"],
  ["load_v2", 'op("load_v1") >> show', "Pull from `load_v1`"],
  ["load_us", 'op("load_eu") >> show', "Pull from `load_eu`"],
])("`%s` with %s is mended unasked only if it is a slip", async (id, wiring, title) => {
  const source = dagOf(`show = op("show", env={"N": "{{ ti.xcom_pull('${id}') }}"})\n${wiring}`);
  expect(await fixTitles(source)).toEqual([title]);
});

const alert = (id: string) => `def alert(context):\n    print(context["ti"].xcom_pull(task_ids=${id}))\n`;

test("in the callback of a task, once for all that share it", async () => {
  const tasks = '[op(id, on_failure_callback=[alert]) for id in ["count", "show"]]';
  const [finding] = await check(alert('«"cont"»') + dagOf(tasks), "unknown-xcom-task count");
  expect(finding.message).toMatch(/^`on_failure_callback` of `count` pulls `None`/);
});

test.each(["on_success_callback=alert", 'default_args={"on_retry_callback": alert}'])("in a DAG with %s", (options) =>
  checkFix(
    alert('"cont"') + dagOf('op("count")', options),
    "Pull from",
    alert('"count"') + dagOf('op("count")', options),
  ),
);

test("a callback may serve a DAG that lacks the task, if another has it", () => {
  const other = dagOf('op("total")', "on_failure_callback=alert").replace('"example"', '"other"');
  return check(alert('"count"') + dagOf('op("count")', "on_failure_callback=alert") + other);
});
