import { describe, expect, test } from "vitest";
import { check, checkFix } from "../testing.ts";
import { BAD_RUN, BAD_TASK, dagFile, orders, report } from "./testing.ts";

const awaiting = (id) => report(`external_task_id=${id}, ${BAD_TASK}`);

describe("unknown-external-task", () => {
  const grouped = dagFile("orders", 'with TaskGroup("shop"):\n    op("load")');

  test("marks each wrong id of several", () =>
    check(
      orders() + report(`external_task_ids=[«"lod"», "extract", "{{ params.t }}", «"save"»], ${BAD_TASK}`),
      "unknown-external-task wait",
      "unknown-external-task wait",
    ));

  test("offers the nearest id, the prefix, or the other argument", async () => {
    await checkFix(orders() + awaiting('"lod"'), "`load`", orders() + awaiting('"load"'));
    await checkFix(grouped + awaiting('"load"'), "`shop.load`", grouped + awaiting('"shop.load"'));
    await checkFix(
      grouped + awaiting('"shop"'),
      "the group",
      grouped + report(`external_task_group_id="shop", ${BAD_TASK}`),
    );
  });

  test("checks groups", () =>
    check(grouped + report(`external_task_group_id=«"shops"», ${BAD_TASK}`), "unknown-external-task wait"));

  test.each([
    ["a template", orders() + awaiting('"load_{{ ds }}"')],
    ["an assumed id", orders() + awaiting('Variable.get("task", "other")')],
    [
      "a target with an unknown loop",
      dagFile("orders", 'for x in Variable.get("x", deserialize_json=True):\n    op(f"load_{x}")') +
        awaiting('"load_eu"'),
    ],
  ])("is silent for %s", (_, fixture) => check(fixture));

  test("needs both definitions of a duplicate DAG to lack the task", () =>
    check(
      orders() + dagFile("dags/old/orders", 'op("save")') + awaiting('"save"'),
      "duplicate-dag-id",
      "duplicate-dag-id",
    ));

  test("keeps to the sensor's own dags folder, and is unsure of another", async () => {
    const elsewhere = dagFile("other/dags/orders", 'op("save")');
    await check(orders() + elsewhere + awaiting('"load"'));
    await check(orders() + elsewhere + awaiting('"save"'), "unknown-external-task wait");
    await check(elsewhere + awaiting('"load"'), "unknown-external-task wait (info)");
  });
});

describe("unknown-external-dag", () => {
  const naming = (id, existing) => dagFile(existing, 'op("run")') + dagFile("start", `trigger("go", "${id}")`);

  test.each([
    ["order", "orders"],
    ["odrers", "orders"],
    ["Daily-Orders", "daily_orders"],
    ["dailyorders", "daily_orders"],
    ["load_custmers", "load_customers"],
    ["orders_dag", "orders"],
    ["orders.py", "orders"],
    ["sale_reports", "sales_report"],
    ["sales_dg", "sales_dag"],
  ])("takes %s for %s", (id, existing) => checkFix(naming(id, existing), "Trigger", naming(existing, existing)));

  test.each([
    ["sales_us", "sales_eu"],
    ["etl_v2", "etl_v3"],
    ["orders_v2", "orders"],
    ["load_dwh", "load_dwd"],
    ["crm_import", "crm_export"],
    ["orders_{{ params.x }}", "orders_"],
    ["starts", "orders"],
  ])("does not take %s for %s", (id, existing) => check(naming(id, existing)));

  test("is silent where a partly unknown id could be the one", () =>
    check(
      naming("shop_order", "shop_orders") +
        dagFile("made", 'op("a")').replace('"made"', "f\"shop_{Variable.get('x')}\""),
    ));

  test("does not look into a separate project", () => check(naming("order", "other/dags/orders")));
});

