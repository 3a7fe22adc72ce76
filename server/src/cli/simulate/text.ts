import { graphOf } from "../../dag/graph.ts";
import type { Dag } from "../../dag/model.ts";
import type { Cleared } from "../../simulator/clear.ts";
import { explain, type Note, notesOn, reasonFor } from "../../simulator/explain.ts";
import type { RealRun } from "../../simulator/real-run.ts";
import type { Instance, Run, Simulation, Step } from "../../simulator/simulation.ts";
import { describeScenario, simulateCommand } from "../../simulator/wording.ts";
import { code, counted, names } from "../../text/words.ts";
import type { Extras } from "./json.ts";
import { table } from "../table.ts";
import { paint, safe, type Style } from "../terminal.ts";

export const INDENT = "  ";

const STATE_STYLES = new Map<string, Style>([
  ["success", "green"],
  ["failed", "red"],
  ["upstream_failed", "yellow"],
  ["skipped", "magenta"],
]);

const WARNINGS: ReadonlySet<Note["kind"]> = new Set(["hidden-failure", "deadlock", "cut"]);

const CLEAR_REASONS: Readonly<Record<Cleared["reason"], string>> = {
  chosen: "",
  downstream: "downstream",
  upstream: "upstream",
  setup: "a setup of a cleared task",
  teardown: "a teardown of a cleared setup",
};

export function simulationText(simulation: Simulation, extras: Extras): string {
  const { dag, scenario, races, possibleRunStates, runState } = simulation;
  const stateOf = ({ label, state }: Instance): string =>
    alternatives(
      state,
      races.get(label)?.endings.map((ending) => ending.state),
    );
  return paragraphs(
    heading(dag, `if ${describeScenario(scenario)}`),
    extras.steps && table(simulation.steps.map(stepRow), INDENT),
    stateTable(simulation, stateOf),
    [`Run: ${alternatives(runState, possibleRunStates)}`, ...notesOn(simulation).map(noteLine)].join("\n"),
    ...chains(simulation, extras),
  );
}

export function realRunText(run: RealRun, file: string, extras: Extras): string {
  const { dag, scenario, runState, instances, impossible, unknownTasks, missingTasks, unfinished } = run;
  const failed = [...instances.values()].filter(({ state }) => state === "failed").map(({ label }) => label);
  const lines = [
    `Run: ${painted(runState)}`,
    runState === "success" && failed.length > 0 && warning(`The run is green although ${names(failed)} failed.`),
    ...impossible.map(({ label, reason }) =>
      warning(`Today's code cannot produce the state of ${code(label)}: ${reason}.`),
    ),
    unknownTasks.length > 0 && warning(`The code no longer has ${names(unknownTasks)}.`),
    missingTasks.length > 0 && warning(`The run does not list ${names(missingTasks)}.`),
    `Replay it with: ${safe(simulateCommand(file, { dag: dag.id, ...scenario }))}`,
  ];
  return paragraphs(
    heading(dag, "a real run"),
    stateTable(run, ({ label, state }) => painted(unfinished.get(label) ?? state)),
    lines.filter(Boolean).join("\n"),
    ...chains(run, extras),
  );
}

export function seriesText(runs: readonly Simulation[], extras: Extras): string {
  const last = runs.at(-1)!;
  const rows = graphOf(last.dag).order.map(({ id }) => [safe(id), ...runs.map((run) => taskState(run, id))]);
  // Each held task is named once, for the run in which it starts to wait.
  const held = runs.flatMap((run, index) =>
    [...run.instances.values()]
      .filter(({ label, cause }) => cause.kind === "outside" && runs[index - 1]?.instances.get(label)?.state !== "none")
      .map((instance) => safe(`From run ${index + 1}, ${code(instance.label)} waits. ${reasonFor(run, instance)}.`)),
  );
  const titles = runs.map((_, index) => paint("bold", `run ${index + 1}`));
  const ends = [paint("bold", "Run"), ...runs.map((run) => alternatives(run.runState, run.possibleRunStates))];
  const notes = new Set(runs.flatMap((run) => notesOn(run).map(noteLine)));
  return paragraphs(
    heading(last.dag, `${counted(runs.length, "run")} in a row; in the first, ${describeScenario(runs[0]!.scenario)}`),
    table([["", ...titles], ...rows, ends], INDENT),
    held.join("\n"),
    [...notes].join("\n"),
    ...chains(last, extras),
  );
}

export function clearText(dag: Dag, cleared: readonly Cleared[]): string {
  return paragraphs(
    heading(dag, `the clear resets ${cleared.length} of ${counted(dag.tasks.length, "task")}`),
    table(
      cleared.map(({ taskId, reason }) => [safe(taskId), paint("dim", CLEAR_REASONS[reason])]),
      INDENT,
    ),
  );
}

export function heading(dag: Dag, about: string): string {
  return `${paint("bold", safe(dag.id))}: ${safe(about)}`;
}

function stateTable(run: Run, stateOf: (instance: Instance) => string): string {
  const row = (instance: Instance): string[] => [
    safe(instance.label),
    stateOf(instance),
    paint("dim", safe(reasonFor(run, instance))),
  ];
  const byTask = Map.groupBy(run.instances.values(), ({ taskId }) => taskId);
  const instances = graphOf(run.dag).order.flatMap(({ id }) => byTask.get(id) ?? []);
  return table(instances.map(row), INDENT);
}

function stepRow({ kind, changes }: Step, index: number): string[] {
  const groups = [
    ...Map.groupBy(
      changes.filter(({ state }) => state !== "none"),
      ({ state }) => state,
    ),
  ];
  const parts = groups.map(
    ([state, alike]) => `${painted(state)}: ${safe(alike.map(({ label }) => label).join(", "))}`,
  );
  return [`${index + 1}.`, kind === "schedule" ? "scheduler" : "workers", parts.join("; ")];
}

function chains(run: Run, { why = [] }: Extras): string[] {
  return why.map((label) => {
    const explanation = explain(run, label);
    if (!explanation) return safe(`${code(label)} does not exist in this run.`);
    const texts = explanation.links.map(({ text }) => safe(text));
    // The root cause is often the end of the line above.
    const [first, ...rest] = texts.filter((text, place) => !texts[place - 1]?.endsWith(text));
    const lines = [first, ...rest.map((text) => `${INDENT}${paint("dim", "←")} ${text}`)];
    return [...lines, ...(explanation.race ? [`${safe(explanation.race)}.`] : [])].join("\n");
  });
}

function taskState({ tasks }: Simulation, id: string): string {
  const { state, possible } = tasks.get(id)!;
  return alternatives(state, possible);
}

/** The state of the run shown, then the others that timing allows. */
export function alternatives(state: string, possible: readonly string[] = []): string {
  return [...new Set([state, ...possible])].map(painted).join(" or ");
}

export function painted(state: string): string {
  return paint(STATE_STYLES.get(state) ?? "cyan", state === "none" ? "waiting" : state);
}

export function noteLine({ kind, text }: Note): string {
  return WARNINGS.has(kind) ? warning(text) : `${paint(["cyan", "bold"], "note")}: ${safe(text)}`;
}

function warning(text: string): string {
  return `${paint(["yellow", "bold"], "warning")}: ${safe(text)}`;
}

export function paragraphs(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join("\n\n");
}
