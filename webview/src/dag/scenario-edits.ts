import { graphOf } from "../../../server/src/dag/graph.ts";
import type { Dag, Task } from "../../../server/src/dag/model.ts";
import { choicesIn, withChoices } from "../../../server/src/simulator/choices.ts";
import { parseLabel, type Scenario } from "../../../server/src/simulator/scenario.ts";
import type { Simulation } from "../../../server/src/simulator/simulation.ts";

/** What a task can be told to do in place of succeeding. They exclude one another. */
export type Outcome = "stop" | "fail" | "skip";

/** The scheduler never runs an empty task, so that can do nothing else. */
export function outcomesFor({ kind }: Task): readonly Outcome[] {
  if (kind === "empty") return [];
  return kind === "short-circuit" ? ["stop", "fail", "skip"] : ["fail", "skip"];
}

/** Sets an outcome for a task or instance, or takes it back if it is set. */
export function toggled(scenario: Scenario, label: string, outcome: Outcome): Scenario {
  return withChoices(scenario, [{ kind: scenario[outcome]?.includes(label) ? "succeed" : outcome, id: label }]);
}

/** Without what it says of tasks that an edit has removed. They count again if the edit is undone. */
export function relevantTo(dag: Dag, scenario: Scenario): Scenario {
  const graph = graphOf(dag);
  const exists = (id: string): boolean =>
    (graph.task(id) ?? graph.group(id) ?? graph.task(parseLabel(id).taskId)) !== undefined;
  return withChoices(
    {},
    choicesIn(scenario).filter(({ id }) => exists(id)),
  );
}

/** Whether the simulation makes these choices, by default or not, and no others of its own. */
export function plays(simulation: Simulation, scenario: Scenario): boolean {
  const setOf = (each: Scenario): Set<string> => new Set(choicesIn(each).map((choice) => JSON.stringify(choice)));
  const [wanted, given] = [setOf(scenario), setOf(simulation.scenario)];
  return given.isSubsetOf(wanted) && wanted.isSubsetOf(given.union(setOf(simulation.defaults)));
}

/** A record's own value: a task may be called `constructor`. */
export function own<Value>(record: Readonly<Record<string, Value>> | undefined, key: string): Value | undefined {
  return record && Object.hasOwn(record, key) ? record[key] : undefined;
}
