import { expect, test } from "vitest";
import { COMMON, NIGHTLY, openShop, ORDERS, REPORT, SHOP } from "./shop.ts";

/** Types `marked` over `old` in a fresh copy of the file, and asks at its `|`. */
async function complete(editor, name, old, marked) {
  await editor.edit(name, 0, editor.text(name).length, SHOP[name]);
  const offset = SHOP[name].indexOf(old) + marked.indexOf("|");
  await editor.replace(name, old, marked.replace("|", ""));
  const position = editor.positionAt(name, offset);
  return (await editor.request("textDocument/completion", { ...editor.document(name), position }))?.items;
}

async function labels(...args) {
  return (await complete(...args))?.map(({ label }) => label);
}

test("a branch's return offers its children with their prefixes, whether or not the string is closed", async () => {
  const editor = await openShop();
  for (const typed of ['"|"', '"de|lta"', '"|', "'lo|", '["delta", "|', '"| if logical_date else "delta"']) {
    const offered = await labels(editor, ORDERS, '"delta"', typed);
    expect(offered, typed).toEqual(["load.full", "delta", "load"]);
  }
  const [item] = await complete(editor, ORDERS, '"load.full"', '"load.f|ul"');
  expect(editor.textIn(ORDERS, item.textEdit.range)).toBe("load.ful");
});

test("a pull offers the tasks above it first, in a template and in code", async () => {
  const editor = await openShop();
  const fromDelta = ["route", "extract", "load.full", "load.vacuum", "publish", "notify"];
  expect(await labels(editor, ORDERS, "'extract'", "'|'")).toEqual(fromDelta);
  expect(await labels(editor, ORDERS, `'extract') }}")`, "'|")).toEqual(fromDelta);
  const body = "def prepare():\n        return 1";
  const pull = "def prepare(ti=None):\n        return ti.xcom_pull(";
  expect(await labels(editor, NIGHTLY, body, `${pull}task_ids="|`)).toEqual(["start"]);
  expect(await labels(editor, NIGHTLY, body, `${pull}dag_id="report", task_ids=["|`)).toEqual([
    "wait",
    "dbt_revenue",
    "notify",
  ]);
});

test("a pull in a function that no task uses yet offers the file's tasks", async () => {
  const editor = await openShop();
  const offered = await labels(editor, REPORT, "\nwith DAG", '\ndef check(ti):\n    ti.xcom_pull("|\n\nwith DAG');
  expect(offered).toEqual(["wait", "dbt_revenue", "notify"]);
});

test("sensors and triggers offer the project's DAGs, and the target's tasks and groups", async () => {
  const editor = await openShop();
  expect(await labels(editor, REPORT, '"orders",', '"|')).toEqual(["nightly", "orders", "report"]);
  expect(await labels(editor, NIGHTLY, '"report")', '"|')).toEqual(["orders", "report", "nightly"]);
  const tasks = await labels(editor, REPORT, '"publish",', '"|');
  expect(tasks[0]).toBe("notify");
  expect(tasks.toSorted()).toEqual(["delta", "extract", "load.full", "load.vacuum", "notify", "publish", "route"]);
  expect(await labels(editor, REPORT, 'external_task_id="publish",', 'external_task_group_id="|')).toEqual(["load"]);
});

test("each trigger rule says what it would do to this task", async () => {
  const editor = await openShop();
  const items = await complete(editor, ORDERS, '"none_failed_min_one_success",', '"|');
  const details = Object.fromEntries(items.map(({ label, detail }) => [label, detail]));
  expect(items).toHaveLength(13);
  expect(details.all_success).toMatch(/^Never/);
  expect(details.none_failed_min_one_success).toMatch(/^Runs on every path/);
});

test("trigger rules are those of the project's version", async () => {
  const editor = await openShop({ "requirements.txt": "apache-airflow==2.4.3\n" });
  const offered = await labels(editor, NIGHTLY, '"none_failed"', '"|"');
  expect(offered).toHaveLength(10);
  expect(offered).not.toContain("one_done");
});

test("a list of states offers those that are valid there and not listed yet", async () => {
  const editor = await openShop();
  const ofTask = await labels(editor, REPORT, '"upstream_failed"],', '"|');
  expect(ofTask.slice(0, 2)).toEqual(["upstream_failed", "skipped"]);
  const ofRun = await labels(editor, NIGHTLY, '"report"', '"report", allowed_states=["|"]');
  expect(ofRun).toEqual(["success", "failed", "queued", "running"]);
});

test("a helper's string is completed from the DAG that uses it, among many that use the module", async () => {
  const user = (name) => [`dags/${name}.py`, `from airflow.sdk import DAG\nfrom common import START\nDAG("${name}")\n`];
  const editor = await openShop(Object.fromEntries(["a", "b", "c", "d"].map(user)));
  const offered = await labels(editor, COMMON, '"mail"', `"mail {{ ti.xcom_pull('|') }}"`);
  expect(offered[0]).toBe("publish");
});

test("other strings get nothing, and asking changes nothing", async () => {
  const editor = await openShop();
  expect(await labels(editor, ORDERS, '"vacuum")', '"|")')).toBeUndefined();
  expect(await labels(editor, ORDERS, '"publish",', '"|publish",')).toBeUndefined();
  expect(await labels(editor, ORDERS, '"delta"', '"delta"|')).toBeUndefined();
  expect(await editor.diagnostics(ORDERS)).toEqual([]);
  expect(await editor.diagnostics(REPORT)).toEqual([]);
});
