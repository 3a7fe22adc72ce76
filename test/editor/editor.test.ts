import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { TRIGGER_RULES } from "../../server/src/dag/trigger-rules.ts";
import { Editor, PATIENCE_MS } from "./editor.ts";

// One sitting in one window, in a folder that is never trusted. Each test goes on from where the last one ended, and
// leaves a picture in test-results/editor.

const [ORDERS, REFUNDS, INVENTORY] = ["dags/orders.py", "dags/refunds.py", "dags/inventory.py"];
const [REPORT, COMMON] = ["dags/revenue_report.py", "dags/shop/common.py"];

let editor: Editor;
let page: Editor["page"];

beforeAll(async () => {
  editor = await Editor.start();
  page = editor.page;
});
afterEach(({ task }) => editor.screenshot(task.name.replaceAll(/\W+/g, "-")));
afterAll(() => editor?.close());

const eventually = (read) => expect.poll(read, { timeout: PATIENCE_MS, interval: 100 });
const card = (id) => editor.graph.locator(`[data-task="${id}"]`);
const button = (name) => editor.graph.getByRole("button", { name, exact: true });
const squiggles = (file) => editor.code(file).locator(".squiggly-warning, .squiggly-error");
const graphButton = () => page.locator(".editor-actions").getByRole("button", { name: /^Show Graph/ });
const dagRow = (name) => page.getByRole("tree", { name: "Airflow DAGs" }).getByRole("treeitem", { name });
const runState = () => editor.graph.locator("[data-run-state]").getAttribute("data-run-state");
const states = () =>
  editor.graph
    .locator("[data-task]")
    .evaluateAll((cards) => Object.fromEntries(cards.map(({ dataset }) => [dataset.task, dataset.state])));

test("a skipped join gets a squiggle that says what will happen", async () => {
  await page.getByRole("button", { name: /^Restricted Mode/ }).waitFor();
  await editor.goTo(ORDERS, 'task_id="pub|lish"');
  await squiggles(ORDERS).first().waitFor();
  expect(await editor.hover("unsafe-join")).toContain("is skipped on every run");
});

test("the finding is shown in the graph, and its fix heals it", async () => {
  await editor.goTo(ORDERS, 'task_id="pub|lish"');
  await editor.quickFix("Show in graph");
  await eventually(states).toMatchObject({ choose_load: "success", publish: "skipped" });
  expect(await runState()).toBe("success");
  await editor.screenshot("finding-in-graph");

  await editor.graph.locator("button.fix").first().click();
  await eventually(states).toMatchObject({ publish: "success" });
  await eventually(() => editor.saved(ORDERS)).toContain('trigger_rule="none_failed_min_one_success"');
  await eventually(() => squiggles(ORDERS).count()).toBe(0);
});

test("a choice and a failure give every state", async () => {
  await card("choose_load").click();
  await editor.graph.getByLabel("Returns").selectOption({ label: "delta_load" });
  await eventually(states).toMatchObject({ full_load: "skipped", delta_load: "success", publish: "success" });
  await card("delta_load").click();
  await button("Fail delta_load").click();
  await eventually(states).toMatchObject({ delta_load: "failed", publish: "upstream_failed" });
  expect(await runState()).toBe("failed");
});

test("any trigger rule can be tried, and applied to the code", async () => {
  await card("publish").click();
  const rules = editor.graph.getByLabel("Try a trigger rule");
  const offered = await rules.locator("option").evaluateAll((options) => options.map(({ value }) => value));
  expect(offered).toEqual(expect.arrayContaining([...TRIGGER_RULES]));
  await rules.selectOption("one_failed");
  await eventually(states).toMatchObject({ publish: "success" });
  await rules.selectOption("none_failed");
  await button("Apply to the code").click();
  await eventually(() => editor.saved(ORDERS)).toContain('trigger_rule="none_failed",');
});

test("a click goes to the source, and the cursor selects its task", async () => {
  await card("full_load").click();
  const line =
    editor
      .saved(ORDERS)
      .split("\n")
      .findIndex((text) => text.includes('task_id="full_load"')) + 1;
  await editor
    .code(ORDERS)
    .locator(".active-line-number", { hasText: String(line) })
    .waitFor();

  await editor.goTo(ORDERS, 'task_id="ext|ract"');
  await page.keyboard.press("ArrowRight");
  await editor.graph.locator("#drawer-title", { hasText: "extract" }).waitFor();
});

test("the graph follows edits, and a half-typed line leaves it standing", async () => {
  await editor.goTo(ORDERS, "delta_load] >> publish|");
  await page.keyboard.type(" >> ");
  await eventually(() => editor.saved(ORDERS)).toContain("publish >> \n");
  await editor.graph.getByText("Showing the last graph").waitFor();
  expect(Object.keys(await states())).toHaveLength(5);
  expect(await squiggles(ORDERS).count()).toBe(0);

  await page.keyboard.insertText('BashOperator(task_id="announce", bash_command="say")');
  await eventually(states).toMatchObject({ delta_load: "failed", announce: "upstream_failed" });
});

test("the graph and its scenario survive a reload", async () => {
  await eventually(() => editor.saved(ORDERS)).toContain("announce");
  // With a file that has no DAG in front, only the panel's own state can say what it showed.
  await editor.goTo(COMMON);
  await Promise.all([page.waitForEvent("load"), editor.command("Developer: Reload Window")]);
  await card("announce").waitFor();
  await eventually(states).toMatchObject({ full_load: "skipped", delta_load: "failed" });
});

