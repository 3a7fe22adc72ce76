import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { isFailing } from "../../server/src/workspace/analysis.ts";
import { syntaxErrors } from "../../server/src/workspace/fixes.ts";
import { testPath, testWorkspace } from "../../server/src/workspace/testing.ts";

const cases = readdirSync(import.meta.dirname, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map((entry) => entry.name);

async function open(name) {
  const read = (file) => readFileSync(join(import.meta.dirname, name, file), "utf8");
  const { airflowVersion, findings: expected, allowed } = JSON.parse(read("expected.json"));
  const files = readdirSync(join(import.meta.dirname, name)).filter((file) => file.endsWith(".py"));
  const sources = Object.fromEntries(files.map((file) => [file, read(file)]));
  const { workspace } = await testWorkspace(sources, { airflowVersion });
  return { workspace, files, sources, expected, allowed };
}

test.each(cases)("%s", async (name) => {
  const { workspace, files, expected, allowed } = await open(name);
  const reported = files.flatMap((file) => workspace.findings(testPath(file))).filter(isFailing);
  const matches = (wanted, finding) => Object.entries(wanted).every(([key, value]) => finding[key] === value);
  const missed = expected.filter((wanted) => !reported.some((finding) => matches(wanted, finding)));
  const falseAlarms = reported.filter(
    (finding) => !allowed.includes(finding.rule) && !expected.some((wanted) => matches(wanted, finding)),
  );
  const problems = files.flatMap((file) => workspace.problems(testPath(file)));
  expect({ missed, falseAlarms, problems }).toEqual({ missed: [], falseAlarms: [], problems: [] });
});

test.each(cases.filter((name) => name.startsWith("ok-")))("%s stays clean with any line half typed", async (name) => {
  const { workspace, sources } = await open(name);
  const flashes = [];
  for (const [file, text] of Object.entries(sources)) {
    const lines = text.split("\n");
    for (const [index, line] of lines.entries()) {
      const half = line.slice(0, Math.ceil((line.search(/\S/) + line.length) / 2));
      workspace.edit(testPath(file), lines.with(index, half).join("\n"));
      if (syntaxErrors(workspace.source(testPath(file))) === 0) continue;
      flashes.push(...workspace.findings(testPath(file)).filter(isFailing).map(({ rule }) => `${rule} at: ${half}`));
    }
    workspace.close(testPath(file));
  }
  expect(flashes).toEqual([]);
});
