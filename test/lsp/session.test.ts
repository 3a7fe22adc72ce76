import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { CancellationTokenSource } from "vscode-languageserver";
import { changed, codes, eventually, folderWith, openShop, ORDERS, REPORT, SHOP, startIn } from "./shop.ts";

const TYPO = changed(ORDERS, 'return "delta"', 'return "detla"');
const WHOLE = { start: { line: 0, character: 0 }, end: { line: 99, character: 0 } };

function under(folder, files) {
  return Object.fromEntries(Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text]));
}

function manyDags(count) {
  const dag = (index) => SHOP[ORDERS].replace('"orders"', `"copy_${index}"`);
  return Object.fromEntries(Array.from({ length: count }, (_, index) => [`dags/copy_${index}.py`, dag(index)]));
}

test("a large project is read in the background: requests come first, and no finding rests on half of it", async () => {
  const root = folderWith({ ...SHOP, ...manyDags(300), ...changed(REPORT, '"publish"', '"publsh"') });
  const editor = await startIn(root);
  const steps = () => editor.got("$/progress").map(({ value }) => value.kind);
  const source = new CancellationTokenSource();
  const cancelled = editor.request("workspace/symbol", { query: "" }, source.token).catch((error) => error.code);
  const [early, hover] = await Promise.all([
    editor.diagnostics(REPORT),
    editor.ask("hover", REPORT, '"wa|it"'),
    editor.open(REPORT),
  ]);
  source.cancel();
  expect([early, hover.contents.value, await cancelled]).toEqual([[], expect.stringContaining("`wait`"), -32800]);
  expect(steps()).not.toContain("end");

  await eventually(() => [...new Set(steps())]).toEqual(["begin", "report", "end"]);
  await eventually(() => editor.got("workspace/diagnostic/refresh")).not.toEqual([]);
  expect(codes(await editor.diagnostics(REPORT))).toEqual(["unknown-external-task"]);
  const [all, narrowed] = await Promise.all(
    ['"|orders"', '"ord|ers"'].map((at) => editor.ask("completion", REPORT, at)),
  );
  expect([all.isIncomplete, all.items.length]).toEqual([true, 200]);
  expect(narrowed.items.map(({ label }) => label)).toEqual(["orders"]);
});

test("a client that cannot be told to pull again gets a sensor's faults at its first pull", async () => {
  const root = folderWith({ ...SHOP, ...manyDags(100), ...changed(REPORT, '"publish"', '"publsh"') });
  const editor = await startIn(root, { capabilities: { textDocument: { diagnostic: {} } } });
  await editor.open(REPORT);
  expect(codes(await editor.diagnostics(REPORT))).toEqual(["unknown-external-task"]);
});

test("a project without Airflow sees nothing", async () => {
  const text = 'def route():\n    return "delta"\n';
  const editor = await startIn(
    folderWith(Object.fromEntries(Array.from({ length: 60 }, (_, index) => [`m${index}.py`, text]))),
  );
  await editor.indexed();
  await editor.edit("m0.py", 0, 0, "\n");
  const more = { newName: "x", range: WHOLE, context: { diagnostics: [] } };
  for (const feature of [
    "hover",
    "completion",
    "definition",
    "references",
    "documentHighlight",
    "prepareRename",
    "rename",
    "documentSymbol",
    "codeLens",
    "inlayHint",
    "codeAction",
  ]) {
    expect((await editor.ask(feature, "m0.py", '"de|lta"', more)) ?? [], feature).toEqual([]);
  }
  expect(await editor.diagnostics("m0.py")).toEqual([]);
  expect(editor.received.filter(({ method }) => /progress|window/i.test(method))).toEqual([]);
});

test("a client that declares nothing is asked nothing, and gets the plainest answers", async () => {
  const root = folderWith({ ...SHOP, ...changed(ORDERS, '        trigger_rule="none_failed_min_one_success",\n', "") });
  const params = {
    capabilities: {},
    initializationOptions: null,
    workspaceFolders: null,
    rootUri: pathToFileURL(root).href,
  };
  const editor = await startIn(root, params);
  await editor.open(ORDERS);
  await eventually(() => editor.pushed.get(ORDERS)?.map(Object.keys)).toEqual([
    ["range", "severity", "source", "code", "message"],
  ]);
  expect(editor.capabilities.renameProvider).toBe(true);
  expect(editor.capabilities.codeActionProvider).toBe(true);
  expect((await editor.ask("hover", REPORT, '"pub|lish"')).contents.kind).toBe("plaintext");
  expect((await editor.ask("definition", REPORT, '"pub|lish"')).map(Object.keys)).toEqual([["uri", "range"]]);
  expect(Object.keys(await editor.ask("rename", REPORT, '"pub|lish"', { newName: "ship" }))).toEqual(["changes"]);
  expect(await editor.request("textDocument/documentSymbol", editor.document(ORDERS))).toContainEqual(
    expect.objectContaining({ name: "vacuum", containerName: "load", location: expect.anything() }),
  );
  const lenses = await editor.request("textDocument/codeLens", editor.document(ORDERS));
  expect(lenses.map(({ command }) => command.command)).toEqual(["", ""]);

  await editor.notify("workspace/didChangeConfiguration", { settings: { dagsight: { codeLens: false } } });
  await eventually(() => editor.request("textDocument/codeLens", editor.document(ORDERS))).toEqual([]);
  expect(new Set(editor.received.map(({ method }) => method))).toEqual(new Set(["textDocument/publishDiagnostics"]));
});