test("only a file with DAGs has the graph's button and an Airflow version", async () => {
  await editor.goTo(REPORT);
  await graphButton().waitFor();
  const status = page.locator(".hover-language-status", { hasText: "Airflow 3.1.8" });
  await editor.until(status, () => page.locator('[id="status.languageStatus"]').click());
  expect(await status.textContent()).toContain("from requirements.txt");
  await editor.screenshot("language-status");
  await page.keyboard.press("Escape");

  await editor.goTo(COMMON);
  await graphButton().waitFor({ state: "detached" });
  await page.locator('[id="status.languageStatus"]').waitFor({ state: "detached" });
});

test("the graph follows the editor, and the light bulb mends a branch's target", async () => {
  await editor.goTo(REFUNDS, "manual_rev|eiw");
  await card("triage").locator("[aria-current=true]").waitFor();
  await editor.code(REFUNDS).locator(".squiggly-error").waitFor();
  await editor.quickFix("manual_review");
  await eventually(() => editor.saved(REFUNDS)).toContain('return "manual_review"');
  await eventually(() => squiggles(REFUNDS).count()).toBe(0);
});

test("a branch's children are completed", async () => {
  await editor.goTo(REFUNDS, 'return "|pay_out"');
  const rows = page.locator(".suggest-widget .monaco-list-row");
  await editor.until(rows.filter({ hasText: "manual_review" }), () => page.keyboard.press("Control+Space"));
  expect((await rows.locator(".label-name").allTextContents()).toSorted()).toEqual(["manual_review", "pay_out"]);
});

test("a hover says when a task runs", async () => {
  await page.keyboard.press("Escape");
  await editor.goTo(REFUNDS, "def pay|_out");
  expect(await editor.hover("triage")).toMatch(/only when triage picks pay_out/i);
});

test("the light bulb gives a sensor its failed states", async () => {
  await editor.goTo(REPORT, 'task_id="wait_for|_stock"');
  await editor.quickFix("Fail as soon as");
  await eventually(() => editor.saved(REPORT)).toContain('failed_states=["failed", "upstream_failed"]');
});

test("renaming a task renames it in the DAG that waits for it", async () => {
  await editor.goTo(INVENTORY, 'task_id="mer|ge"');
  const input = page.locator(".rename-box input");
  await editor.until(input, () => page.keyboard.press("F2"));
  await input.fill("merge_stock");
  await input.press("Enter");
  await eventually(() => editor.saved(INVENTORY)).toContain('task_id="merge_stock"');
  await eventually(() => editor.saved(REPORT)).toContain('external_task_id="merge_stock"');
});

test("the Explorer lists the DAGs, and shows a finding's run", async () => {
  await page.getByRole("button", { name: "Airflow DAGs Section" }).click();
  await dagRow("catalog: no findings").waitFor();
  await dagRow("inventory: 1 finding").locator(".monaco-tl-twistie").click();
  await dagRow(/stop_cluster/).hover();
  await dagRow(/stop_cluster/)
    .getByRole("button", { name: "Show Graph" })
    .click();
  await editor.graph.locator(".run-state.masked").waitFor();
});

test("the dependencies between DAGs open one of them", async () => {
  await editor.command("dagsight: Show Dependencies Between DAGs");
  await button(/^recommendations, /).click();
  await editor.screenshot("dependencies");
  await button("Open its graph").click();
  await card("train").waitFor();
  await editor.code("dags/recommendations.py").waitFor();
});

test("the graph is exported", async () => {
  await editor.command("dagsight: Export Graph…");
  await editor.pick("SVG");
  await page.locator(".quick-input-widget").getByRole("button", { name: "OK" }).click();
  await eventually(() => editor.saved("recommendations.svg")).toMatch(/^<svg.*keep_current/s);
});

test("a setting applies at once, and holds after the server is restarted", async () => {
  const lens = editor.code(INVENTORY).locator(".codelens-decoration", { hasText: "Show graph" });
  await editor.goTo(INVENTORY);
  await lens.waitFor();
  editor.save(".vscode/settings.json", JSON.stringify({ "dagsight.codeLens": false }));
  await lens.waitFor({ state: "detached" });

  await editor.command("dagsight: Restart Server");
  editor.save(INVENTORY, editor.saved(INVENTORY).replace('"start_cluster"', '"boot"'));
  await card("boot").waitFor();
  await squiggles(INVENTORY).first().waitFor();
  expect(await lens.count()).toBe(0);
});

test("the log holds no error of the extension's or the server's", async () => {
  await editor.command("dagsight: Show Logs");
  await page.locator(".part.panel").getByRole("combobox").filter({ hasText: "dagsight" }).waitFor();
  expect(editor.logs().match(/\[error\].*/g) ?? []).toEqual([]);
  expect(editor.logs().match(/The server is running/g)).toHaveLength(3);
  expect(await page.locator(".notification-toast .codicon-error").count()).toBe(0);
});

test("the walkthrough opens a copy of the examples, and its graph", async () => {
  await editor.command("View: Close All Editor Groups");
  await editor.command("View: Toggle Panel Visibility");
  await editor.command("Welcome: Open Walkthrough...");
  await editor.pick("Get started with dagsight");
  const open = page.getByRole("button", { name: "Open the example" });
  await editor.graph.getByText("is skipped on every run").waitFor();
  await editor.screenshot("walkthrough");
  await open.click();
  await squiggles("examples/dags/orders.py").first().waitFor();
  await page.getByText("Watch it happen", { exact: true }).click();
  await page.getByRole("button", { name: "Show the graph" }).click();
  await page
    .locator(".editor-group-container")
    .nth(2)
    .getByRole("tab", { name: /^Graph: orders.py/ })
    .waitFor();
});
