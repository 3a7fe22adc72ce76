import { describe, test } from "vitest";
import { check, checkFix } from "../testing.ts";
import { BAD_RUN, BAD_TASK, dagFile, report } from "./testing.ts";

describe("invalid-sensor-arguments", () => {
  test.each([
    'external_task_id="a", external_task_ids=«["b"]»',
    'external_task_id="a", external_task_group_id=«"g"»',
    "execution_delta=timedelta(0), execution_date_fn=«lambda date: date»",
    'failed_states=["failed", «"upstream_failed"»]',
    'skipped_states=[«"skipped"»]',
    'external_task_id="a", failed_states=[«"faild"»]',
    'failed_states=«"failed"»',
    'failed_states=«["success"]»',
    'allowed_states=["success", "failed"], failed_states=«["failed"]»',
    'external_task_ids=«["a", "a"]»',
    'external_task_ids=«"load"»',
    'external_task_id=«["a", "b"]»',
    "execution_date_fn=«lambda date: timedelta(hours=1)»",
    "execution_date_fn=«lambda date: timedelta(hours=date.hour)»",
    "execution_date_fn=«lambda date: timedelta(days=3) if date.weekday() == 0 else timedelta(days=1)»",
    'execution_date_fn=«"{{ ds }}"»',
    "execution_delta=«60»",
    '«poke_method»="reschedule"',
    `«external_taks_id»="a", ${BAD_TASK}`,
    'external_task_id="a", failed_states=[DagRunState.FAILED, «DagRunState.UPSTREAM_FAILED»]',
    'mode=«"rescheduled"»',
    "soft_fail=True, never_fail=«True»",
    'external_task_id="a", failed_states=[«"shutdown"»]',
  ])("is the only finding for %s", (keywords) => check(report(keywords), "invalid-sensor-arguments wait"));

  test.each([
    `external_task_id="a", external_task_ids=[], ${BAD_TASK}`,
    `external_task_id=None, external_task_ids=["a"], ${BAD_TASK}`,
    `execution_delta=None, execution_date_fn=lambda date: date, ${BAD_RUN}`,
    'allowed_states=["failed"], failed_states=["success"]',
    `poll_interval=5, execution_timeout=None, some_later_option=1, ${BAD_RUN}`,
    `external_task_id=Variable.get("task"), ${BAD_TASK}`,
    `${BAD_TASK}, **Variable.get("more", deserialize_json=True)`,
    `external_task_ids="{{ params.ids }}", ${BAD_TASK}`,
  ])("accepts %s", (keywords) => check(report(keywords)));

  test("knows when an argument came", () =>
    check(
      `# Airflow 2.5\n${report('external_task_id="a", skipped_states=["skipped"]')}`,
      "invalid-sensor-arguments wait",
    ));

  test.each([
    [BAD_TASK, "Keep only", BAD_RUN],
    ['failed_state=["failed"]', "Rename it", BAD_RUN],
    [
      'external_task_id="a", failed_states=["failed", DagRunState.UPSTREAM_FAILED]',
      "as a string",
      `external_task_id="a", ${BAD_TASK}`,
    ],
    ['failed_states="failed"', "Make it a list", BAD_RUN],
    ['failed_states=["FAILED"]', "Change it", BAD_RUN],
    [
      `external_task_id="a", external_task_ids=["b"], ${BAD_TASK}`,
      "Wait for all",
      `external_task_ids=["a", "b"], ${BAD_TASK}`,
    ],
    [
      `execution_date_fn=lambda _: timedelta(hours=1), ${BAD_RUN}`,
      "1 hour back",
      `execution_delta=timedelta(hours=1), ${BAD_RUN}`,
    ],
  ])("fixes %s", (before, title, after) => checkFix(report(before), title, report(after)));
});

const triggering = (keywords, options) => dagFile("a", `trigger("go", "b", ${keywords})`, options);

describe("invalid-trigger-arguments", () => {
  test.each(['failed_states=[«"upstream_failed"»]', 'allowed_states=«"success"»', "logical_date=«timedelta(1)»"])(
    "refuses %s",
    (keywords) => check(triggering(keywords), "invalid-trigger-arguments go"),
  );

  test("renames execution_date on Airflow 3 only", async () => {
    const dated = (name) => triggering(`${name}="{{ ts }}", reset_dag_run=True`);
    await checkFix(dated("execution_date"), "Rename", dated("logical_date"));
    await check(`# Airflow 2.10\n${dated("execution_date")}`);
  });

  test("leaves alone what default_args holds for others", () =>
    check(triggering("reset_dag_run=True", 'default_args={"execution_date": "2025-01-01"}')));
});

describe("trigger-needs-reset", () => {
  test.each(['logical_date=«"{{ ds }}"»', 'trigger_run_id=«"nightly"»', "logical_date=«datetime(2025, 1, 1)»"])(
    "finds %s",
    (keywords) => check(triggering(keywords), "trigger-needs-reset go (info)"),
  );

  test.each([
    "logical_date=None",
    "logical_date=datetime.now()",
    'trigger_run_id="run_{{ macros.uuid.uuid4() }}"',
    'trigger_run_id=f"run_{datetime.now()}"',
    'logical_date="{{ ds }}", skip_when_already_exists=True',
  ])("is silent for %s", (keywords) => check(triggering(keywords)));

  test("is fixed by resetting", () =>
    checkFix(triggering('trigger_run_id="x"'), "Clear", triggering('trigger_run_id="x", reset_dag_run=True')));
});

test("a link needs its target, under the right name", async () => {
  await check(dagFile("report", 'ExternalTaskSensor(task_id=«"wait"»)'), "invalid-sensor-arguments wait");
  await check(dagFile("report", 'TriggerDagRunOperator(task_id="go", «dag_id»="x")'), "invalid-trigger-arguments go");
});

test("a trigger's empty `failed_states` meant the default until 2.10", async () => {
  const waiting = dagFile("report", 'trigger("go", "x", wait_for_completion=True, failed_states=[])');
  await check(`# Airflow 2.9\n${waiting}`);
  await check(`# Airflow 2.10\n${waiting}`, "missing-failed-states go");
});

test("renaming `execution_date` renames it in its template too", () => {
  const source = (name) =>
    dagFile("nightly", `trigger("start", "orders", ${name}="{{ ${name} }}", reset_dag_run=True)`);
  return checkFix(source("execution_date"), "Rename it", source("logical_date"));
});

test("a library's class of the same name may take other arguments", () =>
  check(dagFile("nightly", 'from acme import TriggerDagRunOperator\ntrigger("start", "orders", timeout=5)')));
