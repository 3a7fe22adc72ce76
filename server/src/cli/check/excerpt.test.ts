import { stripVTControlCharacters } from "node:util";
import { expect, test } from "vitest";
import { Lines } from "../../text/lines.ts";
import { excerpt } from "./excerpt.ts";

function shown(text, ...words) {
  const marks = words.map((word) => {
    const start = text.indexOf(word);
    return { span: { file: "/a.py", start, end: start + word.length }, label: "", symbol: "^", style: "red" };
  });
  return excerpt(new Lines(text), marks, 1).slice(1, -1).map(stripVTControlCharacters);
}

test("marks stand below their text after tabs, wide letters and accents", () => {
  expect(shown("\t注文 = e\u0301(🚀, 名)", "名")).toEqual([
    "1 |     注文 = e\u0301(🚀, 名)",
    "  |                  ^^",
  ]);
});

test("a span of several lines is marked on its first, and lines between marks are left out", () => {
  expect(shown("a\r\nb\r\nc\r\nf(\r\nx)", "f(\r\nx)", "a")).toEqual(["1 | a", "  | ^", "…", "4 | f(", "  | ^^"]);
});

test("a single line between marks is shown", () => {
  expect(shown("a\nb\nc", "a", "c")).toEqual(["1 | a", "  | ^", "2 | b", "3 | c", "  | ^"]);
});

test("a very long line is cut around its mark", () => {
  const [line, marks] = shown(`${"x".repeat(5000)}HERE${"y".repeat(5000)}`, "HERE");
  expect(line.length).toBeLessThan(170);
  expect(marks.indexOf("^^^^")).toBe(line.indexOf("HERE"));
});
