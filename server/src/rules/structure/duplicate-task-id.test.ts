import { expect, test } from "vitest";
import { check, dagOf } from "../testing.ts";

test("is on the second id", async () => {
  const [finding] = await check(dagOf(`op("a")\nop(«"a"»)`), "duplicate-task-id a");
  expect(finding.related.map(({ message }) => message)).toEqual(["The first `a`"]);
});

test("is one finding for a loop", async () => {
  const [finding] = await check(dagOf(`for x in "abc":\n    op(«"load"»)`), "duplicate-task-id load");
  expect(finding.message).toContain("this code runs more than once");
});

test.each([
  ["the halves of an `if`", `if Variable.get("x"):\n    op("a")\nelse:\n    op("a")`],
  ["a `@task` called twice", `@task\ndef a(): ...\na() >> a()`],
  ["ids with unknown parts", `op(f"a_{Variable.get('x')}")\nop(f"a_{Variable.get('y')}")`],
])("is silent on %s", (_, body) => check(dagOf(body)));

test("a group that comes again is one finding, whatever it holds", async () => {
  await check(dagOf(`for x in "ab":\n    with TaskGroup(«"g"»):\n        op("a") >> op("b")`), "duplicate-task-id g");
  await check(dagOf(`op("g")\nwith TaskGroup(«"g"»):\n    op("a")`), "duplicate-task-id g");
  await check(dagOf(`if Variable.get("x"):\n    TaskGroup("g")\nelse:\n    TaskGroup("g")`));
});

test("is an info on Airflow 1.10, which only warns", () =>
  check(`# Airflow 1.10\n${dagOf('op("a")\nop("a")')}`, "duplicate-task-id a (info)"));
