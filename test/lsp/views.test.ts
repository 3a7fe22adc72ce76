import { expect, test } from "vitest";
import { changed, COMMON, eventually, NIGHTLY, openShop, ORDERS, REPORT, SHOP } from "./shop.ts";

// The requests behind the extension's graph, list of DAGs and status item.

const UNSAFE_JOIN = changed(ORDERS, '        trigger_rule="none_failed_min_one_success",\n', "");

async function fileOf(editor, name) {
  return (await editor.request("dagsight/file", { uri: editor.uri(name) })).file;
}

async function documentOf(editor, name) {
  return editor.request("dagsight/document", { file: await fileOf(editor, name) });
}

test("only a file with DAGs has an Airflow version, which says where it came from", async () => {
  const editor = await openShop();
  const summary = (name) => editor.request("dagsight/file", { uri: editor.uri(name) });
  expect((await summary(ORDERS)).airflow).toEqual({ version: "3.1.8", origin: "requirements.txt" });
  expect((await summary(COMMON)).airflow).toBeUndefined();
  expect(await summary("requirements.txt")).toBeNull();
});

test("the list of DAGs is sorted, with each one's place and findings", async () => {
  const editor = await openShop(UNSAFE_JOIN);
  const dags = await editor.request("dagsight/dags", { withFindings: true });
  expect(dags.map(({ id, location }) => [id, editor.show(location).slice(0, 36)])).toEqual([
    ["nightly", "dags/nightly.py: def «»nightly():"],
    ["orders", 'dags/orders.py: with «»DAG("orders",'],
    ["report", 'dags/report.py: with «»DAG("report",'],
  ]);
  expect(dags[0].findings).toEqual([]);
  expect(dags[1].findings).toMatchObject([{ rule: "unsafe-join", taskId: "publish", scenario: expect.any(Object) }]);
});

test("a client hears of changes once it has asked, and never before", async () => {
  const editor = await openShop();
  await editor.replace(ORDERS, '"vacuum"', '"tidy"');
  await editor.request("workspace/diagnostic", { previousResultIds: [] });
  expect(editor.got("dagsight/changed")).toEqual([]);

  await fileOf(editor, ORDERS);
  await editor.replace(COMMON, '"notify"', '"tell"');
  await eventually(() => editor.got("dagsight/changed").length).toBeGreaterThan(0);
  const { dags } = await documentOf(editor, ORDERS);
  expect(dags[0].tasks.map(({ id }) => id)).toEqual(expect.arrayContaining(["load.tidy", "tell"]));
});

test("the document says when its file is half typed, and is empty once the file is gone", async () => {
  const editor = await openShop();
  expect(await documentOf(editor, ORDERS)).toMatchObject({ path: ORDERS, hasSyntaxErrors: false });
  await editor.replace(ORDERS, "choice = route()", "choice = ");
  expect(await documentOf(editor, ORDERS)).toMatchObject({ hasSyntaxErrors: true });
  await editor.write({ [REPORT]: undefined });
  expect(await documentOf(editor, REPORT)).toMatchObject({ dags: [], findings: [] });
});

test("a fix that the document lists is applied once, and refused after that", async () => {
  const editor = await openShop(UNSAFE_JOIN);
  const { file, findings } = await documentOf(editor, ORDERS);
  const asked = { ...findings[0], type: "applyFix", file, title: findings[0].fixes[0] };
  await editor.apply(await editor.request("dagsight/fix", asked));
  expect(editor.text(ORDERS)).toContain('trigger_rule="none_failed_min_one_success"');
  expect(await editor.request("dagsight/fix", asked)).toBeNull();
});

test("a trigger rule is changed in the code", async () => {
  const editor = await openShop();
  const asked = { type: "setTriggerRule", file: await fileOf(editor, ORDERS), dagId: "orders", rule: "all_done" };
  const { edit, taskCount } = await editor.request("dagsight/triggerRule", { ...asked, taskId: "publish" });
  await editor.apply(edit);
  expect(taskCount).toBe(1);
  expect(editor.text(ORDERS)).toBe(changed(ORDERS, "none_failed_min_one_success", "all_done")[ORDERS]);
  expect(await editor.request("dagsight/triggerRule", { ...asked, taskId: "gone" })).toBeNull();
});

test("a span in a helper with CRLF and emoji is found", async () => {
  const editor = await openShop({ [COMMON]: `# 🛒\n${SHOP[COMMON]}`.replaceAll("\n", "\r\n") });
  const { dags } = await documentOf(editor, ORDERS);
  const { span } = dags[0].tasks.find(({ id }) => id === "notify").definition.id;
  expect(editor.show(await editor.request("dagsight/locate", { span }))).toContain('task_id=«"notify"»');
});

test("another DAG is found by its id", async () => {
  const editor = await openShop();
  const file = await fileOf(editor, NIGHTLY);
  expect((await editor.request("dagsight/findDag", { file, dagId: "report" })).file).toBe(await fileOf(editor, REPORT));
  expect(await editor.request("dagsight/findDag", { file, dagId: "elsewhere" })).toBeNull();
});

test("the project has every DAG, and only the findings across DAGs", async () => {
  const editor = await openShop({ ...UNSAFE_JOIN, ...changed(REPORT, "hours=4", "hours=3") });
  const { files, findings } = await editor.request("dagsight/project", { file: await fileOf(editor, ORDERS) });
  expect(files.flatMap(({ dags }) => dags.map(({ id }) => id)).toSorted()).toEqual(["nightly", "orders", "report"]);
  expect(findings).toContainEqual(expect.objectContaining({ rule: "sensor-schedule-mismatch", taskId: "wait" }));
  expect(findings.map(({ rule }) => rule)).not.toContain("unsafe-join");
});

test("in a large file, the fixes of all but the first findings are left to the light bulb", async () => {
  const editor = await openShop({
    "dags/wide.py": `from airflow.sdk import DAG
from airflow.operators.bash import BashOperator
with DAG("wide"):
    for n in range(1000): BashOperator(task_id=f"t{n}")
    BashOperator(task_id="first", trigger_rule="all_sucess")
    BashOperator(task_id="second", trigger_rule="all_sucess")
`,
  });
  const { findings } = await documentOf(editor, "dags/wide.py");
  expect(findings.map(({ taskId, fixes, hasUntriedFixes }) => [taskId, fixes.length, hasUntriedFixes])).toEqual([
    ["first", 1, false],
    ["second", 0, true],
  ]);
});
