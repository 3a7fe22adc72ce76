import { renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import type { Command, WorkspaceEdit } from "vscode-languageserver";
import { Editor, writeFiles } from "./client.ts";
import { changed, codes, COMMON, eventually, folderWith, openShop, ORDERS, REPORT, SHOP, startIn } from "./shop.ts";

const RENAMED = changed(ORDERS, 'task_id="publish"', 'task_id="published"');

test.each([
  ["rootPath", (root: string) => ({ rootPath: root, workspaceFolders: null })],
  ["rootUri, beside no folders", (root: string) => ({ rootUri: pathToFileURL(root).href, workspaceFolders: [] })],
])("the project is found by %s", async (_, paramsFor) => {
  const root = folderWith({ ...SHOP, ...RENAMED });
  const editor = await startIn(root, { capabilities: {}, ...paramsFor(root) });
  await eventually(() => codes(editor.pushed.get(REPORT))).toEqual(["unknown-external-task"]);
});

test("nothing is lost of what is sent before `initialize` is answered", async () => {
  const editor = new Editor(folderWith(SHOP));
  onTestFinished(async () => expect(await editor.stop()).toBe(0));
  await Promise.all([
    editor.request("initialize", { processId: null, rootUri: editor.uri("."), capabilities: {} }),
    editor.notify("initialized", {}),
    editor.open(ORDERS, RENAMED[ORDERS]),
  ]);
  await eventually(() => codes(editor.pushed.get(REPORT))).toEqual(["unknown-external-task"]);
});

test("a request before `initialize` or after `shutdown` gets the protocol's error", async () => {
  const editor = new Editor(folderWith(SHOP));
  onTestFinished(async () => expect(await editor.stop()).toBe(0));
  await expect(editor.indexed()).rejects.toMatchObject({ code: -32002 });
  await editor.request("initialize", { processId: null, rootUri: null, capabilities: {} });
  await expect(editor.request("textDocument/formatting", {})).rejects.toMatchObject({ code: -32601 });
  await editor.request("shutdown", {});
  await expect(editor.indexed()).rejects.toMatchObject({ code: -32600 });
});

test("a folder is added, though the client did not say that it has folders", async () => {
  const editor = await startIn(folderWith({ ...SHOP, ...RENAMED }), { capabilities: {}, workspaceFolders: null });
  await editor.notify("workspace/didChangeWorkspaceFolders", { event: { added: [editor.folder(".")], removed: [] } });
  await eventually(() => codes(editor.pushed.get(REPORT))).toEqual(["unknown-external-task"]);
});

test("with no folder, a fault in a closed helper shows while its DAG is open", async () => {
  const faulty = changed(COMMON, 'bash_command="mail"', 'bash_command="mail", trigger_rule="sometimes"');
  const editor = await openShop(faulty, { capabilities: {}, workspaceFolders: null });
  await editor.open(ORDERS);
  await eventually(() => codes(editor.pushed.get(COMMON))).toContain("invalid-trigger-rule");
  await editor.close(ORDERS);
  await eventually(() => editor.pushed.get(COMMON)).toEqual([]);
});

test("a closed file that cannot be read does not pass as clean", async () => {
  const editor = await openShop({}, { capabilities: {} });
  writeFileSync(join(editor.root, REPORT), `# é\n${SHOP[REPORT]}`, "latin1");
  await eventually(() => codes(editor.pushed.get(REPORT))).toEqual(["unreadable"]);
});

test("a pull is answered, though the client did not say that it pulls", async () => {
  const editor = await openShop(RENAMED, { capabilities: {} });
  expect(codes(await editor.diagnostics(REPORT))).toEqual(["unknown-external-task"]);
});

test.each([true, false])("without literals a fix is a command (applyEdit: %s)", async (applyEdit) => {
  const editor = await openShop(RENAMED, { capabilities: { workspace: { applyEdit } } });
  const { position } = editor.at(REPORT, '"pub|lish"');
  const [fix] = await editor.request<(Command & { edit: WorkspaceEdit })[]>("textDocument/codeAction", {
    ...editor.document(REPORT),
    range: { start: position, end: position },
    context: { diagnostics: [] },
  });
  expect(editor.capabilities.executeCommandProvider?.commands).toEqual([fix!.command]);
  await editor.request("workspace/executeCommand", { command: fix!.command, arguments: fix!.arguments });
  expect(editor.got("workspace/applyEdit")).toEqual(applyEdit ? [{ edit: fix!.edit }] : []);
  await editor.apply(fix!.edit);
  expect(editor.text(REPORT)).toContain('external_task_id="published"');
});

test("the server watches the disk for a client that cannot", async () => {
  const editor = await openShop({}, { capabilities: {} });
  const { root } = editor;
  const shows = (...rules: string[]): Promise<void> =>
    eventually(() => codes(editor.pushed.get(REPORT))).toEqual(rules);
  writeFiles(root, RENAMED);
  await shows("unknown-external-task");
  writeFiles(root, { [ORDERS]: undefined });
  await shows();
  writeFiles(root, { "dags/new/deep/orders.py": RENAMED[ORDERS] });
  await shows("unknown-external-task");

  // A folder that takes another's place needs a watch of its own.
  const spare = folderWith({ "new/deep/orders.py": SHOP[ORDERS] });
  renameSync(join(root, "dags/new"), join(spare, "old"));
  renameSync(join(spare, "new"), join(root, "dags/new"));
  await shows();
  writeFiles(root, { "dags/new/deep/orders.py": RENAMED[ORDERS] });
  await shows("unknown-external-task");
  writeFiles(root, { "dagsight.toml": '[rules]\nunknown-external-task = "off"\n' });
  await shows();
});
