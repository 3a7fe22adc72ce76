import { graphOf } from "../../dag/graph.ts";
import type { Dag } from "../../dag/model.ts";
import { type ChoiceRow, choiceTable } from "../../simulator/choice-table.ts";
import { type Choice, type ChoicePoint, choicesIn } from "../../simulator/choices.ts";
import { notesOn } from "../../simulator/explain.ts";
import { fateOf } from "../../simulator/fate.ts";
import { type MaskedFailure, maskedFailures } from "../../simulator/masking.ts";
import { describeChoice } from "../../simulator/wording.ts";
import { names } from "../../text/words.ts";
import { simulationJson } from "./json.ts";
import { alternatives, heading, INDENT, noteLine, paragraphs } from "./text.ts";
import { table } from "../table.ts";
import { paint, safe } from "../terminal.ts";

/** With more choice points than this, a row lists only where it leaves the defaults. */
const MAX_COLUMNS = 6;

const WORDS = { succeed: "succeeds", stop: "stops", skip: "skips", fail: "fails" } as const;

export function allPathsJson(dag: Dag): object {
  const { rows, isComplete } = choiceTable(dag);
  return {
    dagId: dag.id,
    choices: rows.map(({ scenario, simulation }) => ({ scenario, ...simulationJson(simulation) })),
    allChoicesListed: isComplete,
    tasks: dag.tasks.map(({ id }) => ({ taskId: id, ...fateOf(dag, id) })),
    maskedFailures: maskedFailures(dag),
  };
}

export function allPathsText(dag: Dag): string {
  const { points, rows, isComplete } = choiceTable(dag);
  const fates = graphOf(dag).order.map(({ id }) => [safe(id), safe(fateOf(dag, id).text)]);
  const masked = maskedFailures(dag).map((failure) => [
    safe(failure.taskId),
    safe(circumstances(dag, points, failure)),
  ]);
  return paragraphs(
    heading(dag, "all paths"),
    choicesText(points, rows),
    !isComplete && `There are more combinations than these ${rows.length}. What follows holds for all of them.`,
    table([titles("Task", "Runs"), ...fates], INDENT),
    masked.length > 0 && `A failure of any one of these can leave the run green:\n${table(masked, INDENT)}`,
    masked.length === 0 && "Found no single failure that leaves the run green.",
    ...notesOn(rows[0]!.simulation).flatMap((note) => (note.kind === "incomplete" ? noteLine(note) : [])),
  );
}

function choicesText(points: readonly ChoicePoint[], rows: readonly ChoiceRow[]): string {
  const hasColumns = points.length <= MAX_COLUMNS;
  const lines = rows.map(({ choices, simulation }) => {
    const made = hasColumns
      ? points.map(({ options }) => briefly(options.find((option) => choices.includes(option))))
      : [
          choices
            .filter((choice) => !isDefault(points, choice))
            .map(describeChoice)
            .join(", ") || "the defaults",
        ];
    const others = [...simulation.tasks].filter(([, { state }]) => state !== "success").map(([id]) => id);
    return [
      ...made.map(safe),
      alternatives(simulation.runState, simulation.possibleRunStates),
      safe(names(others, "and", String)),
    ];
  });
  const columns = hasColumns ? points.map(({ id }) => safe(id)) : ["Choices"];
  return table([titles(...columns, "Run", "Tasks that do not succeed"), ...lines], INDENT);
}

function briefly(choice: Choice | undefined): string {
  if (!choice) return "-";
  if (choice.kind === "choose") return choice.ids.join(", ") || "None";
  if (choice.kind === "expand") return choice.count > 0 ? "has items" : "is empty";
  return WORDS[choice.kind];
}

/** A scenario names every branch that runs. Those that lead to the task, or leave their default, are worth saying. */
function circumstances(
  dag: Dag,
  points: readonly ChoicePoint[],
  { taskId, scenario, isCertain }: MaskedFailure,
): string {
  const matters = (choice: Choice): boolean =>
    graphOf(dag).ancestors(taskId).has(choice.id) || !isDefault(points, choice);
  const clauses = choicesIn(scenario)
    .filter((choice) => choice.id !== taskId && matters(choice))
    // A long list is cut short.
    .sort((a, b) => Number(isDefault(points, a)) - Number(isDefault(points, b)))
    .map(describeChoice);
  const parts = [
    clauses.length > 0 && `as when ${names(clauses, "and", String)}`,
    !isCertain && "in some orders of finishing",
  ];
  return parts.filter(Boolean).join(", ");
}

function isDefault(points: readonly ChoicePoint[], choice: Choice): boolean {
  return points.some(({ id, options }) => id === choice.id && JSON.stringify(options[0]) === JSON.stringify(choice));
}

function titles(...names: string[]): string[] {
  return names.map((name) => paint("bold", name));
}
