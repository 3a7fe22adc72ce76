import { expect, test } from "vitest";
import { changed, COMMON, NIGHTLY, openShop, ORDERS, REPORT, SHOP } from "./shop.ts";

async function definitions(editor, name, marked) {
  const links = await editor.ask("definition", name, marked);
  return links.map((link) => editor.show({ uri: link.targetUri, range: link.targetSelectionRange }));
}

async function references(editor, name, marked, includeDeclaration = false) {
  const locations = await editor.ask("references", name, marked, { context: { includeDeclaration } });
  return locations.map((location) => editor.show(location));
}

test("an id leads to its definition, across files", async () => {
  const editor = await openShop();
  expect(await definitions(editor, REPORT, '"pub|lish"')).toEqual([`${ORDERS}: task_id="«publish»",`]);
  expect(await definitions(editor, NIGHTLY, '"rep|ort"')).toEqual([
    `${REPORT}: with DAG("«report»", schedule="0 6 * * *", start_date=START):`,
  ]);
  expect(await definitions(editor, ORDERS, "'ext|ract'")).toEqual([`${ORDERS}: def «extract»():`]);
  expect(await definitions(editor, ORDERS, '"lo|ad.full"')).toEqual([`${ORDERS}: with TaskGroup("«load»") as load:`]);
  expect(await definitions(editor, ORDERS, '"load.fu|ll"')).toEqual([
    `${ORDERS}: full = BashOperator(task_id="«full»", bash_command="load --all")`,
  ]);
});

test("an id that a helper computes leads to the helper's call", async () => {
  const editor = await openShop(changed(ORDERS, "task_ids='extract'", "task_ids='dbt_revenue', dag_id='report'"));
  expect(await definitions(editor, ORDERS, "dbt_|revenue")).toEqual([
    `${REPORT}: wait >> «dbt("revenue")» >> notify()`,
  ]);
});

test("references are the branches, pulls, sensors and triggers that name it", async () => {
  const editor = await openShop();
  expect(await references(editor, ORDERS, '"pub|lish"', true)).toEqual([
    `${ORDERS}: task_id="«publish»",`,
    `${REPORT}: external_task_id="«publish»",`,
  ]);
  expect(await references(editor, ORDERS, 'task_id="del|ta"')).toEqual([`${ORDERS}: return "«delta»"`]);
  expect(await references(editor, ORDERS, 'Group("lo|ad")')).toEqual([`${ORDERS}: return "«load».full"`]);
  expect(await references(editor, ORDERS, "def ex|tract")).toEqual([expect.stringContaining("task_ids='«extract»'")]);
  expect(await references(editor, REPORT, '"rep|ort"')).toEqual([expect.stringContaining('trigger_dag_id="«report»"')]);
});

test("a helper's task is referred to through each DAG that has it", async () => {
  const editor = await openShop(changed(REPORT, '"publish"', '"notify"'));
  expect(await references(editor, COMMON, '"not|ify"')).toEqual([`${REPORT}: external_task_id="«notify»",`]);
});

test("highlights come from strings, and leave code to Python's tools", async () => {
  const editor = await openShop();
  const highlights = await editor.ask("documentHighlight", ORDERS, 'return "de|lta"');
  expect(highlights.map(({ range, kind }) => [editor.show({ uri: editor.uri(ORDERS), range }), kind])).toEqual([
    [expect.stringContaining('task_id="«delta»"'), 3],
    [`${ORDERS}: return "«delta»"`, 2],
  ]);
  expect(await editor.ask("documentHighlight", ORDERS, "def ex|tract")).toBeNull();
  expect(await definitions(editor, ORDERS, "> pub|lish")).toEqual([]);
});

