import { readFileSync } from "node:fs";
import { stripVTControlCharacters } from "node:util";
import { expect, test, vi } from "vitest";
import { RULES } from "../rules/index.ts";
import { rule } from "./rule.ts";

function output(id, format = "text") {
  const write = vi.spyOn(process.stdout, "write").mockReturnValue(true);
  try {
    rule(id, { format });
    return stripVTControlCharacters(write.mock.calls.map(([text]) => text).join(""));
  } finally {
    write.mockRestore();
  }
}

test("prints a rule's page", () => {
  expect(output("cycle")).toBe(readFileSync(`${import.meta.dirname}/../../../docs/rules/cycle.md`, "utf8"));
});

test("lists every rule under its group", () => {
  const listing = output(undefined);
  expect(listing).toMatch(/^Structure\n {2}cycle +error +Tasks depend on each other in a circle\.$/m);
  expect(listing.match(/^ {2}\S+/gm)).toEqual(RULES.map(({ id }) => `  ${id}`));
});

test("gives JSON", () => {
  expect(JSON.parse(output("cycle", "json"))).toMatchObject({ id: "cycle", severity: "error", category: "Structure" });
});

test("names the nearest rule for an unknown id", () => {
  expect(() => output("unsafe-joins")).toThrow("there is no rule `unsafe-joins`; did you mean `unsafe-join`?");
});
