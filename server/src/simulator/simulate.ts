import { distinctBy } from "../collections/distinct.ts";
import { remember } from "../collections/remember.ts";
import type { Dag } from "../dag/model.ts";
import { type Choice, withChoices } from "./choices.ts";
import { ABSENT } from "./engine/cells.ts";
import { type Move, playOut, Scheduler } from "./engine/scheduler.ts";
import { isPlaceholder, Script } from "./engine/script.ts";
import { trace } from "./engine/trace.ts";
import { instanceLabel, type Scenario } from "./scenario.ts";
import { type Endings, findEndings } from "./search/endings.ts";
import type { Budget } from "./search/orders.ts";
import {
  causesOf,
  type Instance,
  type Label,
  type Race,
  type Run,
  type RunState,
  type Simulation,
  type TaskOutcome,
  worstOf,
} from "./simulation.ts";

/** About a quarter of a second of searching for further endings. */
export const SEARCH_BUDGET = 20_000_000;

export interface SimulationOptions {
  /** Tasks that never start, each with a clause that says why. */
  readonly held?: ReadonlyMap<string, string>;
  /** For the search for further endings, which uses it up. */
  readonly budget?: Budget;
}

/** Every way in which Airflow can end this scenario. Names that the DAG lacks are ignored: see `checkScenario`. */
export function simulate(dag: Dag, scenario: Scenario = {}, options: SimulationOptions = {}): Simulation {
  const { held, budget = { left: SEARCH_BUDGET } } = options;
  const script = new Script(dag, scenario, held);
  const run = trace(script);
  const endings = findEndings(script, budget);
  const races = racesIn(script, endings);
  const possibleRunStates = [...new Set([run.runState, ...endings.runStates])].sort();
  const failures = [...run.instances.values()].filter(
    ({ state, cause }) => state === "failed" && cause.kind !== "fail-fast",
  );
  return {
    ...run,
    scenario,
    tasks: outcomesOf(run, races),
    races,
    possibleRunStates,
    defaults: defaultsOf(script, run),
    hiddenFailures: possibleRunStates.includes("success") ? failures.map(({ label }) => label) : [],
    isExhaustive: endings.isExhaustive,
  };
}

/** Whether the run is green in every order of finishing. Far cheaper than `simulate`, above all where it is not. */
export function isSurelyGreen(dag: Dag, scenario: Scenario): boolean {
  const script = new Script(dag, scenario);
  if (stateAfterPlaying(script) !== "success") return false;
  const { runStates, isExhaustive } = findEndings(script, { left: SEARCH_BUDGET });
  return isExhaustive && runStates.values().every((state) => state === "success");
}

/** In the one order of finishing that `simulate` shows first. */
export function usualRunState(dag: Dag, scenario: Scenario): RunState {
  return stateAfterPlaying(new Script(dag, scenario));
}

function stateAfterPlaying(script: Script): RunState {
  const scheduler = new Scheduler(script);
  playOut(scheduler);
  return scheduler.runState();
}

function racesIn(script: Script, { witnesses }: Endings): Map<Label, Race> {
  const runs = new Map<readonly Move[], Run>();
  const races = new Map<Label, Race>();
  for (const [slot, byCell] of witnesses) {
    if (byCell.size < 2) continue;
    const found = [...byCell].flatMap(([cell, moves]) => {
      const label = cell === ABSENT && isPlaceholder(slot) ? instanceLabel(slot.node.id, 0) : slot.label;
      return remember(runs, moves, () => trace(script, moves)).instances.get(label) ?? [];
    });
    const endings = distinctBy(found, ({ label, state }) => `${state} ${label}`);
    if (endings.length < 2) continue;
    races.set(slot.label, {
      endings: endings.sort((a, b) => a.state.localeCompare(b.state)),
      between: rivals(endings),
    });
  }
  return races;
}

/** Follows the endings' causes up to where they part. */
function rivals(endings: readonly Instance[]): Label[] {
  for (let versions = endings; ;) {
    const inherited = sharedCause(versions);
    if (inherited) {
      versions = inherited;
      continue;
    }
    const names = new Set(versions.map(({ label, cause }) => ("by" in cause && cause.by[0]?.label) || label));
    if (names.size < 2) names.add(versions[0]!.label);
    return [...names].sort();
  }
}

/** An instance that stands behind all of these, in differing states. */
function sharedCause(versions: readonly Instance[]): Instance[] | undefined {
  const fewest = versions.map(causesOf).reduce((a, b) => (b.length < a.length ? b : a));
  for (const { label } of fewest) {
    const shared = versions.flatMap((version) => causesOf(version).find((other) => other.label === label) ?? []);
    if (shared.length === versions.length && shared.some(({ state }) => state !== shared[0]!.state)) return shared;
  }
  return undefined;
}

function outcomesOf(run: Run, races: ReadonlyMap<Label, Race>): Map<string, TaskOutcome> {
  const alternatives = Map.groupBy(
    [...races.values()].flatMap(({ endings }) => endings),
    ({ taskId }) => taskId,
  );
  const outcomes = new Map<string, TaskOutcome>();
  for (const [taskId, instances] of Map.groupBy(run.instances.values(), (instance) => instance.taskId)) {
    const { state } = worstOf(instances);
    const others = alternatives.get(taskId)?.map((instance) => instance.state);
    outcomes.set(taskId, { state, possible: others ? [...new Set([state, ...others])].sort() : [state], instances });
  }
  return outcomes;
}

function defaultsOf(script: Script, run: Run): Simulation["defaults"] {
  const { scenario } = script;
  const choices: Choice[] = [];
  for (const { label, node, index } of script.slots) {
    const cause = run.instances.get(label)?.cause;
    if (!cause) continue;
    const choice = script.headOf(node).act.choice!;
    const hasRun = cause.kind === "ran" || cause.kind === "bad-return";
    if (hasRun && choice.kind === "choose" && !Object.hasOwn(scenario.choose ?? {}, node.id)) choices.push(choice);
    for (const expansion of index === 0 ? node.expansions : []) {
      if (!expansion.isOpen || script.isLengthGiven(expansion)) continue;
      choices.push({ kind: "expand", id: expansion.leader, count: script.fixedLengthOf(expansion) });
    }
  }
  return withChoices({}, choices);
}
