import { expect, test } from "vitest";
import { eventually, openPanel } from "./editor.ts";
import { CATALOG, dag, ORDERS } from "./sources.ts";

test("choosing a branch's return repaints with no new layout", async () => {
  const panel = await openPanel({ "dags/orders.py": ORDERS });
  await panel.page.evaluate(() => {
    Worker.prototype.postMessage = () => console.error("a layout was asked for");
  });
  await panel.task("route").click();
  await panel.page.getByLabel("Returns").selectOption({ label: "delta" });
  expect(await panel.states()).toMatchObject({ full: "skipped", delta: "success" });
  await panel.button("Fail route").click();
  expect(await panel.states()).toMatchObject({ route: "failed", full: "upstream_failed", publish: "upstream_failed" });
  expect(await panel.runState()).toBe("failed");
  await panel.button("Reset the scenario").click();
  expect(await panel.states()).toMatchObject({ route: "success", full: "success" });
});

test("stopping a short-circuit, skipping a task, and a mapping's length and instances", async () => {
  const panel = await openPanel({ "dags/catalog.py": CATALOG });
  await panel.moveCursorTo("def has_images");
  await panel.button("Stop has_images").click();
  expect(await panel.states()).toMatchObject({ has_images: "success", "index.merge": "skipped" });
  await panel.button("Skip has_images").click();
  expect(await panel.states()).toMatchObject({ has_images: "skipped" });
  await panel.button("Skip has_images").click();

  await panel.task("resize").press("Enter");
  await panel.page.getByLabel("Instances").fill("0");
  expect(await panel.states()).toMatchObject({ resize: "skipped" });
  await panel.page.getByLabel("Instances").fill("3");
  await panel.button("Fail resize[1]").click();
  expect(await panel.card("resize").locator(".chip").textContent()).toBe("1 failed");
  expect(await panel.states()).toMatchObject({ resize: "failed success", "index.shards.east": "upstream_failed" });
});

test("a run that is green over a failure stands out", async () => {
  const panel = await openPanel({ "dags/a.py": dag("a", 'step("load") >> step("tidy", trigger_rule="all_done")') });
  await panel.task("load").press("f");
  expect(await panel.page.locator(".run-state.masked").getAttribute("data-run-state")).toBe("success");
  expect(await panel.page.locator(".banner.error").textContent()).toBe("The run is green although load failed.");
});

test("a racing task shows all its states", async () => {
  const panel = await openPanel({ "dags/a.py": dag("a", '[step("a"), step("b")] >> step("join")') });
  await panel.task("a").press("f");
  await panel.task("b").press("s");
  expect(await panel.card("join").locator(".chip").textContent()).toBe("upstream_failed or skipped");
  expect(await panel.runState()).toBe("failed success");
  await panel.task("join").click();
  expect(await panel.drawer.textContent()).toContain("which of a and b ends first");
});

test("selecting a task tells why it ended so, and lights the path", async () => {
  const panel = await openPanel({ "dags/orders.py": ORDERS });
  await panel.task("publish").click();
  expect(await panel.page.locator(".chain li").allTextContents()).toEqual([
    expect.stringMatching(/^publish was skipped/),
    expect.stringMatching(/^delta was skipped/),
    "route returned full.",
  ]);
  expect((await panel.page.locator(".arrows.lit .line").getAttribute("d")).match(/M/g)).toHaveLength(2);
  expect(
    await panel.page.locator(".card.dim").evaluateAll((cards) => cards.map((card) => String(card.dataset.task)).sort()),
  ).toEqual(["extract", "full"]);

  await panel.task("delta").click();
  await panel.button("Make it run").click();
  expect(await panel.states()).toMatchObject({ delta: "success" });
});

test("a finding shows its run, and its fix heals the graph", async () => {
  const panel = await openPanel({ "dags/orders.py": ORDERS });
  await panel.post({ type: "show", dagId: "orders", taskId: "publish", scenario: { choose: { route: ["delta"] } } });
  await eventually(panel.states).toMatchObject({ full: "skipped", publish: "skipped" });
  await panel.page.locator("button.fix").first().click();
  await eventually(panel.states).toMatchObject({ full: "skipped", publish: "success" });
  expect(panel.text()).toContain("none_failed_min_one_success");
  expect(await panel.button("1 finding").count()).toBe(0);
});

test("in a file too large to try its fixes unasked, a finding leads to the editor", async () => {
  const bulk = 'with DAG("bulk"):\n    for n in range(1500): EmptyOperator(task_id=f"t{n}")\n';
  const panel = await openPanel({ "dags/orders.py": `${ORDERS}\n${bulk}` });
  await panel.post({ type: "show", dagId: "orders", taskId: "publish" });
  await panel.button("Fix in the editor").click();
  await eventually(() => panel.sent("reveal").filter(({ focus }) => focus)).toHaveLength(1);
  expect(await panel.page.locator("button.fix").count()).toBe(0);
});

