import { describe, expect, test } from "vitest";
import { check, checkFix, dagOf, fixTitles } from "../testing.ts";

const TIDY = 'op("tidy", trigger_rule="all_done")';
const ALERT = 'op("alert", trigger_rule="one_failed")';

test("a clean-up that is the only leaf", async () => {
  const [finding] = await check(
    dagOf(`op("a") >> op("b") >> op("tidy", trigger_rule=«"all_done"»)`),
    "masked-failure tidy",
  );
  expect(finding.message).toBe(
    "The run ends green when `b` fails: `tidy` runs by `all_done`, and the run takes its state from that last task",
  );
  expect(finding.scenario).toEqual({ dag: "example", fail: ["b"] });
});

test.each([
  ["past an empty task", `op("a") >> EmptyOperator(task_id="done") >> ${TIDY}`],
  ["where another leaf covers only the earlier work", `a = op("a")\na >> op("leaf")\na >> op("b") >> ${TIDY}`],
  [
    "below an alert that raises",
    `op("a") >> BashOperator(task_id="x", bash_command="exit 1", trigger_rule="one_failed") >> ${TIDY}`,
  ],
  ["once for a chain of them", `op("a") >> op("first", trigger_rule="all_done") >> ${TIDY}`],
  ["once for two that hide one failure", `op("a") >> [${ALERT}, ${TIDY}]`],
  [
    "in the limb that a branch does not take first",
    `b = op("b")\nbranch("pick", "a", "b") >> [op("a"), b]\n[b, EmptyOperator(task_id="other")] >> ${TIDY}`,
  ],
  [
    "where the watcher misses a task",
    `a = op("a")\na >> op("b") >> ${TIDY}\na >> BashOperator(task_id="watch", bash_command="exit 1", trigger_rule="one_failed")`,
  ],
])("fires %s", (_, body) => check(dagOf(body), "masked-failure tidy"));

test("an alert whose path and the good one end in one task", () =>
  check(
    dagOf(`op("a") >> [op("ok"), ${ALERT}] >> EmptyOperator(task_id="end", trigger_rule="one_success")`),
    "masked-failure alert",
  ));

test("a teardown that counts towards the run's state", async () => {
  const source = (counts) => dagOf(`op("a") >> op("tidy").as_teardown(on_failure_fail_dagrun=${counts})`);
  await check(source("«True»"), "masked-failure tidy");
  await checkFix(source("True"), "out of the run's state", source("False"));
});

test("is an info for a rarer rule", () =>
  check(dagOf(`op("a") >> op("b", trigger_rule="none_skipped")`), "masked-failure b (info)"));

test("a loop's many tasks are not all listed", () =>
  check(
    dagOf(`for x in range(200):\n    op(f"a{x}") >> op(f"tidy{x}", trigger_rule="all_done")`),
    ...[195, 196, 197, 198, 199].map((index) => `masked-failure tidy${index}`),
  ));

test("separate pipelines are separate faults", () =>
  check(
    dagOf(`for x in "ab":\n    op(x) >> op(f"tidy_{x}", trigger_rule="all_done")`),
    "masked-failure tidy_a",
    "masked-failure tidy_b",
  ));

test.each([
  [
    "the alert exits non-zero",
    `op("a") >> BashOperator(task_id="x", bash_command="page; exit 1", trigger_rule="one_failed")`,
  ],
  [
    "a last task checks the states",
    `@task\ndef verdict(dag_run=None):\n    if dag_run.conf["bad"]:\n        raise ValueError()\nop("a") >> ${TIDY} >> verdict()`,
  ],
  [
    "a fallback has `all_failed`",
    `a = op("a")\n[a, a >> op("fallback", trigger_rule="all_failed")] >> ${TIDY}\ndag.get_task("fallback") >> op("use")`,
  ],
  [
    "the sources are redundant",
    `mirrors = [op("m1"), op("m2")]\nmirrors >> op("use", trigger_rule="one_success")\nmirrors >> ${TIDY}`,
  ],
  ["a fallback feeds the same work", `a = op("a")\n[a, a >> ${ALERT}] >> op("use", trigger_rule="one_success")`],
  ["nothing above it can fail", `EmptyOperator(task_id="a") >> ${TIDY}`],
  ["a last task also hangs on the work", `a = op("a")\n[a, a >> ${TIDY}] >> EmptyOperator(task_id="end")`],
  ["an unknown condition may add a leaf", `a = op("a")\na >> ${TIDY}\nif Variable.get("x"):\n    a >> op("leaf")`],
])("is silent when %s", (_, body) => check(dagOf(body)));

