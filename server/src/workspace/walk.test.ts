import { expect, test } from "vitest";
import { relativeTo } from "./paths.ts";
import { TEST_ROOT, testPath, testWorkspace } from "./testing.ts";

async function found(names, others = {}, start = TEST_ROOT) {
  const { workspace } = await testWorkspace({ ...Object.fromEntries(names.map((name) => [name, ""])), ...others });
  const { files } = workspace.find([testPath(start)]);
  if (start === TEST_ROOT) {
    expect(
      names
        .map(testPath)
        .filter((file) => !workspace.isExcluded(file))
        .sort(),
    ).toEqual(files);
  }
  return files.map((file) => relativeTo(TEST_ROOT, file));
}

test("environments, caches and hidden folders are passed over", async () => {
  const names = ["a.py", "env/lib/b.py", "conda/c.py", ".tox/d.py", "x/site-packages/e.py", "venv/f.py"];
  expect(await found(names, { "env/pyvenv.cfg": "", "conda/conda-meta/history": "" })).toEqual(["a.py", "venv/f.py"]);
});

test("the innermost .gitignore decides", async () => {
  const ignores = { ".gitignore": "\uFEFF*_local.py\r\n/build/\r\n", "dags/.gitignore": "!keep_local.py" };
  const names = ["a_local.py", "build/b.py", "dags/build/c.py", "dags/keep_local.py", "dags/x_local.py", "B_LOCAL.py"];
  expect(await found(names, ignores)).toEqual(["B_LOCAL.py", "dags/build/c.py", "dags/keep_local.py"]);
});

test("the configuration's excludes cannot be undone by Git's", async () => {
  const others = { "dagsight.toml": 'exclude = ["old/", "*_test.py"]', ".gitignore": "!a_test.py" };
  expect(await found(["a_test.py", "dags/old/b.py", "dags/c.py"], others)).toEqual(["dags/c.py"]);
});

const DAGS = ["dags/latest.py", "dags/libs/a.py", "dags/test/b.py"];

test.each([
  ["2.10", "test  # regular expressions match anywhere", ["dags/libs/a.py"]],
  ["3.1", "test  # globs match whole names", ["dags/latest.py", "dags/libs/a.py"]],
  ["2.10", "^libs/.*", ["dags/latest.py", "dags/test/b.py"]],
  ["3.1", "**/*.py\n!b.py", ["dags/test/b.py"]],
  ["2.10", "*est.py", ["dags/libs/a.py", "dags/test/b.py"]],
  [undefined, "test\nlibs/.*", ["dags/latest.py"]],
])("on Airflow %s, an .airflowignore of %j leaves %j", async (version, text, kept) => {
  const requirements = version ? `apache-airflow==${version}` : "";
  expect(await found(DAGS, { "dags/.airflowignore": text, "requirements.txt": requirements })).toEqual(kept);
});

test("the configuration can name the syntax", async () => {
  const others = {
    "dags/.airflowignore": "test",
    "dagsight.toml": 'airflow-version = "2.9"\nairflowignore-syntax = "glob"',
  };
  expect(await found(DAGS, others)).toEqual(["dags/latest.py", "dags/libs/a.py"]);
});

test("a regular expression goes by the path from the dags folder", async () => {
  expect(await found(DAGS, { "dags/libs/.airflowignore": "^libs/a", "dags/test/.airflowignore": "^b" })).toEqual([
    "dags/latest.py",
    "dags/test/b.py",
  ]);
});

test("no pattern backtracks for ever", async () => {
  const name = `${"a".repeat(200)}.py`;
  const ignores = { ".airflowignore": "(a+)+b$", ".gitignore": `${"*a".repeat(30)}*b\n${"a*?".repeat(30)}[b]` };
  expect(await found([name], ignores)).toEqual([name]);
});

test("a named file or folder is read even if it is ignored, and rules inside it still hold", async () => {
  const ignores = { ".gitignore": "old/", "old/.gitignore": "b.py" };
  expect(await found(["old/a.py", "old/b.py"], ignores, "old")).toEqual(["old/a.py"]);
  expect(await found(["old/a.py", "old/b.py"], ignores, "old/b.py")).toEqual(["old/b.py"]);
});

test("a project inside another goes by its own configuration", async () => {
  const others = { "dagsight.toml": 'exclude = ["a.py"]', "inner/dagsight.toml": 'exclude = ["b.py"]' };
  expect(await found(["a.py", "b.py", "inner/a.py", "inner/b.py"], others)).toEqual(["b.py", "inner/a.py"]);
});