test("a trigger rule can be tried, and then applied to the code", async () => {
  const panel = await openPanel({ "dags/orders.py": ORDERS });
  await panel.task("publish").click();
  await panel.page.getByLabel("Try a trigger rule").selectOption("none_failed");
  await eventually(panel.states).toMatchObject({ publish: "success" });
  expect(panel.text()).toBe(ORDERS);
  await panel.button("Apply to the code").click();
  await panel.button("Apply to the code").waitFor({ state: "detached" });
  expect(panel.text()).toContain('trigger_rule="none_failed"');
  expect(await panel.button("Reset the scenario").count()).toBe(0);
});

test("stepping through the run", async () => {
  const panel = await openPanel({ "dags/orders.py": ORDERS });
  await panel.choose("Simulate", "Step through the run");
  expect(new Set(Object.values(await panel.states()))).toEqual(new Set(["none"]));
  await panel.button("Next step").click();
  expect([await panel.states(), await panel.runState()]).toMatchObject([
    { extract: "running", route: "none" },
    "running",
  ]);
  await panel.page.getByRole("slider").press("End");
  expect([await panel.states(), await panel.runState()]).toMatchObject([
    { full: "success", publish: "skipped" },
    "success",
  ]);
});

test("a row of the table of choices loads its scenario", async () => {
  const panel = await openPanel({ "dags/orders.py": ORDERS });
  await panel.choose("Simulate", "All choices");
  expect(await panel.page.getByRole("rowheader").allTextContents()).toEqual(["route picks full", "route picks delta"]);
  await panel.button("route picks delta").click();
  expect(await panel.states()).toMatchObject({ full: "skipped", delta: "success" });
});

test("a pasted run is drawn and explained, and a bad paste says what is wrong", async () => {
  const panel = await openPanel({ "dags/orders.py": ORDERS });
  await panel.choose("Simulate", "Explain a real run");
  await panel.page.getByRole("textbox").fill("hello");
  await panel.page.getByRole("alert").waitFor();

  const states = { extract: "success", route: "success", full: "skipped", delta: "failed", publish: "upstream_failed" };
  const rows = Object.entries({ ...states, old: "success" }).map(([task_id, state]) => ({
    dag_id: "orders",
    task_id,
    state,
  }));
  await panel.page.getByRole("textbox").fill(JSON.stringify(rows));
  expect([await panel.states(), await panel.runState()]).toEqual([states, "failed"]);
  await panel.task("publish").click();
  expect(await panel.drawer.textContent()).toMatch(/delta failed.*no longer has old/);
  await panel.button("Simulate from here").click();
  expect(await panel.states()).toMatchObject({ delta: "failed", full: "skipped" });
});

test("a failure on one day holds back the next", async () => {
  const panel = await openPanel({ "dags/a.py": dag("a", 'step("load", depends_on_past=True) >> step("report")') });
  await panel.choose("Simulate", "Several days in a row");
  await panel.button("Day 2").click();
  await panel.task("load").press("f");
  await panel.button("Day 3").click();
  expect([await panel.states(), await panel.runState()]).toEqual([{ load: "waiting", report: "waiting" }, "running"]);
  await panel.button("Day 1").click();
  expect(await panel.runState()).toBe("success");
});

test("what a clear would rerun", async () => {
  const panel = await openPanel({ "dags/catalog.py": CATALOG });
  await panel.moveCursorTo('step("merge"');
  await panel.choose("Simulate", "What a clear would rerun");
  const rerun = async () =>
    Object.entries(await panel.states())
      .flatMap(([id, state]) => (state === "running" ? id : []))
      .sort();
  expect(await rerun()).toEqual(["create", "delete", "index.merge", "start_mail"]);
  await panel.page.getByLabel("With downstream").uncheck();
  expect(await rerun()).toEqual(["create", "delete", "index.merge"]);
});

test("a step lists each instance once, in the state that it reaches", async () => {
  const panel = await openPanel({
    "dags/a.py": dag(
      "a",
      "@task\ndef resize(n):\n    pass\n\n@task\ndef sizes():\n    return fetch()\n\nresize.expand(n=sizes())",
    ),
  });
  await panel.choose("Simulate", "Step through the run");
  for (let step = 0; step < 3; step++) await panel.button("Next step").click();
  expect(await panel.drawer.locator("[aria-live] .row").allTextContents()).toEqual([
    "expandsresize",
    "runningresize[0]",
  ]);
});

test("a simulation past a limit names it, until an edit brings the DAG within it", async () => {
  const mapped = 'for n in range(200): BashOperator.partial(task_id=f"t{n}").expand(bash_command=list(range(1024)))';
  const panel = await openPanel({ "dags/a.py": dag("a", mapped) });
  await panel.page.getByText("Its simulation lies past the limit of 200,000 task instances in one run.").waitFor();
  await panel.button("Reset the view").click();
  await panel.edit(panel.text().replace("range(200)", "range(2)"));
  await panel.task("t1").waitFor();
  expect(await panel.states()).toEqual({ t0: "success", t1: "success" });
});
