import type { DagFile } from "../../dag/dag-index.ts";
import type { Dag } from "../../dag/model.ts";
import type { DagOutcome } from "../../simulator/across/outcome.ts";
import { simulateAcross } from "../../simulator/across/simulate-across.ts";
import type { Scenario } from "../../simulator/scenario.ts";
import { describeScenario } from "../../simulator/wording.ts";
import { names } from "../../text/words.ts";
import { shown } from "../inputs.ts";
import { painted } from "./text.ts";
import { paint, print, safe } from "../terminal.ts";

const STATE_WORDS = {
  success: "success",
  failed: "failed",
  waiting: "never ends",
  "not-started": "does not start",
} as const;

export function printAcross(files: readonly DagFile[], dag: Dag, scenario: Scenario, format: "text" | "json"): void {
  const outcomes = simulateAcross(files, dag, scenario);
  if (format === "json") {
    const across = outcomes.map((outcome) => ({ ...outcome, key: undefined, file: shown(outcome.file) }));
    return print(JSON.stringify({ dagId: dag.id, across }));
  }
  const paragraphs = outcomes.map((outcome, index) =>
    outcomeText(outcome, index === 0 ? `If ${describeScenario(scenario)}.` : outcome.reason),
  );
  if (outcomes.length === 1) paragraphs.push("No other DAG of this project waits for it or is started by it.");
  print(paragraphs.join("\n\n"));
}

function outcomeText({ dagId, file, state, states = {}, links }: DagOutcome, reason: string): string {
  const unsuccessful = Map.groupBy(
    Object.keys(states).filter((label) => states[label] !== "success"),
    (label) => states[label]!,
  );
  return [
    `${paint("bold", safe(dagId))} (${safe(shown(file))}): ${painted(STATE_WORDS[state])}`,
    ...[reason, ...links.map((link) => link.reason)].map(safe),
    ...Array.from(unsuccessful, ([ending, labels]) => `${painted(ending)}: ${safe(names(labels, "and", String))}`),
  ].join("\n  ");
}
