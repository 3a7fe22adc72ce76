import { describe, expect, test } from "vitest";
import { check, checked, checkFix, fixTitles } from "../testing.ts";
import { BAD_RUN, BAD_TASK, dagFile, orders, report } from "./testing.ts";

const LOAD = 'external_task_id="load"';

describe("missing-failed-states", () => {
  test.each([
    ["a task", LOAD, `${LOAD}, ${BAD_TASK}`],
    ["a whole DAG", "poke_interval=5", `poke_interval=5, ${BAD_RUN}`],
    ["an empty list", "failed_states=[]", BAD_RUN],
    [
      "a templated group",
      'external_task_group_id="{{ params.g }}"',
      `external_task_group_id="{{ params.g }}", ${BAD_TASK}`,
    ],
    [
      "an id that may be None",
      'external_task_id=Variable.get("t", None)',
      `external_task_id=Variable.get("t", None), ${BAD_RUN}`,
    ],
  ])("is fixed for %s", (_, before, after) => checkFix(report(before), "Fail as soon as", report(after)));

  test.each([
    ["allowed_states covers failure", report('allowed_states=["success", State.FAILED]')],
    ["default_args supplies it", report("", 'schedule="@daily", default_args={"failed_states": ["failed"]}')],
    ["unknown keywords could", report('**Variable.get("extra", deserialize_json=True)')],
    ["the list is unknown", report('failed_states=Variable.get("states", deserialize_json=True)')],
    ["a trigger has its default", dagFile("a", 'trigger("go", "b", wait_for_completion=True)')],
    ["a trigger does not wait", dagFile("a", 'trigger("go", "b", failed_states=[])')],
  ])("is silent when %s", (_, fixture) => check(fixture));

  test.each([
    ["passes it up", 'def __init__(self, **kwargs):\n        super().__init__(failed_states=["failed"], **kwargs)'],
    [
      "sets a default",
      'def __init__(self, **kwargs):\n        kwargs.setdefault("failed_states", ["failed"])\n        super().__init__(**kwargs)',
    ],
    [
      "assigns it",
      'def __init__(self, **kwargs):\n        super().__init__(**kwargs)\n        self.failed_states = ["failed"]',
    ],
    ["pokes in its own way", "def poke(self, context):\n        return True"],
  ])("is silent when a subclass %s", (_, member) =>
    check(dagFile("a", `class Wait(ExternalTaskSensor):\n    ${member}\nWait(task_id="wait", external_dag_id="b")`)),
  );

  test("follows a subclass that adds nothing", () =>
    check(
      dagFile("a", 'class Wait(ExternalTaskSensor): pass\nWait(task_id=«"wait"», external_dag_id="b")'),
      "missing-failed-states wait",
    ));

  test("is reported at each call of a helper that passes keywords on, and once in one that does not", async () => {
    const helper = (id, more) => `def wait(name${more}):\n    sensor(${id}, name${more})\n`;
    const expected = ["missing-failed-states x", "missing-failed-states y"];
    await check(dagFile("a", `${helper("name", ", **more")}«wait»("x")\n«wait»("y")`), ...expected);
    await check(dagFile("a", `${helper('«f"{name}"»', "")}wait("x")\nwait("y")`), expected[0]);
  });

  test("finds a waiting trigger with an empty list", () =>
    check(
      dagFile("a", 'trigger("go", "b", wait_for_completion=True, failed_states=«[]»)'),
      "missing-failed-states go",
    ));

  test("gives one finding, and one preferred fix, for a loop", async () => {
    const fixture = dagFile("a", 'for name in "xyz":\n    sensor(f"wait_{name}", name, mode="reschedule")');
    const [finding] = await check(fixture, "missing-failed-states wait_x");
    expect(finding.message).toBe(
      "If `x` fails, `wait_x` waits for 7 days: it has no `failed_states` (and 2 more like it)",
    );
    expect(await fixTitles(fixture)).toEqual(["* Fail as soon as `x` does"]);
  });
});

