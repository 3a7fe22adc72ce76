import type { Run, Simulation, Step, TaskState } from "../../../server/src/simulator/simulation.ts";
import { type CardPaint, SHOWN_STATES, type ShownState } from "../drawing/paint.ts";
import { counted } from "../words.ts";

/** How a task's state is shown. */
export type Look = Pick<CardPaint, "states" | "chip">;

const NO_STATE: Look = { states: ["none"] };

export function shownState(state: TaskState | "running"): ShownState {
  return state === "removed" ? "none" : state;
}

/** The end of a run. Success is the quiet case: it needs no words. */
export function looksAtEnd(run: Run | Simulation): (taskId: string) => Look {
  const byTask = Map.groupBy(run.instances.values(), (instance) => instance.taskId);
  const simulation = "races" in run ? run : undefined;
  const told = new Map<string, string>([
    ...(simulation?.scenario.skip ?? []).map((id) => [id, "skips itself"] as const),
    ...(simulation?.scenario.fail ?? []).map((id) => [id, "set to fail"] as const),
  ]);
  return (taskId) => {
    const instances = byTask.get(taskId) ?? [];
    const possible = simulation?.tasks.get(taskId)?.possible ?? [];
    if (simulation && possible.length > 1 && instances.some(({ label }) => simulation.races.has(label))) {
      const states = inOrder(possible.map(shownState));
      return { states, chip: states.map(wordFor).join(" or ") };
    }
    const states = instances.map(({ state, cause }) =>
      state === "none" && cause.kind !== "cycle" ? "waiting" : shownState(state),
    );
    const [first] = instances;
    if (!first) return NO_STATE;
    if (first.label !== taskId) return lookOfMany(states, "instance");
    if (first.cause.kind !== "ran") return lookOfOne(states);
    return { states, chip: first.cause.stopped ? "stops the rest" : (told.get(taskId) ?? lookOfOne(states).chip) };
  };
}

/** Part of the way through a run. */
export function looksAfter(steps: readonly Step[]): (taskId: string) => Look {
  const byTask = new Map<string, Map<string, ShownState>>();
  for (const { label, taskId, state } of steps.flatMap((step) => step.changes)) {
    const instances = byTask.get(taskId) ?? new Map<string, ShownState>();
    if (state === "expanded") instances.delete(label);
    else instances.set(label, shownState(state));
    byTask.set(taskId, instances);
  }
  return (taskId) => {
    const instances = byTask.get(taskId);
    if (!instances?.size) return NO_STATE;
    const states = [...instances.values()];
    return instances.has(taskId) ? lookOfOne(states) : lookOfMany(states, "instance");
  };
}

/** For a mapped task or a folded group: how many did not simply succeed. */
export function lookOfMany(all: readonly ShownState[], noun?: string): Look {
  const states = inOrder(all);
  const notable = states.filter((state) => state !== "success" && state !== "none");
  const counts = notable.map((state) => `${all.filter((other) => other === state).length} ${state}`);
  return { states, chip: counts.join(", ") || (noun && counted(all.length, noun)) };
}

function lookOfOne(states: readonly ShownState[]): Look {
  return { states: inOrder(states), chip: states.find((state) => state !== "success" && state !== "none") };
}

function inOrder(states: readonly ShownState[]): ShownState[] {
  return SHOWN_STATES.filter((state) => states.includes(state));
}

function wordFor(state: ShownState): string {
  return state === "none" ? "no state" : state;
}