test("it asks to watch the disk and the settings", async () => {
  const editor = await openShop();
  const methods = () =>
    editor.got("client/registerCapability").flatMap(({ registrations }) => registrations.map(({ method }) => method));
  await eventually(methods).toEqual(["workspace/didChangeConfiguration", "workspace/didChangeWatchedFiles"]);
});

test("settings apply to their own folder, without a reload", async () => {
  const files = { ...SHOP, ...changed(ORDERS, "none_failed_min_one_success", "none_failed_or_skipped") };
  const root = folderWith({ ...under("old", files), ...under("new", files) });
  const workspaceFolders = ["old", "new"].map((name) => ({ name, uri: pathToFileURL(join(root, name)).href }));
  const editor = await startIn(root, { workspaceFolders });
  const found = async (folder) => codes(await editor.diagnostics(`${folder}/${ORDERS}`));
  const lenses = (folder) => editor.request("textDocument/codeLens", editor.document(`${folder}/${ORDERS}`));
  expect(await found("old")).toEqual(["invalid-trigger-rule"]);

  editor.settings = (folder) =>
    folder === "old" ? { airflowVersion: "2.10", codeLens: false } : { airflowVersion: "newest" };
  await editor.notify("workspace/didChangeConfiguration", { settings: null });
  await eventually(() => found("old")).toEqual([]);
  expect(await found("new")).toEqual(["invalid-trigger-rule"]);
  expect([(await lenses("old")).length > 0, (await lenses("new")).length > 0]).toEqual([false, true]);
  expect(editor.got("window/showMessage")).toEqual([
    { type: 2, message: expect.stringContaining("dagsight.airflowVersion") },
  ]);
});

test("folders come and go, and each is a project of its own", async () => {
  const root = folderWith({
    ...under("a", SHOP),
    ...under("b", { ...SHOP, ...changed(ORDERS, '"publish"', '"ship"') }),
  });
  const editor = await startIn(root, { workspaceFolders: [], capabilities: { workspace: { workspaceFolders: true } } });
  const change = (added, removed) =>
    editor.notify("workspace/didChangeWorkspaceFolders", {
      event: { added: added.map((name) => editor.folder(name)), removed: removed.map((name) => editor.folder(name)) },
    });
  const shown = () =>
    [...editor.pushed].flatMap(([name, diagnostics]) => codes(diagnostics).map((code) => `${name} ${code}`));
  await change(["a", "b"], []);
  await eventually(shown).toEqual([`b/${REPORT} unknown-external-task`]);
  await change([], ["b"]);
  await eventually(shown).toEqual([]);
  const symbols = await editor.request("workspace/symbol", { query: "orders" });
  expect(symbols.map(({ location }) => editor.nameOf(location.uri))).toEqual([`a/${ORDERS}`]);
});

test("a file opened with no folder still has its helpers, its neighbours and the settings", async () => {
  const editor = await startIn(folderWith({ ...SHOP, ...TYPO }), { workspaceFolders: null });
  await editor.open(ORDERS);
  expect(codes(await editor.diagnostics(ORDERS))).toEqual(["unknown-branch-target"]);
  expect(await editor.ask("references", ORDERS, '"pub|lish"', { context: { includeDeclaration: false } })).toHaveLength(
    1,
  );
  editor.settings = () => ({ airflowVersion: "2.1" });
  await editor.notify("workspace/didChangeConfiguration", { settings: null });
  await eventually(async () => codes(await editor.diagnostics(ORDERS))).toContain("invalid-trigger-rule");
});

test.each([
  ["a folder", {}],
  ["no folder", { workspaceFolders: null }],
])("an untitled document is checked in a window with %s, and is no part of the project", async (_, params) => {
  const editor = await openShop({}, { ...params, capabilities: {} });
  const name = "untitled:Untitled-1";
  await editor.open(ORDERS);
  await editor.open(name, TYPO[ORDERS].replace(" >> notify()", ""));
  await eventually(() => codes(editor.pushed.get(name))).toEqual(["unknown-branch-target"]);
  expect(await editor.ask("definition", name, '"load.fu|ll"')).toMatchObject([{ uri: name }]);
  await editor.close(name);
  await eventually(() => editor.pushed.get(name)).toEqual([]);
  expect(
    editor
      .got("textDocument/publishDiagnostics")
      .filter(({ uri }) => uri !== name)
      .flatMap((each) => each.diagnostics),
  ).toEqual([]);
});
