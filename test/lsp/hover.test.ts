import { expect, test } from "vitest";
import { changed, COMMON, NIGHTLY, openShop, ORDERS, REPORT } from "./shop.ts";

async function hover(editor, name, marked) {
  return (await editor.ask("hover", name, marked))?.contents.value;
}

test("a task: its full id, when it runs, its rule and its neighbours", async () => {
  const editor = await openShop();
  const expected = `Task \`load.full\` (\`BashOperator\`) in DAG \`orders\`

It runs only when \`route\` picks \`load.full\`.

- Trigger rule: \`all_success\`, the default
- Parents: \`route\`
- Children: \`load.vacuum\``;
  expect(await hover(editor, ORDERS, 'task_id="fu|ll"')).toBe(expected);
  expect(await hover(editor, ORDERS, '"load.fu|ll"')).toBe(expected);
  expect(await hover(editor, ORDERS, "def ex|tract")).toContain("It runs on every path.");
  expect(await hover(editor, REPORT, '"pub|lish"')).toContain(
    "`none_failed_min_one_success`, set in its call (`dags/orders.py:25`)",
  );
  expect(await hover(editor, NIGHTLY, '"sta|rt"')).toContain(
    "`none_failed`, set in `default_args` (`dags/nightly.py:6`)",
  );
  expect(await hover(editor, COMMON, '"not|ify"')).toContain("It is also used in `report`.");
});

test("a group and a DAG", async () => {
  const editor = await openShop();
  expect(await hover(editor, ORDERS, '"lo|ad.full"')).toContain("- Tasks: `load.full` and `load.vacuum`");
  expect(await hover(editor, REPORT, '"ord|ers"')).toMatch(/^DAG `orders` in `orders.py`, with 7 tasks\n\nAt 02:00/);
});

test("a trigger rule: when it runs, skips and fails, and what it does here", async () => {
  const editor = await openShop(changed(ORDERS, "none_failed_min_one_success", "all_success"));
  const text = await hover(editor, ORDERS, '"all_|success"');
  expect(text).toMatch(/- Runs when .*\n- Is `skipped` as soon as .*\n- Is `upstream_failed` as soon as /);
  expect(text).toContain("Here `publish` never runs.");
});

test("a schedule: in words, with the next logical dates", async () => {
  const editor = await openShop(changed(COMMON, "2025, 1, 1", "2999, 1, 1"));
  expect(await hover(editor, ORDERS, '"0 2 |* * *"')).toBe(`At 02:00 (UTC).

Next logical dates:

- Tue 1 January 2999 02:00
- Wed 2 January 2999 02:00
- Thu 3 January 2999 02:00`);
});

test("a sensor: which run it waits for, and what it does for each ending", async () => {
  const editor = await openShop(changed(COMMON, "2025, 1, 1", "2999, 1, 1"));
  const expected = `Waits for \`publish\` in the run of \`orders\` whose logical date is 4 hours earlier. The run of Tue 1 January 2999 06:00 looks for 02:00.

- On \`success\` it succeeds
- On \`failed\` or \`upstream_failed\` it fails
- On \`skipped\` it waits for 7 days, then fails`;
  expect(await hover(editor, REPORT, '"wa|it"')).toContain(expected);
  expect(await hover(editor, REPORT, '["fai|led"')).toBe(expected);
  await editor.replace(REPORT, "hours=4)", "hours=3), soft_fail=True");
  expect(await hover(editor, REPORT, '"wa|it"')).toMatch(/The dates do not line up: .*`upstream_failed` it skips/s);
  expect(await hover(editor, NIGHTLY, '"sta|rt"')).toContain("Starts a run of `report` and does not wait for it.");
});

test("a user's text stays text", async () => {
  const editor = await openShop(changed(ORDERS, 'task_id="vacuum"', 'task_id="a` ![x](y) <b> `c"'));
  expect(await hover(editor, ORDERS, '"a|`')).toContain("Task `load.a` !\\[x\\](y) \\<b> `c`");
});

test("code and other strings are left to Python's tools", async () => {
  const editor = await openShop();
  expect(await hover(editor, ORDERS, "full = Bash|Operator")).toBeUndefined();
  expect(await hover(editor, ORDERS, '"load -|-all"')).toBeUndefined();
});