describe("incomplete-failed-states", () => {
  test("names the task whose failure goes unnoticed", async () => {
    const [finding] = await check(
      orders() + report(`${LOAD}, failed_states=«["failed"]»`),
      "incomplete-failed-states wait",
    );
    expect(finding.message).toContain("If `extract` fails, `load` in `orders` ends `upstream_failed`");
  });

  test.each([
    ["failed_states=[DagRunState.FAILED]", BAD_TASK],
    ["failed_states=[State.FAILED]", "failed_states=[State.FAILED, State.UPSTREAM_FAILED]"],
    ['failed_states=["upstream_failed"]', 'failed_states=["upstream_failed", "failed"]'],
    ['allowed_states=["success", "failed"]', 'allowed_states=["success", "failed", "upstream_failed"]'],
  ])("completes %s", (before, after) =>
    checkFix(orders() + report(`${LOAD}, ${before}`), "Add", orders() + report(`${LOAD}, ${after}`)),
  );

  test("looks at every task of a group", () => {
    const target = dagFile("orders", 'with TaskGroup("all"):\n    op("extract") >> op("load")');
    return check(target + report(`external_task_group_id="all", ${BAD_RUN}`), "incomplete-failed-states wait");
  });

  test.each([
    ["a root task", 'op("load") >> op("after")'],
    ["a task that runs regardless", 'op("extract") >> op("load", trigger_rule="all_done").as_teardown()'],
    ["a task whose parent cannot fail", 'EmptyOperator(task_id="start") >> op("load")'],
  ])("is silent for %s", (_, body) => check(dagFile("orders", body) + report(`${LOAD}, ${BAD_RUN}`)));

  test("is silent for a DAG outside the project", () => check(report(`${LOAD}, ${BAD_RUN}`)));
});

describe("sensor-target-skippable", () => {
  const below = (parent) => dagFile("orders", `${parent}\nfirst() >> op("load")`);
  const guarded = below("@task.short_circuit\ndef first(params): return params['go']");
  const waiting = (more = "") => report(`${LOAD}, ${BAD_TASK}${more}`);

  test("says what skips the task", async () => {
    const [finding] = await check(guarded + waiting(), "sensor-target-skippable wait");
    expect(finding.message).toMatch(/^`load` in `orders` is skipped when `first` /);
  });

  test("sees a parent that skips itself", () => {
    const parent =
      "from airflow.exceptions import AirflowSkipException\n@task\ndef first(params):\n    if params['x']: raise AirflowSkipException()";
    return check(below(parent) + waiting(), "sensor-target-skippable wait");
  });

  test("is only an info for an empty list", () => {
    const body =
      '@task\ndef names(params): return params["n"]\n@task\ndef each(name): pass\neach.expand(name=names()) >> op("load")';
    return check(dagFile("orders", body) + waiting(), "sensor-target-skippable wait (info)");
  });

  test("is silent for a join that always runs", () => {
    const body = `
      @task.branch
      def pick(params): return "a" if params["a"] else "b"
      pick() >> [op("a"), op("b")] >> op("load", trigger_rule="none_failed_min_one_success")`;
    return check(dagFile("orders", body) + waiting());
  });

  test("offers to skip or to go on", async () => {
    await checkFix(guarded + waiting(), "Skip", guarded + waiting(', skipped_states=["skipped"]'));
    await checkFix(guarded + waiting(), "Go on", guarded + waiting(', allowed_states=["success", "skipped"]'));
  });
});

describe("sensor-holds-worker", () => {
  test.each([
    ["", true],
    [', mode="poke"', true],
    [', mode="reschedule"', false],
    [", deferrable=True", false],
    [", timeout=3600", false],
  ])("with `%s` is %s", async (keywords, isReported) => {
    const { findings } = await checked(report(BAD_RUN + keywords));
    expect(findings.map(({ rule }) => rule)).toEqual(isReported ? ["sensor-holds-worker"] : []);
  });

  test("is fixed by rescheduling", () => checkFix(report(BAD_RUN), "Free", report(`${BAD_RUN}, mode="reschedule"`)));
});

test.each([
  ["load", "", " (info)"],
  ["load", "    return None\n", ""],
  ["a", "", ""],
  ["b", "", ""],
])("`%s`, below a branch that can meet none of its conditions and ends with %j", (id, ending, level) => {
  const pick = `@task.branch\ndef pick(params):\n    if params["a"]:\n        return "a"\n    if params["b"]:\n        return "b"\n${ending}`;
  const target = `from airflow.sdk import task\n${pick}pick() >> [op("a"), op("b")] >> op("load", trigger_rule="none_failed_min_one_success")`;
  return check(
    dagFile("orders", target) + report(`external_task_id="${id}", ${BAD_TASK}`),
    `sensor-target-skippable wait${level}`,
  );
});

test("a sensor that also waits for the task that fails notices it, unless it is deferred", async () => {
  const both = `external_task_ids=["extract", "load"], ${BAD_RUN}`;
  await check(orders() + report(both));
  await check(orders() + report(`${both}, deferrable=True`), "incomplete-failed-states wait");
  const longer = dagFile("orders", 'op("extract") >> op("clean") >> op("load")');
  await check(longer + report(both), "incomplete-failed-states wait");
});

test("a skip by a short-circuit that never stops is an info", () => {
  const stub = dagFile("orders", '@task.short_circuit\ndef stub():\n    return True\nstub() >> op("load")');
  return check(stub + report(`${LOAD}, ${BAD_TASK}`), "sensor-target-skippable wait (info)");
});
