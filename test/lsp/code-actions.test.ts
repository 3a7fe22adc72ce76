import { expect, test } from "vitest";
import { changed, codes, COMMON, openShop, ORDERS, REPORT } from "./shop.ts";

const UNSAFE_JOIN = changed(ORDERS, '        trigger_rule="none_failed_min_one_success",\n', "");

function actionsIn(editor, name, range, context = {}) {
  return editor.request("textDocument/codeAction", {
    ...editor.document(name),
    range,
    context: { diagnostics: [], ...context },
  });
}

function actionsAt(editor, name, marked, context = {}) {
  const { position } = editor.at(name, marked);
  return actionsIn(editor, name, { start: position, end: position }, context);
}

async function fixesFor(editor, name) {
  const [finding] = await editor.diagnostics(name);
  return actionsIn(editor, name, finding.range, { only: ["quickfix"] });
}

test("a finding offers its fixes, then the graph, then to be ignored", async () => {
  const editor = await openShop(UNSAFE_JOIN);
  await editor.open(ORDERS);
  const actions = await fixesFor(editor, ORDERS);
  expect(actions.map(({ title }) => title)).toEqual([
    expect.stringContaining("none_failed_min_one_success"),
    expect.stringContaining("none_failed"),
    "Show in graph",
    "Ignore unsafe-join for this statement",
    "Ignore unsafe-join for this file",
  ]);
  expect(actions.filter(({ isPreferred }) => isPreferred)).toEqual([actions[0]]);
  expect(actions[0].edit.documentChanges[0].textDocument).toEqual({ uri: editor.uri(ORDERS), version: 1 });
  expect(actions[2].command.arguments).toEqual([
    {
      uri: editor.uri(ORDERS),
      dagId: "orders",
      taskId: "publish",
      scenario: expect.objectContaining({ choose: { route: [expect.any(String)] } }),
    },
  ]);
  const broken = editor.text(ORDERS);
  for (const { edit } of actions.filter((action) => action.edit)) {
    await editor.edit(ORDERS, 0, editor.text(ORDERS).length, broken);
    await editor.apply(edit);
    expect(await editor.diagnostics(ORDERS)).toEqual([]);
  }
});

test.each([
  ["unknown-branch-target", ORDERS, '"load.full"', '"full"'],
  ["missing-failed-states", REPORT, '        failed_states=["failed", "upstream_failed"],\n', ""],
  ["unknown-external-task", REPORT, '"publish"', '"publsh"'],
  ["invalid-trigger-rule", COMMON, '"mail"', '"mail", trigger_rule="all_sucess"'],
])("the first fix of %s mends it", async (rule, name, old, text) => {
  const editor = await openShop(changed(name, old, text));
  expect(new Set(codes(await editor.diagnostics(name)))).toEqual(new Set([rule]));
  await editor.apply((await fixesFor(editor, name))[0].edit);
  expect(await editor.diagnostics(name)).toEqual([]);
});

test("any task offers every trigger rule with its effect there", async () => {
  const editor = await openShop(UNSAFE_JOIN);
  const [action] = await actionsAt(editor, ORDERS, 'bash_command="pub|lish"', { only: ["refactor"] });
  expect(action.title).toBe("Change the trigger rule of `publish`…");
  const { choices } = action.command.arguments[0];
  expect(choices).toHaveLength(13);
  expect(choices.filter(({ edit }) => !edit)).toEqual([
    { rule: "all_success", effect: expect.stringMatching(/^Never/) },
  ]);
  await editor.apply(choices.find(({ rule }) => rule === "none_failed").edit);
  expect(editor.text(ORDERS)).toContain('trigger_rule="none_failed",');
});

test("an editor without the command gets one action for each rule", async () => {
  const editor = await openShop({}, { initializationOptions: undefined });
  const actions = await actionsAt(editor, ORDERS, "def ro|ute");
  expect(actions).toHaveLength(12);
  await editor.apply(actions.find(({ title }) => title.startsWith("Use `all_done`: ")).edit);
  expect(editor.text(ORDERS)).toContain('@task.branch(trigger_rule="all_done")');
});

test("the light bulb does not come on unasked at every task", async () => {
  const editor = await openShop();
  expect(await actionsAt(editor, ORDERS, 'bash_command="pub|lish"', { triggerKind: 2 })).toEqual([]);
  expect(await actionsAt(editor, ORDERS, '"none_|failed', { triggerKind: 2 })).toHaveLength(1);
});

test("nothing is offered on save", async () => {
  const editor = await openShop(UNSAFE_JOIN);
  const range = { start: { line: 0, character: 0 }, end: { line: 99, character: 0 } };
  expect(await actionsIn(editor, ORDERS, range, { only: ["source.fixAll"] })).toEqual([]);
  expect(editor.capabilities.textDocumentSync).toEqual({ openClose: true, change: 2 });
});
