import { expect, test } from "vitest";
import { eventually, openPanel } from "./editor.ts";
import { CATALOG, dag, grid, ORDERS } from "./sources.ts";

async function drag({ page }, dx, dy) {
  await page.mouse.move(600, 90);
  await page.mouse.down();
  await page.mouse.move(600 + dx, 90 + dy, { steps: 3 });
  await page.mouse.up();
}

async function placeOf(panel, id) {
  await panel.settled();
  const box = await panel.card(id).locator(".face").boundingBox();
  return { x: Math.round(box.x), y: Math.round(box.y), width: Math.round(box.width) };
}

test("pan, zoom, fit and direction", async () => {
  const panel = await openPanel({ "dags/orders.py": ORDERS });
  const first = await placeOf(panel, "extract");
  await drag(panel, 40, 70);
  expect(await placeOf(panel, "extract")).toEqual({ ...first, x: first.x + 40, y: first.y + 70 });
  await panel.page.mouse.wheel(0, 200);
  await eventually(async () => (await placeOf(panel, "extract")).width).toBeLessThan(first.width);
  await panel.button("Fit to view").click();
  await eventually(() => placeOf(panel, "extract")).toEqual(first);
  await panel.button("Zoom in").click();
  expect((await placeOf(panel, "extract")).width).toBeGreaterThan(first.width);

  await panel.button("Lay out top to bottom").click();
  expect((await placeOf(panel, "route")).y).toBeGreaterThan((await placeOf(panel, "extract")).y + 48);
});

test("a narrow pane gets the graph top to bottom, and nothing sticks out of it", async () => {
  const panel = await openPanel({ "dags/orders.py": ORDERS }, { width: 340, height: 700 });
  await panel.task("route").click();
  await panel.button("Lay out left to right").waitFor();
  const edges = await panel.page
    .locator("button:visible, select:visible")
    .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().right));
  expect(Math.max(...edges)).toBeLessThanOrEqual(340);
});

test("search finds a task in a folded group", async () => {
  const panel = await openPanel({ "dags/catalog.py": CATALOG });
  await panel.choose("More", "Fold all groups");
  await panel.page.keyboard.press("/");
  await panel.page.getByRole("combobox").fill("WEST");
  expect(await panel.page.getByRole("option").count()).toBe(1);
  await panel.page.keyboard.press("Enter");
  expect(await panel.task("index.shards.west").getAttribute("aria-current")).toBe("true");
});

test("focus shows some levels around a task", async () => {
  const panel = await openPanel({ "dags/orders.py": ORDERS });
  await panel.task("full").click();
  await panel.button("Focus on this task").click();
  await eventually(async () => Object.keys(await panel.states()).sort()).toEqual(["full", "publish", "route"]);
  await panel.button("One level more").click();
  await expect
    .poll(async () => Object.keys(await panel.states()).sort())
    .toEqual(["extract", "full", "publish", "route"]);
  await panel.button("Show all").click();
  await panel.task("delta").waitFor();
});

test("2,000 tasks: only those in view are drawn, and the minimap leads to the others", async () => {
  const panel = await openPanel({ "dags/grid.py": grid(2000) });
  const drawn = await panel.page.locator("[data-task]").count();
  expect(drawn).toBeGreaterThan(20);
  expect(drawn).toBeLessThan(400);
  const { width, height } = await panel.page.locator(".minimap").boundingBox();
  await panel.page.locator(".minimap").click({ position: { x: width - 8, y: height / 2 } });
  await panel.page.locator('[data-task^="t199"], [data-task^="t198"], [data-task^="t197"]').first().waitFor();
  expect(await panel.task("t0").count()).toBe(0);
  await panel.button("Fit to view").click();
  await eventually(() => panel.page.locator("[data-task]").count()).toBe(0);
  expect(await panel.page.locator(".minimap").isVisible()).toBe(false);
});

test("a picker chooses among a file's DAGs, and so does the cursor", async () => {
  const panel = await openPanel({ "dags/two.py": dag("one", 'step("a")') + dag("two", 'step("b")') });
  await panel.page.getByRole("combobox", { name: "DAG" }).selectOption({ label: "two" });
  await panel.task("b").waitFor();
  await panel.moveCursorTo('step("a")');
  expect(await panel.task("a").getAttribute("aria-current")).toBe("true");
});

test("cursor and selection follow each other", async () => {
  const panel = await openPanel({ "dags/orders.py": ORDERS });
  await panel.moveCursorTo("logical_date.day");
  await eventually(() => panel.task("route").getAttribute("aria-current")).toBe("true");
  expect([panel.sent("reveal"), await panel.drawer.count()]).toEqual([[], 0]);

  await panel.task("publish").click();
  await eventually(() => panel.sent("reveal")).toHaveLength(1);
  const [{ span, focus }] = panel.sent("reveal");
  expect([panel.text().slice(span.start, span.end), focus]).toEqual([
    'BashOperator(task_id="publish", bash_command="true")',
    false,
  ]);
});

async function arranged() {
  const panel = await openPanel({ "dags/catalog.py": CATALOG, "dags/orders.py": ORDERS });
  await panel.button("Fit to view").click();
  await panel.button(/^index\.shards, /).click();
  await panel.settled();
  await panel.task("create").press("f");
  await drag(panel, 30, 50);
  const look = async () => ({ place: await placeOf(panel, "create"), states: await panel.states() });
  return { panel, look, before: await look() };
}

test("an edit keeps the viewport, folds and scenario, even one to the DAG's id", async () => {
  const { panel, look, before } = await arranged();
  await panel.edit(`# A comment\n${CATALOG.replace('"catalog"', '"catalogue"')}`);
  await panel.page.getByRole("heading", { name: "catalogue" }).waitFor();
  expect(await look()).toEqual(before);
  await panel.edit(`${CATALOG}    step("extra")\n`);
  await panel.task("extra").waitFor({ state: "attached" });
  expect(await look()).toEqual({ ...before, states: { ...before.states, extra: "success" } });
});

test("a half-typed line never blanks the graph", async () => {
  const { panel, look, before } = await arranged();
  for (const text of [CATALOG.replace("with DAG(", "with DAG(("), "import airflow\n"]) {
    await panel.edit(text);
    await panel.page.getByText("Showing the last graph").waitFor({ state: "attached" });
    expect(await look()).toEqual(before);
  }
  await panel.edit(CATALOG);
  await panel.page.getByText("Showing the last graph").waitFor({ state: "detached" });
});

test("the view survives a visit to another file, and a reload", async () => {
  const { panel, look, before } = await arranged();
  await panel.activate("dags/orders.py");
  await panel.task("publish").waitFor();
  await panel.activate("dags/catalog.py");
  expect(await look()).toEqual(before);
  await panel.page.reload();
  expect(await look()).toEqual(before);
  expect(panel.sent("ready").at(-1).file).toBe("/project/dags/catalog.py");
});

test("messages that are malformed, or from another origin, are ignored", async () => {
  const panel = await openPanel({ "dags/orders.py": ORDERS });
  await panel.post({ type: "document", document: { file: "/a.py", dags: 3 } });
  await panel.page.evaluate(() =>
    dispatchEvent(new MessageEvent("message", { data: { type: "showDependencies" }, origin: "null" })),
  );
  await panel.settled();
  expect(await panel.page.getByRole("heading").textContent()).toBe("orders");
});
