import * as fc from "fast-check";
import { beforeAll, describe, expect, test } from "vitest";
import { childrenOf, nodesAt, walk } from "../walk.ts";
import { loadParser, parse } from "./parse.ts";

beforeAll(loadParser);

const read = (text) => parse("/a.py", text).body;

function find(text, kind) {
  const found = [];
  walk(read(text), (node) => {
    if (node.kind === kind) found.push(node);
  });
  return found;
}

const sources = (text, kind) => find(text, kind).map(({ start, end }) => text.slice(start, end));

/** The tree without its places. */
const shape = (text) =>
  JSON.stringify(read(text), (key, value) => {
    if (["start", "end", "open", "contentStart"].includes(key)) return undefined;
    return typeof value === "function" ? value() : typeof value === "bigint" ? `${value}n` : value;
  });

const SAMPLE = `"""Loads."""
from airflow import DAG

@decorate(1)
def build(name, *rest, size=2):
    """Builds
    it."""
    with DAG(
        f"{name}_{size:>{width}}",  # the id
        tags=["a", 'b'],
    ) as dag:
        first = Op(task_id="first")
        #HERE
        last = Op(
            task_id="last",
        )
        if size:
            first >> \\
                last
        else:
            pass
    return dag

def other():
    """Other."""
    done = 1
`;

describe("grouping follows Python where the grammar does not", () => {
  test.each([
    ["a ^ b & c", "a ^ (b & c)"],
    ["a & b ^ c & d | e", "((a & b) ^ (c & d)) | e"],
    ["(x := a if b else c)", "(x := (a if b else c))"],
    ["[*a.b(), *c + d]", "[*(a.b()), *(c + d)]"],
    ["with a if b else c as d: pass", "with (a if b else c) as d: pass"],
    ["with (a as b, c as d,): pass", "with a as b, c as d: pass"],
    ["print >> a", "(print) >> a"],
    ["type(x).y = 1", "(type)(x).y = 1"],
    ["x: a[b] or c = 1", "x: ((a)[b] or c) = 1"],
    ["x[*a]", "x[(*a,)]"],
    ["ﬁ = 1if a else 2", "fi = 1 if a else 2"],
  ])("%s", (written, explicit) => {
    expect(find(written, "broken")).toEqual([]);
    expect(shape(written)).toBe(shape(explicit));
  });
});

test.each([
  "def f[T: int = str, *Ts, **P](a, /, *b: *Ts, c): pass",
  "class A[T = int](B): x: int = 1",
  "type Pair[T] = tuple[T, T]",
  'x = t"a{b}" t"c"',
  "try: pass\nexcept A, B: pass",
  "try: pass\nexcept* A as e: pass",
  `f"{x["#"]} {'('} {x:'^4} {\n  y  # why\n}"`,
  "match = case = type = exec = 1",
  "match x:\n  case [1, -2, *_] | {'a': y, **z} if y: pass\n  case P(a, b=1 as c): pass",
  "x = (a +\nb)\nif x:\n\tpass\n\f\ny = [\n1]",
  "größe = 任务 = 1",
])("valid Python has no broken statement: %j", (text) => expect(find(text, "broken")).toEqual([]));

test.each([
  "x = 012",
  "f(a=1, b)",
  "print 'a'",
  "a <> b",
  "x = a > > b",
  "f'{}'",
  "f'}'",
  "b'a' 'b'",
  "x = “a”",
  "else: pass",
])("invalid Python is one broken statement: %s", (text) => expect(sources(text, "broken")).toEqual([text]));

test("a string knows where its value stands only if it is there letter for letter", () => {
  const strings = find(String.raw`x = r"a\b", "\x41\101\u00e9\q", "a" 'b', f"{{}}"`, "string");
  expect(strings.map(({ value, contentStart }) => [value, contentStart])).toEqual([
    ["a\\b", 6],
    ["AAé\\q", undefined],
    ["ab", undefined],
    ["{}", undefined],
  ]);
});

test("f-string fields", () => {
  expect(find('f"{x = }{y!s:>{w}}{z:=5}{a != b}"', "f-string")[0].parts).toMatchObject([
    "x = ",
    { value: { id: "x", start: 3 }, conversion: "r" },
    { value: { id: "y" }, conversion: "s", spec: [">", { value: { id: "w" } }] },
    { value: { id: "z" }, spec: ["=5"] },
    { value: { kind: "comparison" }, conversion: undefined },
  ]);
});

test("spans leave out comments and layout", () => {
  const text = '"😀"; f( a , key = (b) ,  # note\n *c )  # end\n';
  expect(sources(text, "keyword")).toEqual(["key = (b)"]);
  expect(sources(text, "call")).toEqual(["f( a , key = (b) ,  # note\n *c )"]);
  expect(find(text, "call")[0].open).toBe(7);
  expect(nodesAt(read(text), text.indexOf("b")).map(({ kind }) => kind)).toEqual([
    "expression",
    "call",
    "keyword",
    "name",
  ]);
});

