import { expect, test } from "vitest";
import { check, dagOf } from "../testing.ts";

test.each(["all_done", "none_failed", "always"])("a child with %s that is never returned", async (rule) => {
  const [finding] = await check(
    dagOf(`branch("pick", "a", "b") >> [op("a"), op("b"), op("audit", trigger_rule=«"${rule}"»)]`),
    "branch-overrides-rule audit",
  );
  expect(finding.message).toMatch(/^`audit` is skipped whatever `pick` returns/);
});

test("a child that one return skips", async () => {
  const [finding] = await check(
    dagOf(`branch("pick", "a", "b") >> [op("a"), op("b", trigger_rule="none_failed")]`),
    "branch-overrides-rule b",
  );
  expect(finding.message).toMatch(/^`b` is skipped when `pick` returns `a`, in spite of `none_failed`/);
});

test("is an info where the returns are unknown", () =>
  check(
    dagOf(`branch("pick", params["x"]) >> [op("a"), op("b", trigger_rule="none_failed")]`),
    "branch-overrides-rule b (info)",
  ));

test("is silent when the rule is inherited", () =>
  check(dagOf(`branch("pick", "a", "b") >> [op("a"), op("b")]`, 'default_args={"trigger_rule": "none_failed"}')));

test.each([
  [
    "the rule serves another parent",
    `a, join = op("a"), op("join", trigger_rule="none_failed")\nbranch("pick", "a", "join", None) >> [a, join]\na >> join`,
  ],
  ["every return names it", `branch("pick", ["a", "x"], "x") >> [op("a"), op("x", trigger_rule="none_failed")]`],
  [
    "its rule asks for nothing",
    `branch("pick", "a", "b") >> [op("a"), op("b", trigger_rule="none_failed_min_one_success")]`,
  ],
])("is silent when %s", (_, body) => check(dagOf(body)));

test("a teardown is skipped too, which is meant only if a return names it", async () => {
  const source = (returns) =>
    dagOf(`
      up, work = op("up"), op("work")
      down = op("down").as_teardown(setups=up)
      up >> branch("pick", ${returns}) >> [work, down]
      work >> down`);
  await check(source('"work", None'), "branch-overrides-rule down");
  await check(source('"work", "down"'));
});
