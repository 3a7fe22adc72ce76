import { beforeAll, expect, test } from "vitest";
import { loadParser, parse } from "../python/parser/parse.ts";
import { applyEdits } from "../text/span.ts";
import { isSuppressed, suppressionFixes } from "./suppressions.ts";

beforeAll(loadParser);

/** The names `A` to `Z` at which the rule `cycle` is silenced. */
function silenced(text) {
  const source = parse("/a.py", text);
  const marks = [...text.matchAll(/\b[A-Z]\b/g)];
  return marks.flatMap((mark) => (isSuppressed(source, "cycle", mark.index) ? mark[0] : [])).join("");
}

test.each([
  ["A\nB  # dagsight: ignore[cycle]\nC", "B"],
  ["A\n# dagsight: ignore[unsafe-join, cycle] we know\n# more\n\nB\nC", "B"],
  ["A  # dagsight: ignore[unsafe-join]\nB  # noqa # dagsight:ignore", "B"],
  ["f(\n  A,\n  B,  # dagsight: ignore[cycle]\n)\nC", "AB"],
  ["f(\n  A,\n  # dagsight: ignore[cycle]\n  B,\n)\nC", "AB"],
  ["A\r\ndef f():\r\n\tB\r\n\treturn C  # dagsight: ignore[cycle]\r\nD", "C"],
  ["A\n# dagsight: ignore[cycle]\n@task(B)\ndef f():\n  return C\nD", "BC"],
  ["with A:\n  B\n  # dagsight: ignore[cycle]\n  C\n  D", "C"],
  ["A; B  # dagsight: ignore[cycle]\nC", "AB"],
  ['A = "# dagsight: ignore[cycle]"\nB = """\n# dagsight: ignore[cycle]\n"""\nC = f"{D} # dagsight: ignore"', ""],
  ["A  # dagsight: ignore[cycle\nB  # dagsight: ignore(cycle)\nC  # dagsight: ignored\nD  # dagsight: ignore[]", ""],
  ["# dagsight: ignore[cycle]\nimport os\nA\nB", "AB"],
  ['"""Docs."""\n# dagsight: ignore[cycle]\n\nA\nB', "AB"],
  ["# dagsight: ignore[cycle]\nA\nB", "A"],
  ["A\n# dagsight: ignore[cycle]", ""],
])("%j silences %j", (text, names) => {
  expect(silenced(text)).toBe(names);
});

function fixed(text) {
  const start = text.indexOf("X");
  const finding = { rule: "cycle", span: { file: "/a.py", start, end: start + 1 } };
  const results = suppressionFixes(finding, parse("/a.py", text)).map((fix) => applyEdits(text, fix.edits));
  for (const result of results) expect(silenced(result)).toContain("X");
  return results;
}

test.each([
  ["with d:\r\n\tf(\r\n\t\tX,\r\n\t)\r\n", "with d:\r\n\t# dagsight: ignore[cycle]\r\n\tf(\r\n\t\tX,\r\n\t)\r\n"],
  ['a\nf("""\n""", X)', 'a\n# dagsight: ignore[cycle]\nf("""\n""", X)'],
  ["a\nif b: c\nelse: X", "a\n# dagsight: ignore[cycle]\nif b: c\nelse: X"],
  ["a\nb = \\\n  X", "a\n# dagsight: ignore[cycle]\nb = \\\n  X"],
  ["a\n@task\ndef X(): pass", "a\n# dagsight: ignore[cycle]\n@task\ndef X(): pass"],
])("the fix for %j goes above its statement", (text, result) => {
  expect(fixed(text)[0]).toBe(result);
});

test("the fix for a file leaves the shebang and the encoding in their lines", () => {
  expect(fixed("#!/bin/python\n# coding: utf-8\nX")[1]).toBe(
    "#!/bin/python\n# coding: utf-8\n# dagsight: ignore[cycle]\n\nX",
  );
});
