import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { FULL_CLIENT } from "./client.ts";
import { changed, codes, COMMON, eventually, openShop, ORDERS, REPORT, SHOP } from "./shop.ts";

const PUSHED = {
  capabilities: { ...FULL_CLIENT.capabilities, textDocument: { publishDiagnostics: { versionSupport: true } } },
};
const RULE = '        trigger_rule="none_failed_min_one_success",\n';

test("a finding comes with the keystroke, with its rule, its page and related places", async () => {
  const editor = await openShop();
  await editor.open(ORDERS);
  expect(await editor.diagnostics(ORDERS)).toEqual([]);
  await editor.replace(ORDERS, RULE, "");
  const [finding, ...others] = await editor.diagnostics(ORDERS);
  expect(others).toEqual([]);
  expect(finding).toMatchObject({ source: "dagsight", code: "unsafe-join", severity: 2 });
  expect(editor.textIn(ORDERS, finding.range)).toContain("publish");
  expect(finding.relatedInformation.map(({ location }) => editor.show(location))).toContainEqual(
    expect.stringContaining("route"),
  );
  expect(finding.codeDescription.href).toMatch(/docs\/rules\/unsafe-join\.md$/);
  expect(existsSync(fileURLToPath(finding.codeDescription.href))).toBe(true);
  expect(editor.capabilities.diagnosticProvider.interFileDependencies).toBe(true);
  expect(editor.pushed.size).toBe(0);
});

test("a finding appears and goes in one file as another is edited and deleted", async () => {
  const editor = await openShop();
  await editor.open(REPORT);
  expect(await editor.diagnostics(REPORT)).toEqual([]);
  const afterRefresh = async (change) => {
    const before = editor.got("workspace/diagnostic/refresh").length;
    await change();
    await eventually(() => editor.got("workspace/diagnostic/refresh").length).toBeGreaterThan(before);
    return codes(await editor.diagnostics(REPORT));
  };
  const broken = changed(ORDERS, '"publish"', '"ship"')[ORDERS];
  expect(await afterRefresh(() => editor.replace(ORDERS, '"publish"', '"ship"'))).toEqual(["unknown-external-task"]);
  expect(await afterRefresh(() => editor.close(ORDERS))).toEqual([]);
  expect(await afterRefresh(() => editor.write({ [ORDERS]: broken }))).toEqual(["unknown-external-task"]);
  expect(await afterRefresh(() => editor.write({ [ORDERS]: undefined }))).toEqual([]);
  expect(await afterRefresh(() => editor.write({ "dags/old/orders.py": broken }))).toEqual(["unknown-external-task"]);
  await editor.write({ "dags/old": undefined, "dags/new/orders.py": broken });
  expect(codes(await editor.diagnostics(REPORT))).toEqual(["unknown-external-task"]);
  expect(await afterRefresh(() => editor.write({ "dags/new": undefined }))).toEqual([]);
});

test("a pull says when nothing has changed", async () => {
  const editor = await openShop(changed(ORDERS, RULE, ""));
  const pull = (previousResultId) =>
    editor.request("textDocument/diagnostic", { ...editor.document(ORDERS), previousResultId });
  const { resultId } = await pull();
  expect(await pull(resultId)).toEqual({ kind: "unchanged", resultId });
  await editor.edit(ORDERS, 0, 0, "\n");
  expect(await pull(resultId)).toMatchObject({ kind: "full", items: [{ code: "unsafe-join" }] });
});

test("a pull for the workspace reports closed files, and clears them", async () => {
  const editor = await openShop();
  const pull = async (previous) => {
    const previousResultIds = previous.map(({ uri, resultId }) => ({ uri, value: resultId }));
    return (await editor.request("workspace/diagnostic", { previousResultIds })).items;
  };
  expect(await pull([])).toEqual([]);
  await editor.replace(ORDERS, '"publish"', '"ship"');
  const reports = await pull([]);
  expect(reports.map(({ uri, items }) => [editor.nameOf(uri), codes(items)])).toEqual([
    [REPORT, ["unknown-external-task"]],
  ]);
  expect(await pull(reports)).toMatchObject([{ kind: "unchanged" }]);
  await editor.close(ORDERS);
  expect(await pull(reports)).toMatchObject([{ kind: "full", uri: reports[0].uri, items: [] }]);
});