describe("cross-dag-deadlock", () => {
  const waiter = (id, other, keywords = "", options) =>
    dagFile(id, `sensor("wait", "${other}", external_task_id="work", ${BAD_TASK}${keywords}) >> op("work")`, options);
  const deadlocks = async (fixture, count) => {
    const findings = await check(fixture, ...Array.from({ length: count }, () => "cross-dag-deadlock wait"));
    expect(new Set(findings.map(({ span, message }) => JSON.stringify([span, message]))).size).toBe(1);
  };
  const SAME_DATE = 'logical_date="{{ logical_date }}", reset_dag_run=True';

  test("gives each file of a circle the same finding", () =>
    deadlocks(waiter("a", "b") + waiter("b", "c") + waiter("c", "a"), 3));

  test("finds a sensor on its own DAG", () => deadlocks(waiter("a", "a"), 1));

  test("adds up the deltas", async () => {
    const [early, late] = ['schedule="0 1 * * *"', 'schedule="0 2 * * *"'];
    const back = (hours) => `, execution_delta=timedelta(hours=${hours})`;
    await deadlocks(waiter("a", "b", back(1), late) + waiter("b", "a", back(-1), early), 2);
    await check(waiter("a", "b", back(1), late) + waiter("b", "a", back(23), early));
    await check(waiter("a", "a", back(24)));
  });

  test("follows a waiting trigger that hands on its date", async () => {
    const parent = (waits) =>
      dagFile("a", `trigger("go", "b", ${SAME_DATE}, wait_for_completion=${waits}) >> op("work")`);
    await deadlocks(parent("True") + waiter("b", "a", "", "schedule=None"), 2);
    await check(parent("False") + waiter("b", "a", "", "schedule=None"));
  });

  test("finds a sensor before the only trigger of its target", () =>
    deadlocks(
      dagFile("report", `sensor("wait", "orders", ${BAD_RUN}) >> trigger("go", "orders", ${SAME_DATE})`) +
        orders("schedule=None"),
      1,
    ));

  test("finds triggers that wait for each other without end, but not a loop that can stop", async () => {
    const again = 'trigger("go", "a", wait_for_completion=True)';
    await check(dagFile("a", again), "cross-dag-deadlock go");
    await check(dagFile("a", `@task.short_circuit\ndef more(params): return params["more"]\nmore() >> ${again}`));
  });

  test.each([
    ["the awaited task comes first", `op("work") >> sensor("wait", "a", external_task_id="work", ${BAD_TASK})`],
    [
      "a rule lets it start early",
      `[op("x"), sensor("wait", "a", external_task_id="work", ${BAD_TASK})] >> op("work", trigger_rule="one_success")`,
    ],
  ])("is silent when %s", (_, body) => check(waiter("a", "b") + dagFile("b", body)));

  test.each([
    ['"one" if params["x"] else "two"', 0],
    ['"one" if params["x"] else ["one", "two"]', 2],
  ])("a circle through two limbs of a branch that returns %s", async (returned, count) => {
    const waits = (id, dag, other) =>
      `sensor("${id}", "${dag}", external_task_id="${other}", ${BAD_TASK}, skipped_states=["skipped"])`;
    const pick = `@task.branch\ndef pick(params): return ${returned}`;
    await check(
      dagFile("a", `${pick}\npick() >> [${waits("one", "b", "x")}, ${waits("two", "b", "y")}]`) +
        dagFile("b", `${waits("x", "a", "two")}\n${waits("y", "a", "one")}`),
      ...Array.from({ length: count }, () => "cross-dag-deadlock one"),
    );
  });

  test("leaves dates that never meet to the rule about schedules", () =>
    check(
      waiter("a", "b") + waiter("b", "a", "", 'schedule="0 1 * * *"'),
      "sensor-schedule-mismatch wait",
      "sensor-schedule-mismatch wait",
    ));
});

test("a subclass with its own `poke` may read a task's id in another way", () =>
  check(
    orders() +
      dagFile(
        "report",
        'class Like(ExternalTaskSensor):\n    def poke(self, context): ...\nLike(task_id="wait", external_dag_id="orders", external_task_id="lo.*")',
      ),
  ));

test.each([
  ['self.log.info("waiting")', ["unknown-external-task wait"]],
  ["self.external_task_ids = matching(self.external_task_ids)", []],
])("a subclass whose `poke` does %s before Airflow's", (step, expected) => {
  const own = `class Own(ExternalTaskSensor):\n    def poke(self, context):\n        ${step}\n        return super().poke(context)`;
  const sensor = `Own(task_id="wait", external_dag_id="orders", external_task_id="lod", ${BAD_TASK})`;
  return check(orders() + dagFile("report", `${own}\n${sensor}`), ...expected);
});

describe("the list that a task is mapped over", () => {
  test("of task ids", () => {
    const partial = `ExternalTaskSensor.partial(task_id="wait", external_dag_id="orders", ${BAD_TASK})`;
    const mapped = `${partial}.expand(external_task_id=["extract", «"lod"», "{{ params.t }}"])`;
    return check(orders() + dagFile("report", mapped), "unknown-external-task wait");
  });

  test("of DAG ids", () => {
    const mapped = 'TriggerDagRunOperator.partial(task_id="start").expand(trigger_dag_id=[«"order"», "elsewhere"])';
    return check(orders() + dagFile("report", mapped), "unknown-external-dag start");
  });
});
