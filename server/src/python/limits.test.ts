import { expect, test } from "vitest";
import { Unknown } from "./core/values.ts";
import { evaluate } from "./testing.ts";

const ALIAS_BOMB = Array.from(
  { length: 30 },
  (_, n) => `a${n + 1}: &a${n + 1} [${Array(9).fill(`*a${n}`).join(", ")}]`,
);
const DOUBLED = "x = [1]\nfor _ in range(150): x = [x, x]";
const NESTED = "x = []\nfor _ in range(100_000): x = [x]";

test.each([
  ["while True: pass", "evaluation steps"],
  ["x = []\nwhile True: x.append(x)", "limit of"],
  ["def f(): return f()\nf()", "nested calls"],
  ["def f(): return f() + f()\nf()", "limit of"],
  ["class A:\n  def __getattr__(self, name): return self.other\nA().x", "nested calls"],
  ["for i in range(10**12): pass", "evaluation steps"],
  ["list(range(10**12))", "items in one value"],
  ["sum(range(10**12))", "evaluation steps"],
  ["'a' * 10**11", "characters in one value"],
  ["[0] * 10**11", "items in one value"],
  ["x = 'a'\nwhile True: x += x", "characters in one value"],
  ["x = [1]\nwhile True: x += x", "limit of"],
  ["x = []\nwhile True: x.append('a' * 4_000_000 + str(len(x)))", "evaluation steps"],
  ["x = []\nwhile True: x.insert(0, 1)", "evaluation steps"],
  ["x = [0] * 400_000\nwhile True: x[0:1] = [1]", "evaluation steps"],
  ["x = [0] * 400_000\nwhile True: del x[0]", "evaluation steps"],
  ["x = [0] * 400_000\nwhile True: x[:] = x + [1]", "limit of"],
  ["import os\nx = [0] * 400_000\nwhile True:\n  if os.getenv('A'): x[0] = 1", "evaluation steps"],
  ["x = 'a' * 4_000_000\nwhile True: 'b' in x, len(x), x[0], x == x + '', {x: 1}", "evaluation steps"],
  ["x = 'é😀' * 1_000_000\nwhile True: x[5]", "evaluation steps"],
  ["x = 'a ' * 2_000_000\nwhile True: x.title(), x.rsplit('a'), x.count('')", "limit of"],
  ["x = dict.fromkeys(range(200_000))\nwhile True: x.popitem()", "evaluation steps"],
  ["x = dict.fromkeys(range(200_000))\nwhile True: x.update(unknown)", "evaluation steps"],
  ["9**9**9", "bits in one value"],
  ["1 << 10**12", "bits in one value"],
  ["x = 3**12_000\nwhile True: x // (x - 1), {x: 1}, x % 7", "evaluation steps"],
  ["'a'.ljust(10**11)", "characters in one value"],
  ["f'{1:100000000000}'", "characters in one value"],
  ["'%100000000000d' % 1", "characters in one value"],
  ["('a' * 10**6).replace('a', 'b' * 10**6)", "characters in one value"],
  ["('a' * 10**6).join('b' * 10**6)", "characters in one value"],
  [`${DOUBLED}\nx == [x[0], list(x[1])]\nimport json\njson.dumps(x)`, "limit of"],
  ["x = (1,)\nfor _ in range(150): x = (x, x)\n{x: 1}", "limit of"],
  [`${NESTED}\nimport copy\ncopy.deepcopy(x)`, "levels of nested data"],
  [`${NESTED}\nx < [x]`, "limit on how deep"],
  ["import itertools\nlist(itertools.product(range(100), repeat=100))", "evaluation steps"],
  ["import itertools\nfor _ in itertools.cycle([1]): pass", "evaluation steps"],
  ["x = iter([1])\nfor _ in range(100_000): x = map(str, x)\nlist(x)", "limit on how deep"],
  ["class A: pass\nwhile True:\n  class A(A): pass", "evaluation steps"],
  ["import json\njson.loads('[' * 100_000 + ']' * 100_000)", "levels of nested data"],
  [`import yaml\nyaml.safe_load(${JSON.stringify(["a0: &a0 [x]", ...ALIAS_BOMB].join("\n"))})`, "YAML aliases"],
  ["import yaml\nyaml.safe_load('- a\\n' * 10**6)", "characters of YAML"],
  ["import yaml\nyaml.safe_load('a: [' + '1,\\n' * 600_000 + ']')", "evaluation steps"],
  ["import yaml\nwhile True: yaml.safe_load('[' + '1,' * 990_000 + ']')", "evaluation steps"],
  ["import re\nre.findall('a*b|a', 'a' * 10**6)", "evaluation steps"],
])("%j ends at a named limit", (source, limit) => {
  expect(evaluate(source).lost.map(({ description }) => description)).toContainEqual(expect.stringContaining(limit));
});

test.each([
  `${DOUBLED}\nresult = str(x)`,
  "import yaml\nresult = yaml.safe_load('[' * 100_000 + ']' * 100_000)",
  "import tomllib\nresult = tomllib.loads('a = ' + '[' * 100_000 + ']' * 100_000)",
  "import re\nresult = re.match('(' * 4000 + ')' * 4000, '')",
  "import re\nresult = re.match('((a{1000}){1000}){1000}', 'a' * 300000)",
  "result = f'{1.5:.100000000f}'",
  "result = round(1, -10**9)",
])("%j is unknown", (source) => {
  expect(evaluate(source).get("result")).toBeInstanceOf(Unknown);
});

test("a regular expression that would backtrack for ever is answered", () => {
  expect(evaluate("import re\nresult = re.match(r'(a+)+$', 'a' * 5000 + 'b')").get("result")).toBeNull();
});

test("modules that import each other end", () => {
  const modules = { "a.py": "import b\nx = 1", "b.py": "import a\ny = 2" };
  expect(evaluate("import a\nresult = a.x + a.b.y", modules).get("result")).toBe(3n);
});