test("only a function's own yield makes it a generator", () => {
  const text = "def a():\n  def b():\n    yield\n  return lambda: (yield)\ndef c(): x = yield";
  expect(find(text, "def").map((node) => node.body().isGenerator)).toEqual([false, true, true]);
});

test.each([
  ["CRLF", SAMPLE.replaceAll("\n", "\r\n")],
  ["CR", SAMPLE.replaceAll("\n", "\r")],
  ["tabs", SAMPLE.replaceAll(/^(?: {4})+(?!it)/gm, (spaces) => "\t".repeat(spaces.length / 4))],
])("%s give the same tree", (_, text) => expect(shape(text)).toBe(shape(SAMPLE)));

describe("a half-typed line costs one statement", () => {
  test.each([
    "first >>",
    "x = Op(",
    "x = [1, (2",
    'x = Op(task_id="a',
    'x = Op(\n            task_id="a,\n        )',
    "x = Op(\n            a=f(1,\n        )",
    'x = f"{a',
    'x = """select',
    "x = Op())",
    "x = Op\n            a=1,\n            b=2,\n        )",
    "first.",
    "if size",
    "for x in y:",
    "with Group(",
    "@task",
    "  stray = 0",
  ])("%j", (line) => {
    const text = SAMPLE.replace("#HERE", line);
    expect(sources(text, "broken")).toEqual([line.trim()]);
    expect(sources(text, "assignment")).toEqual(sources(SAMPLE, "assignment"));
    expect(sources(text, "return")).toEqual(["return dag"]);
  });

  test.each([
    'with DAG("a")',
    'with DAG("a"',
    'with DAG("a:',
    "with DAG(\n    x=f(1,\n) as dag:",
    "with DAG(x=) as dag:",
  ])("the block stays under the header %j", (header) => {
    const [broken, after] = read(`${header}\n    a = 1\n    b = 2\nc = 3\n`);
    expect([broken.kind, broken.body.length, after.kind]).toEqual(["broken", 2, "assignment"]);
  });

  test.each(["      a = 1\n    b = 2\n    c = 3", "    b = 2\n  a = 1\n    c = 3"])(
    "a line out of step in %j",
    (block) => {
      expect(sources(`with x:\n${block}`, "broken")).toEqual(["a = 1"]);
    },
  );
});

test.each([
  ["brackets", `x = ${"(".repeat(5000)}1${")".repeat(5000)}`, "limit of 200"],
  ["open brackets", `x = ${"[".repeat(5000)}`, "limit of 200"],
  ["a chain", `a${" >> a".repeat(50_000)}`, "limit of 1000"],
  ["signs", `${"-".repeat(50_000)}1`, "limit of 1000"],
  ["calls", `a${".b()".repeat(50_000)}`, "limit of 1000"],
  ["clauses", `if a: pass\n${"elif a: pass\n".repeat(5000)}`, "limit of 1000"],
  ["blocks", Array.from({ length: 500 }, (_, depth) => `${" ".repeat(depth)}if a:`).join("\n"), "limit of 100"],
  ["tokens", `x = [${"1, ".repeat(200_000)}]`, "limit of 400,000"],
  ["digits", "9".repeat(100_000), "limit of 4300"],
])("too many %s name the limit", (_, text, limit) => {
  const source = `${text}\nafter = 1`;
  expect(find(source, "broken").map(({ reason }) => reason)).toEqual([expect.stringContaining(limit)]);
  expect(sources(source, "assignment")).toEqual(["after = 1"]);
});

test.each(["x = `a`", "x = `a` + 'b'"])("%s is no string", (line) => {
  expect(sources(`before = 1\n${line}`, "broken")).toEqual([line]);
});

test("a fault at each level of nesting does not multiply the work", () => {
  const indents = Array.from({ length: 60 }, (_, depth) => " ".repeat(depth));
  const clauses = indents.toReversed().map((indent) => `${indent}else: 012`);
  const text = [...indents.map((indent) => `${indent}while a:`), `${" ".repeat(60)}pass`, ...clauses].join("\n");
  expect(find(text, "broken")).toHaveLength(60);
});

test("whatever is typed, each node lies inside its parent", async () => {
  const pieces = [
    ...`\`$?!()[]{}"':,.@#\\*=\n\r\t 0x`.split(""),
    '"""',
    "f'",
    "if ",
    "else",
    "lambda ",
    "match ",
    "case ",
    "def ",
  ];
  const edit = fc.tuple(fc.nat(SAMPLE.length), fc.nat(12), fc.constantFrom("", ...pieces));
  await fc.assert(
    fc.property(fc.array(edit, { maxLength: 5 }), (edits) => {
      const text = edits.reduce(
        (old, [at, length, piece]) => old.slice(0, at) + piece + old.slice(at + length),
        SAMPLE,
      );
      let isNested = true;
      walk(read(text), (node) => {
        isNested &&=
          node.end <= text.length &&
          childrenOf(node).every(({ start, end }) => node.start <= start && start <= end && end <= node.end);
      });
      return isNested;
    }),
    { seed: 1, numRuns: 2000 },
  );
});
