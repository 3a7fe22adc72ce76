import { explain } from "../../simulator/explain.ts";
import type { RealRun } from "../../simulator/real-run.ts";
import type { Run, Simulation } from "../../simulator/simulation.ts";

/** What to show besides the states. */
export interface Extras {
  readonly why?: readonly string[];
  readonly steps?: boolean;
}

/** A key that would be empty is `undefined`, and so left out of the JSON. */
export function simulationJson(simulation: Simulation, extras: Extras = {}): object {
  const { dag, runState, races, possibleRunStates, defaults, hiddenFailures, isExhaustive } = simulation;
  const possible = [...races].map(([label, { endings }]) => {
    return [label, endings.filter((ending) => ending.label === label).map(({ state }) => state)] as const;
  });
  return {
    dagId: dag.id,
    runState,
    states: statesOf(simulation),
    possible: unlessEmpty(Object.fromEntries(possible.filter(([, states]) => states.length > 1))),
    possibleRunStates: possibleRunStates.length > 1 ? possibleRunStates : undefined,
    races: unlessEmpty(Object.fromEntries([...races].map(([label, { between }]) => [label, between]))),
    defaults: unlessEmpty(defaults),
    hiddenFailures: unlessEmpty(hiddenFailures),
    exhaustive: isExhaustive ? undefined : false,
    complete: dag.gaps.length === 0 ? undefined : false,
    why: reasonsOf(simulation, extras),
    steps: extras.steps ? simulation.steps : undefined,
  };
}

export function realRunJson(run: RealRun, extras: Extras): object {
  const { dag, runState, instances, scenario, impossible, unknownTasks, missingTasks, unfinished } = run;
  const odd = [...instances.values()].filter(({ state }) => state !== "success").map(({ label }) => label);
  return {
    dagId: dag.id,
    runState,
    states: { ...statesOf(run), ...Object.fromEntries(unfinished) },
    scenario,
    why: reasonsOf(run, { why: extras.why ?? odd }),
    impossible,
    unknownTasks,
    missingTasks,
  };
}

function statesOf({ instances }: Run): Record<string, string> {
  return Object.fromEntries([...instances].map(([label, { state }]) => [label, state]));
}

function reasonsOf(run: Run, { why = [] }: Extras): object | undefined {
  return unlessEmpty(Object.fromEntries(why.map((label) => [label, explain(run, label) ?? null])));
}

function unlessEmpty(value: object): object | undefined {
  return Object.keys(value).length > 0 ? value : undefined;
}
