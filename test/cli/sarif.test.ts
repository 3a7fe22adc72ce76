import schema from "@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json" with { type: "json" };
import Ajv from "ajv";
import addFormats from "ajv-formats";
import { expect, test } from "vitest";
import { Lines } from "../../server/src/text/lines.ts";
import { project, shopDag, TOLERANT } from "./project.ts";

// The schema is written in draft 4, of which it uses nothing that later drafts changed but these two keys.
const { $schema: _draft, id: _id, ...body } = schema;
const validate = addFormats(new Ajv({ strict: false, unicodeRegExp: false })).compile(body);

function sarifOf(files) {
  const log = JSON.parse(project(files).run("check --format sarif").stdout);
  validate(log);
  expect(validate.errors).toBeNull();
  return log.runs[0];
}

test("the schema does refuse a wrong log", () => {
  expect(validate({ version: "2.1.0", runs: [{ tool: { driver: {} } }] })).toBe(false);
});

test("a result has its place, its rule's help, and a fix that works", () => {
  const { results, tool } = sarifOf({ "dags/my shop#1.py": shopDag() });
  const [{ ruleIndex, locations, fixes }] = results;
  expect(locations[0].physicalLocation).toMatchObject({
    artifactLocation: { uri: "dags/my%20shop%231.py" },
    region: { startLine: 12 },
  });
  expect(tool.driver.rules[ruleIndex]).toMatchObject({
    id: "unsafe-join",
    help: { markdown: expect.stringContaining("```python") },
  });

  const [{ deletedRegion: region, insertedContent }] = fixes[0].artifactChanges[0].replacements;
  const offset = (line, column) => new Lines(shopDag()).offset({ line: line - 1, character: column - 1 });
  const [start, end] = [offset(region.startLine, region.startColumn), offset(region.endLine, region.endColumn)];
  expect(shopDag().slice(0, start) + insertedContent.text + shopDag().slice(end)).toBe(shopDag({ rule: TOLERANT }));
});

test("a fingerprint survives moved lines", () => {
  const [first, moved] = ["", "\n\n"].map(
    (lead) => sarifOf({ "dags/shop.py": lead + shopDag() }).results[0].partialFingerprints,
  );
  expect(moved).toEqual(first);
});

test("a file that was not analysed makes the run unsuccessful", () => {
  const { results, invocations } = sarifOf({ "dags/shop.py": Buffer.from([0xff]) });
  expect([results, invocations]).toMatchObject([
    [],
    [{ executionSuccessful: false, toolExecutionNotifications: [{ level: "error" }] }],
  ]);
});
