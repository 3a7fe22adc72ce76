import { expect, test } from "vitest";
import { check, checkFix, dagOf } from "../testing.ts";

const returning = (body) =>
  dagOf(
    `a, b = op("a"), op("b")\n@task.branch\ndef pick(params):\n${body.replaceAll(/^/gm, "    ")}\npick() >> [a, b]`,
  );

test("`True` and `False` are one fault", async () => {
  const [finding] = await check(
    returning(`if params["x"]:\n    return «True»\nreturn False`),
    "invalid-branch-return pick",
  );
  expect(finding.message).toMatch(/^`pick` fails when it returns a bool.*use a short-circuit$/);
});

test.each(["return 1", 'return params["x"] > 3', 'return ["a", b]'])("finds `%s`", (body) =>
  check(returning(body), "invalid-branch-return pick"),
);

test.each([
  ['return a if params["x"] else b', 'return "a" if params["x"] else "b"'],
  ['return ["a", b]', 'return ["a", "b"]'],
  ['if params["x"]:\n    return a\nreturn b', 'if params["x"]:\n    return "a"\nreturn "b"'],
])("writes the ids in %j", (before, after) => checkFix(returning(before), "Return", returning(after)));

test.each([
  'return ("a", "b") if params["x"] else None',
  'return {"a", "b"}',
  'return (name for name in "ab")',
  'return a.task_id if params["x"] else b.task_id',
  'def is_on():\n    return True\nreturn "a" if params["x"] and is_on() else "b"',
])("is silent on %j", (body) => check(returning(body)));