describe("fixes", () => {
  test("make an operator a teardown", () =>
    checkFix(dagOf(`op("a") >> ${TIDY}`), "teardown", dagOf(`op("a") >> op("tidy").as_teardown()`)));

  test("make a TaskFlow task a teardown", () =>
    checkFix(
      dagOf(`@task(trigger_rule="all_done")\ndef tidy(): ...\nop("a") >> tidy()`),
      "teardown",
      dagOf(`@task\ndef tidy(): ...\nop("a") >> tidy().as_teardown()`),
    ));

  test("give the join of a branch a rule for joins", () => {
    const source = (rule) =>
      dagOf(`branch("pick", "a", "b") >> [op("a"), op("b")] >> op("end", trigger_rule="${rule}")`);
    return checkFix(source("all_done"), "none_failed_min_one_success", source("none_failed_min_one_success"));
  });

  test("leave a helper's other tasks as they are", async () => {
    const source = (last) =>
      dagOf(`def step(name, rule="all_success"):\n    return op(name, trigger_rule=rule)\nstep("a") >> ${last}`);
    await check(source('step("tidy", «"all_done"»)'), "masked-failure tidy");
    await checkFix(source('step("tidy", "all_done")'), "teardown", source('step("tidy", "all_done").as_teardown()'));
  });

  test("add a watcher", () => {
    const body = `op("a") >> ${ALERT}`;
    const watcher = `watcher = BashOperator(
    task_id="watcher",
    bash_command="exit 1",
    trigger_rule="one_failed",
    retries=0,
)
[other for other in watcher.dag.tasks if other is not watcher] >> watcher`;
    return checkFix(dagOf(body), "watcher", dagOf(`${body}\n\n${watcher}`));
  });

  test("offer no teardown where an alert would still hide the failure", async () => {
    const titles = await fixTitles(dagOf(`a = op("a")\na >> op("b") >> ${ALERT}\na >> ${TIDY}`));
    expect(new Set(titles)).toEqual(new Set(["Add a `watcher` task that fails the run when any task fails"]));
  });

  test("offer no teardown before Airflow 2.7", async () => {
    expect(await fixTitles(`# Airflow 2.6\n${dagOf(`op("a") >> ${TIDY}`)}`)).toEqual([
      "Add a `watcher` task that fails the run when any task fails",
    ]);
  });
});

test("a factory's many DAGs are not all listed", () => {
  const source = dagOf(`op("a") >> ${TIDY}`).replace(
    /with DAG[^]*/,
    (block) =>
      `for n in range(9):\n${block.replace('"example"', 'f"d{n}"').replaceAll(/^(?=.)/gm, "    ")}    globals()[f"d{n}"] = dag\n`,
  );
  return check(source, ...Array(5).fill("masked-failure tidy"));
});

test.each([
  'BashOperator(task_id="alert", bash_command="echo failed; /bin/false", trigger_rule="one_failed")',
  'BashOperator(task_id="alert", bash_command="alert.sh", trigger_rule="one_failed")',
  'KubernetesPodOperator(task_id="alert", cmds=["sh", "-c", "exit 1"], trigger_rule="one_failed")',
])("%s fails on purpose", (alert) => {
  const pods = "from airflow.providers.cncf.kubernetes.operators.pod import KubernetesPodOperator\n";
  return check(`# dags/alert.sh\necho failed\nexit 1\n# dags/example.py\n${pods}${dagOf(`op("a") >> ${alert}`)}`);
});

test("a branch that runs after a failure may pick a task that raises", async () => {
  const source = (command) =>
    dagOf(`
      @task.branch(trigger_rule="all_done")
      def verdict(ti):
          return "fine" if ti.xcom_pull("a") else "broken"
      op("a") >> verdict() >> [op("fine"), BashOperator(task_id="broken", bash_command="${command}")]`);
  await check(source("exit 1"));
  await check(source("echo"), "masked-failure verdict");
});

test("only a clean-up is made a teardown unasked", async () => {
  const titles = (id) => fixTitles(dagOf(`op("a") >> op("${id}", trigger_rule="all_done")`));
  expect((await titles("drop_staging"))[0]).toMatch(/^\* Make `drop_staging` a teardown/);
  expect(await titles("export_people")).toEqual([
    expect.stringMatching(/^Add a `watcher`/),
    expect.stringMatching(/^Use `all_success`/),
    expect.stringMatching(/^Make `export_people` a teardown.*its own failure no longer fails the run/),
  ]);
});

test("a script is found through `template_searchpath`", () =>
  check(
    `# include/alert.sh\nexit 1\n# dags/example.py\n` +
      dagOf(
        'op("a") >> BashOperator(task_id="alert", bash_command="alert.sh", trigger_rule="one_failed")',
        'template_searchpath=["/opt/airflow/include"]',
      ),
  ));

test("a result that is handed to a provider's operator hides no finding", () =>
  check(
    "from airflow.providers.amazon.aws.operators.emr import EmrTerminateJobFlowOperator as Stop\n" +
      dagOf(
        'make = op("make")\nmake >> op("work") >> Stop(task_id="stop", job_flow_id=make.output, trigger_rule="all_done")',
      ),
    "masked-failure stop",
  ));

test.each([
  ["cleanup_data", true],
  ["delete_temp_data", true],
  ["delete_dataproc_cluster", true],
  ["remove_data_dir", true],
  ["clean_orders_data", false],
  ["remove_duplicates", false],
])("`--fix` makes a teardown of `%s`: %s", async (id, expected) => {
  const titles = await fixTitles(dagOf(`op("a") >> op("${id}", trigger_rule="all_done")`));
  expect(titles.some((title) => title.startsWith("*"))).toBe(expected);
});
