import { isTrue } from "../dag/data.ts";
import type { Dag, Task } from "../dag/model.ts";
import { code } from "../text/words.ts";
import { dependsOnPast } from "./engine/plan.ts";
import type { Scenario } from "./scenario.ts";
import { simulate } from "./simulate.ts";
import type { Instance, Simulation } from "./simulation.ts";

/** One run for each scenario, each after the one before. Nobody clears a task in between. */
export function simulateSeries(dag: Dag, scenarios: readonly Scenario[]): Simulation[] {
  const runs: Simulation[] = [];
  for (const scenario of scenarios) {
    const previous = runs.at(-1);
    const held = new Map<string, string>();
    for (const task of previous ? dag.tasks.filter(dependsOnPast) : []) {
      const reason = reasonToWait(task, previous!);
      if (reason) held.set(task.id, reason);
    }
    runs.push(simulate(dag, scenario, { held }));
  }
  return runs;
}

function reasonToWait(task: Task, previous: Simulation): string | undefined {
  const waitsForChildren = isTrue(task.arguments.wait_for_downstream);
  const instances = [task.id, ...(waitsForChildren ? task.downstream : [])].flatMap(
    (id) => previous.tasks.get(id)?.instances ?? [],
  );
  const blocker = instances.find(({ state }) => state !== "success" && state !== "skipped");
  if (!blocker) return undefined;
  const argument =
    blocker.taskId === task.id && isTrue(task.arguments.depends_on_past) ? "depends_on_past" : "wait_for_downstream";
  return `${code(argument)} holds it: in the previous run, ${code(blocker.label)} ${stateInWords(blocker)}`;
}

function stateInWords({ state }: Instance): string {
  return state === "none" ? "is still waiting" : `is ${code(state)}`;
}
