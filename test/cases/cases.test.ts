import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { isFailing } from "../../server/src/workspace/analysis.ts";
import { testPath, testWorkspace } from "../../server/src/workspace/testing.ts";

const cases = readdirSync(import.meta.dirname, { withFileTypes: true }).filter((entry) => entry.isDirectory());

test.each(cases.map((entry) => entry.name))("%s", async (name) => {
  const read = (file) => readFileSync(join(import.meta.dirname, name, file), "utf8");
  const { airflowVersion, findings: expected, allowed } = JSON.parse(read("expected.json"));
  const files = readdirSync(join(import.meta.dirname, name)).filter((file) => file.endsWith(".py"));
  const sources = Object.fromEntries(files.map((file) => [file, read(file)]));
  const { workspace } = await testWorkspace(sources, { airflowVersion });

  const reported = files.flatMap((file) => workspace.findings(testPath(file))).filter(isFailing);
  const matches = (wanted, finding) => Object.entries(wanted).every(([key, value]) => finding[key] === value);
  const missed = expected.filter((wanted) => !reported.some((finding) => matches(wanted, finding)));
  const falseAlarms = reported.filter(
    (finding) => !allowed.includes(finding.rule) && !expected.some((wanted) => matches(wanted, finding)),
  );
  const problems = files.flatMap((file) => workspace.problems(testPath(file)));
  expect({ missed, falseAlarms, problems }).toEqual({ missed: [], falseAlarms: [], problems: [] });
});
