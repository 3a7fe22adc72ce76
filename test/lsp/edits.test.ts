import { existsSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { COMMON, folderWith, NIGHTLY, ORDERS, REPORT, SHOP, startIn } from "./shop.ts";

const COPY = "dags/more/orders.py";
const FILES = { ...SHOP, [COPY]: SHOP[ORDERS], "dagsight.toml": 'exclude = ["dags/report.py"]\n' };
const PYTHON = [ORDERS, REPORT, NIGHTLY, COMMON, COPY];

/** Each is made or undone, so faults come and go. */
const SWAPS = [
  [ORDERS, 'task_id="publish"', 'task_id="ship"'],
  [ORDERS, '"none_failed_min_one_success"', '"all_success"'],
  [ORDERS, '"orders"', '"order"'],
  [ORDERS, '"0 2 * * *"', '"0 3 * * *"'],
  [COPY, '"orders"', '"copy"'],
  [REPORT, '"publish"', '"notify"'],
  [COMMON, '"notify"', '"delta"'],
  [COMMON, '"mail")', '"mail", trigger_rule="all_don")'],
  [NIGHTLY, '"report"', '"reprot"'],
];

const python = fc.constantFrom(...PYTHON);
const step = fc.oneof(
  {
    weight: 8,
    arbitrary: fc.record({ kind: fc.constant("swap"), swap: fc.constantFrom(...SWAPS), isOnDisk: fc.boolean() }),
  },
  {
    weight: 2,
    arbitrary: fc.record({
      kind: fc.constant("type"),
      name: python,
      at: fc.nat(),
      cut: fc.nat(6),
      text: fc.constantFrom("", '"', "(", "\n", "é"),
    }),
  },
  { weight: 3, arbitrary: fc.record({ kind: fc.constantFrom("open", "close", "save", "complete"), name: python }) },
  { weight: 2, arbitrary: fc.record({ kind: fc.constant("toggle"), name: fc.constantFrom(...Object.keys(FILES)) }) },
  { weight: 2, arbitrary: fc.constant({ kind: "look" }) },
);

async function take(editor, { kind, name, swap, isOnDisk, at, cut, text }) {
  const isOpen = (file) => editor.openNames.includes(file);
  const isSaved = (file) => existsSync(join(editor.root, file));
  if (kind === "look") return Promise.all(editor.openNames.map((file) => editor.diagnostics(file)));
  if (kind === "toggle") return editor.write({ [name]: isSaved(name) ? undefined : FILES[name] });
  const file = name ?? swap[0];
  if (!isOpen(file) && !isSaved(file)) return;
  const before = editor.text(file);
  if (kind === "open" && !isOpen(file)) await editor.open(file);
  if (kind === "close" && isOpen(file)) await editor.close(file);
  if (kind === "save") await editor.write({ [file]: before });
  if (kind === "complete" && before.includes('="')) await editor.ask("completion", file, '="|');
  if (kind === "type") await editor.edit(file, at % before.length, (at % before.length) + cut, text);
  if (kind !== "swap") return;
  const [old, now] = before.includes(swap[1]) ? swap.slice(1) : swap.slice(1).reverse();
  if (isOnDisk) await editor.write({ [file]: before.replace(old, now) });
  else if (before.includes(old)) await editor.replace(file, old, now);
}

/** All that the server has to say. URIs are decoded, as a file's spelling depends on whether it was open. */
async function everything(editor) {
  await editor.indexed();
  const { items } = await editor.request("workspace/diagnostic", { previousResultIds: [] });
  const said = { symbols: await editor.request("workspace/symbol", { query: "e" }) };
  for (const report of items) said[editor.nameOf(report.uri)] = report.items;
  for (const name of editor.openNames) {
    const asked = ["diagnostic", "documentSymbol", "codeLens"].map((each) =>
      editor.request(`textDocument/${each}`, editor.document(name)),
    );
    said[`open ${name}`] = await Promise.all(asked);
  }
  const plain = (key, value) => (key === "resultId" ? undefined : key === "uri" ? decodeURIComponent(value) : value);
  return JSON.parse(JSON.stringify(said, plain));
}

test("after any sequence of edits, the server says what a fresh one would", async () => {
  const editor = await startIn(folderWith(SHOP));
  const rules = new Set();
  // One server takes all the sequences in turn, which makes them one long history.
  for (const steps of await fc.sample(fc.array(step, { minLength: 12, maxLength: 30 }), { seed: 99, numRuns: 8 })) {
    await editor.write({ ...SHOP, "dagsight.toml": undefined });
    for (const each of steps) await take(editor, each);
    const fresh = await startIn(editor.root);
    for (const name of editor.openNames) await fresh.open(name, editor.text(name));
    const [actual, expected] = await Promise.all([everything(editor), everything(fresh)]);
    await fresh.stop();
    expect(actual, JSON.stringify(steps)).toEqual(expected);
    for (const [, rule] of JSON.stringify(actual).matchAll(/"code":"([^"]+)"/g)) rules.add(rule);
  }
  expect(rules.size).toBeGreaterThan(4);
});
