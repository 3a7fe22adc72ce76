import { expect, test } from "vitest";
import { eventually, openPanel } from "./editor.ts";
import { CATALOG, dag, ORDERS } from "./sources.ts";

test("the first view is the graph, the run's state and a few controls", async () => {
  const panel = await openPanel({ "dags/orders.py": ORDERS });
  expect(await panel.states()).toEqual({
    extract: "success",
    route: "success",
    full: "success",
    delta: "skipped",
    publish: "skipped",
  });
  expect(await panel.runState()).toBe("success");
  expect(await panel.page.locator(".bar button:visible").count()).toBe(4);
  expect(await panel.drawer.count()).toBe(0);
  expect(await panel.page.locator(".stage .label").allTextContents()).toEqual(["monthly"]);
  expect(await panel.task("publish").getAttribute("aria-label")).toBe(
    "publish, BashOperator, skipped, has a finding: warning",
  );
});

test("each kind of task has its own mark, and only an unusual trigger rule is shown", async () => {
  const panel = await openPanel({ "dags/catalog.py": CATALOG });
  const marks = {
    wait: "sensor",
    has_images: "short-circuit",
    create: "setup",
    resize: "mapped",
    delete: "teardown",
    start_mail: "trigger",
  };
  const icons = new Set();
  for (const [id, mark] of Object.entries(marks)) {
    expect(await panel.task(id).getAttribute("aria-label")).toContain(`, ${mark},`);
    icons.add(await panel.card(id).locator(".tile + .glyph").getAttribute("d"));
  }
  expect(icons.size).toBe(6);
  expect(await panel.page.locator(".stage .rule").allTextContents()).toEqual(["none_failed"]);
});

test("nested groups fold and open, and a folded one shows the states within", async () => {
  const panel = await openPanel({ "dags/catalog.py": CATALOG });
  await panel.task("index.shards.east").press("f");
  await panel.button(/^index\.shards, /).click();
  await panel.settled();
  expect(await panel.task("index.shards.east").count()).toBe(0);
  expect(await panel.button(/^index\.shards, /).getAttribute("aria-label")).toContain(
    "2 tasks, group, failed, success, 1 failed",
  );

  await panel.choose("More", "Fold all groups");
  await panel.settled();
  expect(await panel.task("index.merge").count()).toBe(0);
  await panel.choose("More", "Open all groups");
  await panel.task("index.shards.east").waitFor();
});

test("a large DAG opens with its groups folded", async () => {
  const body =
    'for g in range(6):\n    with TaskGroup(f"g{g}"):\n        for n in range(10):\n            step(f"t{n}")';
  const { page } = await openPanel({ "dags/a.py": dag("a", body) });
  expect(await page.locator('.stage [aria-expanded="false"]').count()).toBe(6);
});

test("a link to another DAG opens it", async () => {
  const panel = await openPanel({ "dags/catalog.py": CATALOG, "dags/orders.py": ORDERS });
  await panel.button("Fit to view").click();
  await panel.button(/^orders, awaited DAG/).click();
  await panel.page.getByRole("heading", { name: "orders" }).waitFor();
});

test("what cannot be known is dashed, with its reason", async () => {
  const body =
    'start = step("start")\nfor region in Variable.get("regions").split(","):\n    start >> step(f"load_{region}")';
  const panel = await openPanel({ "dags/a.py": dag("a", body) });
  expect(await panel.card("load_{?}").getAttribute("class")).toContain("uncertain");
  expect(await panel.button(/rests on the Variable regions/).count()).toBe(1);
  await panel.button("Why this graph is incomplete").click();
  await panel.button("Show where").first().click();
  await eventually(() => panel.sent("reveal")).toHaveLength(1);
  const { span } = panel.sent("reveal")[0];
  expect(panel.text().slice(span.start, span.end)).toContain('Variable.get("regions")');
});

test("a cycle is drawn, and a file without DAGs says so", async () => {
  const panel = await openPanel({
    "dags/a.py": dag("a", 'a = step("a")\na >> step("b") >> a'),
    "dags/b.py": "import airflow",
  });
  expect(await panel.states()).toEqual({ a: "none", b: "none" });
  await panel.activate("dags/b.py");
  await panel.page.getByText("No DAG was found in dags/b.py").waitFor();
});

test("many reasons for gaps share a card, which lists them all", async () => {
  const body = 'for name in ["a", "b", "c"]:\n    step(name, trigger_rule=Variable.get(f"rule_{name}"))';
  const panel = await openPanel({ "dags/a.py": dag("a", body) });
  await panel.button(/^Some trigger rules are not known, 3 reasons/).click();
  expect(await panel.button("Show where").count()).toBe(3);
});

test("a long id is shown whole on two lines, and is written from its group in the details", async () => {
  const [group, id] = [
    "nightly_aggregates_of_the_eastern_region",
    "view_clients_daily_scalar_aggregates_by_country_and_day",
  ];
  const body = `with TaskGroup("${group}"):\n    step("load") >> step("${id}")`;
  const panel = await openPanel({ "dags/a.py": dag("a", body) });
  expect(await panel.card(`${group}.${id}`).locator(".title").allTextContents()).toEqual([
    "view_clients_daily_scalar_",
    "aggregates_by_country_and_day",
  ]);
  await panel.task(`${group}.load`).press("f");
  await panel.task(`${group}.${id}`).click();
  expect(await panel.drawer.locator(".chain li").last().textContent()).toBe("…load failed.");
  expect(await panel.drawer.locator(".lead").textContent()).toBe(`BashOperator · in ${group}`);
});

test("from afar, tasks are blocks and a finding is still marked", async () => {
  const panel = await openPanel({ "dags/orders.py": ORDERS });
  for (let step = 0; step < 6; step++) await panel.button("Zoom out").click();
  await panel.page.locator(".stage .block.skipped").waitFor();
  expect(await panel.page.locator(".stage .dot.warning").count()).toBe(1);
});

test("a failed task does not recede behind another task's story", async () => {
  const panel = await openPanel({ "dags/orders.py": ORDERS });
  await panel.task("full").press("f");
  await panel.task("delta").click();
  const receded = await panel.page
    .locator(".card.dim")
    .evaluateAll((cards) => cards.map(({ dataset }) => dataset.task));
  expect(new Set(receded)).toEqual(new Set(["extract", "publish"]));
});