test("a client that cannot pull is pushed to, for closed files too", async () => {
  const editor = await openShop({}, PUSHED);
  expect(editor.capabilities.diagnosticProvider).toBeUndefined();
  await editor.replace(ORDERS, '"publish"', '"ship"');
  await eventually(() => editor.got("textDocument/publishDiagnostics")).toContainEqual({
    uri: editor.uri(ORDERS),
    version: 2,
    diagnostics: [],
  });
  await eventually(() => codes(editor.pushed.get(REPORT))).toEqual(["unknown-external-task"]);
  await editor.write({ [REPORT]: undefined });
  await eventually(() => editor.pushed.get(REPORT)).toEqual([]);
  expect(editor.got("workspace/diagnostic/refresh")).toEqual([]);
});

test("a finding in a helper is shown there, even if Airflow ignores the helper and many DAGs use it", async () => {
  const user = (index) =>
    `from airflow.sdk import DAG\nfrom common import notify\nwith DAG("user_${index}"):\n    notify()\n`;
  const users = Object.fromEntries(Array.from({ length: 20 }, (_, index) => [`dags/user_${index}.py`, user(index)]));
  const editor = await openShop({ ...users, "dags/.airflowignore": "common.py\n" }, PUSHED);
  await editor.replace(COMMON, '"mail"', '"mail", trigger_rule="all_sucess"');
  const shown = () =>
    new Set(editor.pushed.get(COMMON)?.map(({ code, range }) => `${code} ${editor.textIn(COMMON, range)}`));
  await eventually(shown).toEqual(new Set(['invalid-trigger-rule "all_sucess"']));
  await editor.close(COMMON);
  await eventually(() => editor.pushed.get(COMMON)).toEqual([]);
});

test("no finding flashes up while a statement is typed", async () => {
  const editor = await openShop();
  const start = SHOP[ORDERS].length;
  const typed = '    publish >> BashOperator(task_id="archive", bash_command="tar")\n';
  for (const [index, letter] of typed.split("").entries()) {
    await editor.edit(ORDERS, start + index, start + index, letter);
    const shown = [...(await editor.diagnostics(ORDERS)), ...(await editor.diagnostics(REPORT))];
    expect(
      shown.filter(({ severity }) => severity < 4),
      typed.slice(0, index + 1),
    ).toEqual([]);
  }
});

test("an excluded file gets no findings", async () => {
  const editor = await openShop({ ...changed(ORDERS, RULE, ""), "dagsight.toml": 'exclude = ["dags/orders.py"]\n' });
  await editor.open(ORDERS);
  expect(await editor.diagnostics(ORDERS)).toEqual([]);
  await editor.write({ "dagsight.toml": undefined });
  expect(codes(await editor.diagnostics(ORDERS))).toEqual(["unsafe-join"]);
});

test("a file that is not analysed does not pass as clean", async () => {
  const editor = await openShop();
  await editor.open("dags/huge.py", `import airflow\n${"#".repeat(5_000_000)}`);
  expect(await editor.diagnostics("dags/huge.py")).toMatchObject([
    { code: "unreadable", message: expect.stringContaining("4 MB") },
  ]);
});

test("a fault in the configuration is shown once, and in its file until it is mended", async () => {
  const editor = await openShop({ "dagsight.toml": 'exclud = ["old"]\n' }, PUSHED);
  await eventually(() => editor.pushed.get("dagsight.toml")).toMatchObject([
    { severity: 1, message: expect.stringContaining("`exclud`") },
  ]);
  await editor.replace(ORDERS, '"publish"', '"ship"');
  await eventually(() => editor.pushed.has(REPORT)).toBe(true);
  await editor.write({ "dagsight.toml": 'exclude = ["old"]\n' });
  await eventually(() => editor.pushed.get("dagsight.toml")).toEqual([]);
  expect(editor.got("window/showMessage")).toEqual([
    { type: 1, message: expect.stringMatching(/dagsight\.toml.*`exclud`/) },
  ]);
});
