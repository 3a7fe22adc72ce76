import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { RULES } from "./index.ts";
import { rulePage } from "./page.ts";
import { checked } from "./testing.ts";

// `npx vitest run server/src/rules/docs.test.ts --update` writes the pages.

const docs = `${import.meta.dirname}/../../../docs`;

describe.each(RULES)("$id", (rule) => {
  test("its page is current", () => expect(rulePage(rule)).toMatchFileSnapshot(`${docs}/rules/${rule.id}.md`));

  test("its bad example gives it, and no other error or warning", async () => {
    const { findings } = await checked(rule.docs.bad);
    const shown = findings.filter((each) => each.rule === rule.id || ["error", "warning"].includes(each.severity));
    expect(new Set(shown.map((each) => `${each.rule} ${each.severity}`))).toEqual(
      new Set([`${rule.id} ${rule.severity}`]),
    );
  });

  test("its good example is a whole DAG, and clean", async () => {
    const { workspace, files, findings } = await checked(rule.docs.good);
    const dags = [...files.keys()].flatMap((file) => workspace.reading(file)?.dags ?? []);
    expect(dags).not.toEqual([]);
    expect(dags.flatMap((dag) => dag.gaps)).toEqual([]);
    expect(findings.filter((each) => each.rule === rule.id || each.severity !== "hint")).toEqual([]);
  });
});

test("every page belongs to a rule", () => {
  expect(readdirSync(`${docs}/rules`).filter((name) => !RULES.some(({ id }) => name === `${id}.md`))).toEqual([]);
});

test("the list of rules is current", async () => {
  const page = readFileSync(`${docs}/rules.md`, "utf8");
  const lists = Array.from(
    Map.groupBy(RULES, (rule) => rule.category),
    ([category, rules]) =>
      `### ${category}\n\n${markdownTable([
        ["Rule", "Level", "Finds"],
        ...rules.map(({ id, severity, docs }) => [`[\`${id}\`](rules/${id}.md)`, severity, docs.summary]),
      ])}\n`,
  );
  const current = page.replace(/(?<=^## The rules\n\n)[^]*?(?=\n^## )/m, () => lists.join("\n"));
  await expect(current).toMatchFileSnapshot(`${docs}/rules.md`);
});

/** Aligned as the formatter would. */
function markdownTable([header, ...rows]) {
  const widths = header.map((_, column) => Math.max(...[header, ...rows].map((row) => row[column].length)));
  const line = (row) => `| ${row.map((cell, column) => cell.padEnd(widths[column])).join(" | ")} |`;
  return [header, widths.map((width) => "-".repeat(width)), ...rows].map(line).join("\n");
}
