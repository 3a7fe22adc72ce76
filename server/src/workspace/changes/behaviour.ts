import { remember } from "../../collections/remember.ts";
import { graphOf } from "../../dag/graph.ts";
import type { Dag } from "../../dag/model.ts";
import type { Choice } from "../../simulator/choices.ts";
import { maskedFailure } from "../../simulator/questions.ts";
import type { Scenario } from "../../simulator/scenario.ts";
import { simulate } from "../../simulator/simulate.ts";
import type { Simulation } from "../../simulator/simulation.ts";
import { describeChoice } from "../../simulator/wording.ts";
import { counted, listed, names } from "../../text/words.ts";
import type { Change } from "./change.ts";
import { Experiments } from "./experiments.ts";

/** How runs differ between two versions of a DAG. Each statement comes with a scenario that shows it. */
export function behaviourChanges(before: Dag, after: Dag): Change[] {
  if ([before, after].some((dag) => graphOf(dag).tangles.length > 0)) return [];
  const isKnown = (id: string): boolean =>
    [before, after].every((dag) => graphOf(dag).task(id) && graphOf(dag).gapsAbove(id).length === 0);
  const shared = after.tasks.map((task) => task.id).filter(isKnown);
  return [...failureChanges(before, after, shared), ...runChanges(before, after, shared)];
}

/** Failures that a green run hid, or hides now. */
function failureChanges(before: Dag, after: Dag, shared: readonly string[]): Change[] {
  // The run's state rests on all its leaves, so any gap could overturn it.
  const isCertain = (dag: Dag): boolean =>
    dag.gaps.every(({ affects }) => affects === "dag-id" || affects === "task-id");
  if (!isCertain(before) || !isCertain(after)) return [];
  const maskedOnlyIn = (dag: Dag, other: Dag): { taskId: string; scenario: Scenario }[] =>
    shared.flatMap((taskId) => {
      if (graphOf(dag).task(taskId)?.kind === "empty") return [];
      const answer = maskedFailure(dag, taskId, {});
      const differs = answer.kind === "yes" && maskedFailure(other, taskId, {}).kind === "no";
      return differs ? { taskId, scenario: answer.scenario } : [];
    });

  const hidden = maskedOnlyIn(after, before);
  const shown = maskedOnlyIn(before, after);
  const describe = (kind: Change["kind"], found: typeof hidden, outcome: string): Change[] => {
    const message = `a failure of ${names(
      found.map(({ taskId }) => taskId),
      "or",
    )} ${outcome}`;
    return found.slice(0, 1).map((first) => ({ kind, message, ...first }));
  };
  return [
    ...describe("failure-hidden", hidden, "now ends in a green run"),
    ...describe("failure-shown", shown, "no longer ends in a green run"),
  ];
}

type Verdict = "runs" | "stays" | "races";

const OUTCOMES = {
  runs: ["task-starts-running", "now runs", "now run"],
  stays: ["task-stops-running", "no longer runs", "no longer run"],
  races: ["task-races", "now runs or not by timing", "now run or not by timing"],
} as const;

interface Difference {
  readonly verdict: Verdict;
  /** The first task that differs, and those below it that follow suit. */
  readonly taskIds: readonly string[];
  readonly choices: readonly Choice[];
  readonly scenario: Scenario;
}

/** Tasks that run where they did not, or the other way round. */
function runChanges(before: Dag, after: Dag, shared: readonly string[]): Change[] {
  const differences = new Map<string, Difference[]>();
  const experiments = new Experiments(before, after);
  for (const run of experiments.runs()) {
    for (const difference of differencesIn(run, experiments, [before, after], shared)) {
      const known = remember(differences, `${difference.verdict} ${difference.taskIds[0]}`, () => []);
      const words = new Set(difference.choices.map(describeChoice));
      const isCovered = known.some(({ choices }) => choices.every((choice) => words.has(describeChoice(choice))));
      if (!isCovered) known.push(difference);
    }
  }
  return Array.from(differences.values(), describeDifferences);
}

function differencesIn(
  run: readonly Choice[],
  experiments: Experiments,
  [before, after]: readonly [Dag, Dag],
  shared: readonly string[],
): Difference[] {
  const scenario = experiments.scenario(after, run);
  const [old, now] = [simulate(before, experiments.scenario(before, run)), simulate(after, scenario)];
  if (!old.isExhaustive || !now.isExhaustive) return [];
  const changed = new Map<string, Verdict>();
  for (const id of shared) if (verdictOf(old, id) !== verdictOf(now, id)) changed.set(id, verdictOf(now, id));

  const graph = graphOf(after);
  const hasFailure = run.some((choice) => choice.kind === "fail" && !choice.returned);
  return [...changed].flatMap(([id, verdict]) => {
    const followsSuit = (other: string): boolean => changed.get(other) === verdict;
    if (graph.ancestors(id).values().some(followsSuit) || (hasFailure && !experiments.mindsFailures(id))) return [];
    const choices = [verdict, verdictOf(old, id)].includes("races")
      ? experiments.above(id, run).filter(({ kind }) => kind !== "succeed")
      : experiments.blocking(verdict === "runs" ? before : after, id, run);
    return choices
      ? { verdict, taskIds: [id, ...graph.descendants(id).values().filter(followsSuit)], choices, scenario }
      : [];
  });
}

function verdictOf(simulation: Simulation, id: string): Verdict {
  const ran = (simulation.tasks.get(id)?.possible ?? []).map((state) => state === "success" || state === "failed");
  return !ran.includes(true) ? "stays" : ran.includes(false) ? "races" : "runs";
}

const MAX_CONDITIONS = 3;

function describeDifferences(differences: readonly Difference[]): Change {
  const { verdict, taskIds, scenario } = differences[0]!;
  const [kind, one, several] = OUTCOMES[verdict];
  const always = taskIds.filter((id) => differences.every((each) => each.taskIds.includes(id)));
  const conditions = differences.map(({ choices }) => listed(choices.map(describeChoice), "and"));
  const more = conditions.length - MAX_CONDITIONS;
  const when =
    conditions.slice(0, MAX_CONDITIONS).join(", or when ") + (more > 0 ? `, and in ${counted(more, "more case")}` : "");
  const message = `${names(always)} ${always.length > 1 ? several : one}${conditions.includes("") ? "" : ` when ${when}`}`;
  return { kind, taskId: taskIds[0], message, scenario };
}
