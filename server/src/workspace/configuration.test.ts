import { expect, test } from "vitest";
import { Lines } from "../text/lines.ts";
import { readConfiguration } from "./configuration.ts";

function read(text, name = "dagsight.toml") {
  const context = { ruleIds: ["unsafe-join", "cycle"], isFolder: (path) => !path.endsWith("missing") };
  return readConfiguration({ file: `/p/${name}`, text }, context);
}

function problems(text, name) {
  return read(text, name).problems.map(
    ({ offset, message }) => `${new Lines(text).position(offset).line + 1}: ${message}`,
  );
}

test("every setting is read", () => {
  const text = `
airflow-version = "2.10"
airflowignore-syntax = "glob"
exclude = ["old/"]
dags-folders = ["flows/"]
import-roots = ['libs\\shared', "."]
inert-libraries = ["acme"]
rules = { unsafe-join = "error", cycle = "off" }
environment.STAGE = "prod"
[variables]
regions = ["eu", "us"]
__proto__ = "just a name"`;
  expect(read(text.replaceAll("\n", "\r\n"))).toEqual({
    file: "/p/dagsight.toml",
    airflowVersion: "2.10",
    airflowignoreSyntax: "glob",
    exclude: ["old/"],
    dagsFolders: ["/p/flows"],
    importRoots: ["/p/libs/shared", "/p"],
    inertLibraries: ["acme"],
    levels: new Map(Object.entries({ "unsafe-join": "error", cycle: "off" })),
    environment: { STAGE: "prod" },
    variables: JSON.parse('{"regions": ["eu", "us"], "__proto__": "just a name"}'),
    problems: [],
  });
});

test.each([
  ["# import_roots = \nimport_roots = []", "2: unknown key `import_roots`; did you mean `import-roots`?"],
  ['[rules]\nunsafe_join = "off"', "2: unknown rule `unsafe_join`; did you mean `unsafe-join`?"],
  ['[rules]\ncycle = "warn"', '2: `cycle` must be one of "error", "warning", "info", "hint", "off", not "warn"'],
  ["airflow-version = 2.10", '1: `airflow-version` must be a version in quotes, such as "2.10" or "3.1.8"'],
  ['exclude = "old"', '1: `exclude` must be a list of strings, such as ["a", "b"]'],
  ['import-roots = ["../other"]', "1: `import-roots` names `../other`, which is no folder of this project"],
  ['dags-folders = ["missing"]', "1: `dags-folders` names `missing`, which is no folder of this project"],
  ["[environment]\nDEBUG = true", "2: the environment variable `DEBUG` must be a string: put its value in quotes"],
  ["rules = []", "1: `rules` must be a table"],
  ["\nexclude = [oops]", expect.stringMatching(/^2: invalid TOML: /)],
  ["constructor = 1", expect.stringMatching(/^1: unknown key `constructor`; expected one of airflow-version, /)],
])("%j is refused by name", (text, problem) => {
  expect(problems(text)).toEqual([problem]);
});

test("what is right still holds beside what is wrong", () => {
  expect(read('exclude = 1\nairflow-version = "3"').airflowVersion).toBe("3.1");
});

test("in pyproject.toml, only dagsight's table counts", () => {
  const text = '[tool.ruff]\nexclude = 1\n[tool.dagsight]\nexclude = 2\nairflow-version = "3.0"';
  expect(read(text, "pyproject.toml").airflowVersion).toBe("3.0");
  expect(problems(text, "pyproject.toml")).toEqual(['4: `exclude` must be a list of strings, such as ["a", "b"]']);
});
