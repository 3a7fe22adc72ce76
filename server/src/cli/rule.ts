import { RULES, ruleWithId } from "../rules/index.ts";
import { rulePage } from "../rules/page.ts";
import type { Rule } from "../rules/rule.ts";
import { nearest } from "../text/nearest.ts";
import { table } from "./table.ts";
import { paint, print, printJson } from "./terminal.ts";
import { UsageError } from "./usage-error.ts";

/** Prints a rule's page, or without an id the list of rules. */
export function rule(id: string | undefined, { format }: { format: string }): void {
  const chosen = id === undefined ? undefined : requireRule(id);
  if (format === "json") printJson(chosen ? describe(chosen) : { rules: RULES.map(describe) });
  else print(chosen ? rulePage(chosen).replaceAll(/^#+ .*(?=\n\n)/gm, (heading) => paint("bold", heading)) : listing());
}

function requireRule(id: string): Rule {
  const found = ruleWithId(id);
  if (found) return found;
  const near = nearest(
    id,
    RULES.map((each) => each.id),
  );
  throw new UsageError(
    `there is no rule \`${id}\`; ${near ? `did you mean \`${near}\`?` : "`dagsight rule` lists them"}`,
  );
}

function describe({ id, severity, category, docs }: Rule): object {
  return { id, severity, category, ...docs };
}

function listing(): string {
  const rows = table(
    RULES.map(({ id, severity, docs }) => [id, severity, docs.summary]),
    "  ",
  ).split("\n");
  const byCategory = Map.groupBy(rows, (_, index) => RULES[index]!.category);
  return Array.from(byCategory, ([category, lines]) => [paint("bold", category), ...lines].join("\n")).join("\n\n");
}
