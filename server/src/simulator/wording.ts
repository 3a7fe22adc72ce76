import { code, MAX_LISTED, names } from "../text/words.ts";
import { type Choice, choicesIn } from "./choices.ts";
import type { Scenario } from "./scenario.ts";

export function describeReturn(ids: readonly string[], none: string = "`None`"): string {
  return ids.length === 0 ? none : names(ids);
}

/** "`route` picks `full_load`". */
export function describeChoice(choice: Choice): string {
  const name = code(choice.id);
  switch (choice.kind) {
    case "choose":
      return `${name} picks ${describeReturn(choice.ids, "nothing")}`;
    case "expand":
      return `${name} gets ${choice.count || "no"} ${choice.count === 1 ? "instance" : "instances"}`;
    case "succeed":
      return `${name} succeeds`;
    case "stop":
      return `${name} short-circuits`;
    case "skip":
      return `${name} skips itself`;
    case "fail":
      return `${name} fails`;
  }
}

/** "`route` picks `full_load` and `load` fails". Where there is much to say, failures and skips come first. */
export function describeScenario(scenario: Scenario): string {
  const choices = choicesIn(scenario);
  if (choices.length === 0) return "every task that runs succeeds";
  return names((choices.length > MAX_LISTED ? choices.reverse() : choices).map(describeChoice), "and", String);
}

/** The arguments of `dagsight simulate`, not quoted. */
function scenarioFlags(scenario: Scenario): string[] {
  const pairs = choicesIn(scenario).map((choice): [string, string] => {
    if (choice.kind === "choose") return ["--choose", `${choice.id}=${choice.ids.join(",")}`];
    return [`--${choice.kind}`, choice.kind === "expand" ? `${choice.id}=${choice.count}` : choice.id];
  });
  if (scenario.dag !== undefined) pairs.unshift(["--dag", scenario.dag]);
  return pairs.flatMap(([flag, value]) => (value.startsWith("-") ? `${flag}=${value}` : [flag, value]));
}

/** A line for a POSIX shell. */
export function simulateCommand(file: string, scenario: Scenario): string {
  const path = file.startsWith("-") ? `./${file}` : file;
  return ["dagsight", "simulate", path, ...scenarioFlags(scenario)].map(shellWord).join(" ");
}

function shellWord(word: string): string {
  return /^[\p{L}\p{N}_./-][\p{L}\p{N}_./,=:@+-]*$/u.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}
