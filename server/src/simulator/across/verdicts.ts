import {
  awaitedTasks,
  flagOf,
  given,
  type Link,
  type SensorLink,
  type StateLists,
  type TriggerLink,
} from "../../dag/links.ts";
import { code } from "../../text/words.ts";
import type { Instance, Simulation } from "../simulation.ts";
import type { LinkOutcome } from "./outcome.ts";

/** How a sensor or trigger ends. `because` is a clause. */
export interface Verdict {
  readonly outcome: Exclude<LinkOutcome["outcome"], "not-run">;
  readonly because: string;
}

/** What a link makes of the run that it looks at; `undefined` while that run may still change its answer. */
export function verdictOn(link: Link, run: Simulation): Verdict | undefined {
  const { states } = link;
  if (!states || link.task.hasOwnExecution || (link.kind === "sensor" && link.awaits.kind === "unknown")) {
    return { outcome: "success", because: "what it checks cannot be read, so it is taken to pass" };
  }
  return link.kind === "trigger" || link.awaits.kind === "dag" ? onRun(link, states, run) : onTasks(link, states, run);
}

/** For a link that never gets its answer. Only a sensor has a timeout by default. */
export function inVain(link: Link, because: string): Verdict {
  return { outcome: link.kind === "sensor" || given(link.task, "execution_timeout") ? "timeout" : "waiting", because };
}

/** The state in which a verdict leaves the task, if it ends. */
export function stateAfter({ kind, task }: Link, { outcome }: Verdict): "success" | "failed" | "skipped" | undefined {
  if (outcome === "waiting") return undefined;
  if (outcome === "success" || outcome === "skipped") return outcome;
  return kind === "sensor" && (flagOf(task, "soft_fail") || flagOf(task, "never_fail")) ? "skipped" : "failed";
}

/** In the order in which a poke checks them. */
const OUTCOMES = [
  ["failed_states", "failed"],
  ["skipped_states", "skipped"],
  ["allowed_states", "success"],
] as const;

function onRun(link: SensorLink | TriggerLink, states: StateLists, { dag, runState }: Simulation): Verdict | undefined {
  const run = `the run of ${code(dag.id)}`;
  for (const state of new Set(["running", runState])) {
    const outcome = OUTCOMES.find(([list]) => states[list].includes(state))?.[1];
    if (outcome) return { outcome, because: `${run} ${state === "running" ? "is" : "ends"} ${code(state)}` };
  }
  return runState === "running"
    ? undefined
    : inVain(link, `${run} ends ${code(runState)}, which none of its lists names`);
}

function onTasks(sensor: SensorLink, states: StateLists, run: Simulation): Verdict | undefined {
  const { awaits } = sensor;
  const tasks = awaitedTasks(sensor, run.dag);
  const instances = tasks.flatMap((task) => run.tasks.get(task.id)?.instances ?? []);
  const where = `in ${code(run.dag.id)}`;
  const ends = ({ label, state }: Instance): string =>
    `${code(label)} ${where} ends ${code(state)}${run.races.has(label) ? " (in one order of finishing)" : ""}`;
  const hasRun = (instance: Instance): boolean => instance.cause.kind === "ran";
  const inList = (list: keyof StateLists): Instance[] =>
    instances.filter((each) => states[list].includes(each.state) || (states[list].includes("running") && hasRun(each)));

  const named = awaits.kind === "tasks" ? awaits.ids : awaits.kind === "group" ? [awaits.id] : [];
  const missing = named.find(({ value }) => (awaits.kind === "group" ? tasks.length === 0 : !run.tasks.has(value)));
  // One task is enough to fail or skip, but for a group or a deferred sensor all must agree.
  const needed = awaits.kind === "group" ? instances.length : flagOf(sensor.task, "deferrable") ? named.length : 1;
  for (const [list, outcome] of OUTCOMES.slice(0, 2)) {
    const matching = inList(list);
    if (matching.length > 0 && matching.length >= needed) return { outcome, because: ends(matching[0]!) };
  }
  if (missing && run.dag.gaps.length === 0) return inVain(sensor, `there is no ${code(missing.value)} ${where}`);
  if (instances.length === 0)
    return { outcome: "success", because: "what it waits for cannot be read, so it is taken to pass" };
  if (instances.some(({ state }) => state === "none")) return undefined;

  const allowed = inList("allowed_states");
  const others = instances.filter((instance) => !allowed.includes(instance));
  const unlisted = others.find((each) => OUTCOMES.every(([list]) => !states[list].includes(each.state)));
  if (unlisted) return inVain(sensor, `${ends(unlisted)}, which none of its lists names`);
  if (others[0]) return inVain(sensor, `${ends(others[0])}, but that counts only once all of its tasks do`);
  if (awaits.kind === "tasks" && instances.length > tasks.length && !flagOf(sensor.task, "deferrable")) {
    return inVain(sensor, `it expects one instance of each task, and a mapped task ${where} has several`);
  }
  return {
    outcome: "success",
    because: instances.length === 1 ? ends(instances[0]!) : `its tasks ${where} end as it allows`,
  };
}
