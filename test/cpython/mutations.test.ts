import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Class, Native, Str } from "../../server/src/python/core/values.ts";
import { BUILTINS } from "../../server/src/python/builtins/index.ts";
import { STDLIB } from "../../server/src/python/stdlib/index.ts";
import { evaluate } from "../../server/src/python/testing.ts";

// For a longer search, set FUZZ to a multiple of the usual number of runs. It is also the seed.
const EFFORT = Number(process.env.FUZZ ?? 1);
const runs = (count: number) => ({ seed: EFFORT, numRuns: count * EFFORT });
const TIMEOUT = 60_000 * EFFORT;

const FOLDER = join(process.env.SNIPPETS ?? import.meta.dirname, "snippets");
const snippet = (file: string) => readFileSync(join(FOLDER, file), "utf8");
const WRITTEN = readdirSync(FOLDER)
  .filter((file) => !file.startsWith("generated"))
  .map(snippet);

const ODD_VALUES =
  String.raw`None; True; 0; -1; 3; 10**30; -10**30; 1.5; float('nan'); float('inf'); ''; 'a'; '{0}%s$a\\';
  '\ud800'; b'a'; []; [1, 'a']; [[1, 2]]; (); {}; {'a': 1}; {1}; range(3); iter('ab'); slice(1); int; len; object();
  (lambda *a: a); missing; __import__('os').getenv('A', 'a'); [1, *missing]; {**missing}; f'a{missing}'`.split(/;\s+/);

/** A stack overflow or an oversized value in the host ends as a limit, which would hide it here. */
function expectNoCrash(source: string) {
  expect(evaluate(source).lost.filter(({ description }) => description.includes("how deep"))).toEqual([]);
}

test("a truncated or mutated program never crashes the evaluator", { timeout: TIMEOUT }, async () => {
  const piece = fc.constantFrom(
    "",
    "(",
    ")",
    ":",
    ",",
    "*",
    "\n",
    "\n    ",
    '"',
    " if missing else 0",
    "not ",
    ...ODD_VALUES,
  );
  const edits = fc.array(fc.tuple(fc.nat(), piece), { minLength: 1, maxLength: 12 });
  await fc.assert(
    fc.property(fc.constantFrom(...WRITTEN), edits, fc.option(fc.nat()), (source, changes, cut) => {
      const tokens = source.match(/\w+|"[^"\n]*"|[^]/g);
      for (const [at, text] of changes) tokens[at % tokens.length] = text;
      expectNoCrash(tokens.slice(0, cut === null ? undefined : cut % tokens.length).join(""));
    }),
    runs(40),
  );
});

test("no native function crashes, whatever it is given", { timeout: TIMEOUT }, async () => {
  const callables = (members, prefix = "") =>
    members.flatMap(([name, value]) => {
      if (value instanceof Native) return [prefix + name];
      return value instanceof Class
        ? [prefix + name, ...[...value.attributes.values.keys()].map((method) => `${prefix}${name}.${method}`)]
        : [];
    });
  const names = [
    ...callables(Object.entries(BUILTINS)),
    ...Object.entries(STDLIB).flatMap(([module, build]) => callables(Object.entries(build()), `${module}.`)),
    ...["'a b'", "[2, 1]", "{'a': 1}", "{1}"].flatMap((self, index) =>
      [...BUILTINS[["str", "list", "dict", "set"][index]].attributes.values.keys()].map(
        (method) => `${self}.${method}`,
      ),
    ),
  ];
  const args = fc.array(fc.constantFrom(...ODD_VALUES), { maxLength: 3 });
  await fc.assert(
    fc.property(fc.constantFrom(...names), args, (name, values) => {
      const call = `x = ${name}(${values.join(", ")})`;
      expectNoCrash(`import ${Object.keys(STDLIB).join(", ")}\n${call}\nrepr(x), next(iter(x), None), x(1)`);
    }),
    runs(1000),
  );
});

test("what is known without an input holds for each value of it", { timeout: TIMEOUT }, () => {
  const [prelude, ...programs] = snippet("generated-programs.py").split(/\n(?=def program)/);
  const outcome = (program: string, input: string) =>
    evaluate(`import os\n${prelude}\n${program}\nlog = []\nresult = repr((program(log, ${input}, 0, 6), log))`);
  expect.hasAssertions();
  // An exception that may be raised, and that a `with` then swallows, is not followed.
  for (const program of programs.filter((source) => !source.includes("Guard"))) {
    const claimed = outcome(program, "int(os.environ['A'])").get("result");
    if (!(claimed instanceof Str)) continue;
    for (const input of ["0", "1", "2"]) {
      const { get, lost } = outcome(program, input);
      // Where the program raises, the evaluator rightly takes it that this input never occurs.
      if (lost.length > 0 || !(get("result") instanceof Str)) continue;
      expect(claimed.text, program).toBe(get("result").text);
    }
  }
});
