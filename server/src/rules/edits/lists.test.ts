import { beforeAll, expect, test } from "vitest";
import { loadParser, parse } from "../../python/parser/parse.ts";
import { applyEdits } from "../../text/span.ts";
import { removeKeyword } from "./keywords.ts";
import { addToList } from "./lists.ts";

beforeAll(loadParser);

test.each([
  ["[]", '["b"]'],
  ["['a']", "['a', 'b']"],
  ["()", '("b",)'],
  ['("a",)', '("a", "b",)'],
  ['"a", "c"', '"a", "c", "b"'],
  ["[State.A]", "[State.A, State.B]"],
  ['[\n    "a",  # first\n]', '[\n    "a",  # first\n    "b",\n]'],
])("adds to %j", (before, after) => {
  const source = parse("/a.py", `x = ${before}`);
  const list = { kind: "list" as const, items: [], span: source.body[0].value };
  expect(applyEdits(source.text, addToList({ source: () => source }, list, "b"))).toBe(`x = ${after}`);
});

test.each([
  ["f(a=1, x=2)", "f(a=1)"],
  ["f(x=2, a=1)", "f(a=1)"],
  ["f(a=(1), x=(2), b=3)", "f(a=(1), b=3)"],
  ["f(x=2)", "f()"],
  ["f(\r\n    a=1,\r\n    x=2,\r\n)", "f(\r\n    a=1,\r\n)"],
  ["f(\n    a=1,  # one\n    x=2,  # two\n)", "f(\n    a=1,  # one\n    # two\n)"],
  ["f(\n    a=1,\n    x=2,  # two\n)", "f(\n    a=1,\n    # two\n)"],
  ["f(a=1,\n  x=2)", "f(a=1)"],
])("removes x from %j", (before, after) => {
  const source = parse("/a.py", before);
  expect(applyEdits(before, removeKeyword(source, source.body[0].value, "x"))).toBe(after);
});