test("the outline nests tasks in groups and DAGs, each within its parent's range", async () => {
  const editor = await openShop();
  const before = (a, b) => a.line < b.line || (a.line === b.line && a.character <= b.character);
  const within = (inner, outer) => before(outer.start, inner.start) && before(inner.end, outer.end);
  const lines = ({ name, detail, range, selectionRange, children }, indent = "") => {
    expect([selectionRange, ...children.map((child) => child.range)].every((each) => within(each, range))).toBe(true);
    return [`${indent}${name}: ${detail}`, ...children.flatMap((child) => lines(child, `${indent}  `))];
  };
  const outline = await editor.request("textDocument/documentSymbol", editor.document(ORDERS));
  expect(outline.flatMap((dag) => lines(dag))).toEqual([
    "orders: At 02:00 (UTC)",
    "  route: @task.branch",
    "  extract: @task",
    "  load: TaskGroup",
    "    full: BashOperator",
    "    vacuum: BashOperator",
    "  delta: BashOperator",
    "  publish: BashOperator, none_failed_min_one_success",
    "  notify: BashOperator",
  ]);
});

test("workspace symbols put whole ids first", async () => {
  const editor = await openShop();
  const search = async (query) =>
    (await editor.request("workspace/symbol", { query })).map(
      ({ name, containerName }) => `${containerName ?? ""}/${name}`,
    );
  expect(await search("")).toEqual(["/nightly", "/orders", "/report"]);
  expect(await search("Load")).toEqual(["orders/load", "orders/load.full", "orders/load.vacuum"]);
  expect(await search("dbtrev")).toEqual(["report/dbt_revenue"]);
});

test("lenses show the graph, and who waits on a task or triggers a DAG", async () => {
  const editor = await openShop();
  const lenses = (name) => editor.request("textDocument/codeLens", editor.document(name));
  const [graph, ofDag, ofTask] = await lenses(ORDERS);
  expect(graph.command).toEqual({
    title: "Show graph",
    command: "dagsight.showGraph",
    arguments: [{ uri: expect.stringMatching(/orders\.py$/), dagId: "orders" }],
  });
  expect([ofDag.command.title, ofDag.range]).toEqual(["Awaited by report", graph.range]);
  expect(editor.show({ uri: editor.uri(ORDERS), range: ofTask.range })).toBe(`${ORDERS}: publish = «»BashOperator(`);
  expect(ofTask.command.arguments[0].locations.map((each) => editor.show(each))).toEqual([
    `${REPORT}: external_task_id="«publish»",`,
  ]);
  expect((await lenses(REPORT)).map(({ command }) => command.title)).toEqual(["Show graph", "Triggered by nightly"]);
});

test("an inlay hint shows an inherited trigger rule, on tasks that have parents", async () => {
  const editor = await openShop();
  const range = { start: { line: 0, character: 0 }, end: { line: 99, character: 0 } };
  const hints = (name) => editor.request("textDocument/inlayHint", { ...editor.document(name), range });
  expect(await hints(NIGHTLY)).toMatchObject([
    { label: "trigger_rule=none_failed", position: editor.at(NIGHTLY, '"report")|').position },
  ]);
  expect(await hints(ORDERS)).toEqual([]);
});

test.each([
  ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
  ["tabs", (text) => text.replaceAll("    ", "\t")],
  ["a byte order mark", (text) => `\uFEFF${text}`],
  ["accents and emoji", (text) => text.replaceAll(/(external_)?task_id="publish"/g, 'doc="é😀", $&')],
])("positions are right with %s", async (_, change) => {
  const editor = await openShop({ [ORDERS]: change(SHOP[ORDERS]), [REPORT]: change(SHOP[REPORT]) });
  await editor.open(REPORT);
  const found = await references(editor, REPORT, '"|publish"', true);
  expect(found).toEqual([
    expect.stringMatching(/^dags\/orders.*"«publish»",$/),
    expect.stringMatching(/^dags\/report.*"«publish»",$/),
  ]);
});

test("a byte order mark counts in the first line of a client that sends it", async () => {
  const editor = await openShop();
  await editor.open("dags/tiny.py", '\uFEFFfrom airflow import DAG; dag = DAG("x")\n');
  expect(await references(editor, "dags/tiny.py", '"x|"', true)).toEqual([expect.stringContaining('DAG("«x»")')]);
});
