import { expect, test } from "vitest";
import { openStringAt } from "./open-string.ts";

function repair(marked) {
  return openStringAt(marked.replace("|", ""), marked.indexOf("|"))?.repaired("X");
}

test.each([
  ['return "fu|ll"', 'return "X"'],
  ['return "|', 'return "X"'],
  ["return 'é.a|\r\nx = 1", "return 'X'\r\nx = 1"],
  ['return "a| if late else "b"', 'return "X" if late else "b"'],
  ['return ["a", "|', 'return ["a", "X"]'],
  ['return ["a", "|]', 'return ["a", "X"]'],
  ['f(ids=["|  # why\nx = g()', 'f(ids=["X"])  # why\nx = g()'],
  ['f(ids=["|"\nx = g()', 'f(ids=["X"])\nx = g()'],
  ['f(ids=["|]\nx = g()', 'f(ids=["X"])\nx = g()'],
  ['f(\n  a="|\n  b="c",\n)', 'f(\n  a="X",\n  b="c",\n)'],
  ['f(\n  a="|"\n  # note\n  b="c",\n)', 'f(\n  a="X",\n  # note\n  b="c",\n)'],
  ['f(\n  a=["|\n  b="c",\n)', 'f(\n  a=["X"],\n  b="c",\n)'],
  ['f(\n  a="|\n)', 'f(\n  a="X"\n)'],
  ['f(a="| b=1)', 'f(a="X", b=1)'],
  ['f(a="|, b="c")', 'f(a="X", b="c")'],
  ['f(a="|", b=g("c"), c=1\nx = 1', 'f(a="X", b=g("c"), c=1)\nx = 1'],
  ['# it\'s (\nf("|")', '# it\'s (\nf("X")'],
  ["f(\"{{ pull('|') }}\")", "f(\"{{ pull('X') }}\")"],
  ['f("{{ pull(\'|) }}")', "f(\"{{ pull('X') }}\")"],
  ['f("{{ pull(\'| }}")', "f(\"{{ pull('X') }}\")"],
  ['f("{{ pull([\'|")', "f(\"{{ pull(['X']) }}\")"],
  ["f(\"{{ pull('|", "f(\"{{ pull('X') }}\")"],
  ['f("""\n{{ pull("|\n""")', 'f("""\n{{ pull("X") }}\n""")'],
  ['f("{{ pull(\\"|")', 'f("{{ pull(\\"X\\") }}")'],
])("repairs %j", (marked, repaired) => {
  expect(repair(marked)).toBe(repaired);
});

test.each(['x = "a"|', 'x = "a".for|', '# "|', 'x = "two wo|rds"', 'x = "it\'|s"', "x = na|me", '"""\nSay "|\n"""'])(
  "finds no word in %j",
  (marked) => {
    expect(repair(marked)).toBeUndefined();
  },
);
