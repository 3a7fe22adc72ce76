import { graphOf } from "../dag/graph.ts";
import { code, names } from "../text/words.ts";
import { choicesIn } from "./choices.ts";
import { RULE_GUIDE } from "./rule-guide.ts";
import {
  causesOf,
  type Instance,
  type Label,
  type Race,
  type Run,
  type Simulation,
  type TaskState,
  type Witness,
  worstOf,
} from "./simulation.ts";
import { describeChoice, describeReturn } from "./wording.ts";

export interface Explanation {
  /** The task first, its root cause last. */
  readonly links: readonly Link[];
  /** The DAG's edges along the chain. */
  readonly edges: readonly { readonly from: string; readonly to: string }[];
  /** How else it can end. */
  readonly race?: string;
}

export interface Link {
  readonly label: Label;
  readonly taskId: string;
  readonly state: TaskState;
  readonly text: string;
}

/** Something that a reader of the states should know. */
export interface Note {
  readonly kind: "hidden-failure" | "race" | "no-effect" | "default" | "cut" | "deadlock" | "incomplete";
  readonly text: string;
}

const MAX_RACE_NOTES = 5;

const PAST: Readonly<Record<TaskState, readonly [one: string, many: string]>> = {
  success: ["succeeded", "succeeded"],
  failed: ["failed", "failed"],
  skipped: ["was skipped", "were skipped"],
  upstream_failed: ["was `upstream_failed`", "were `upstream_failed`"],
  removed: ["was removed", "were removed"],
  none: ["has not ended", "have not ended"],
};

/** Why an instance ended as it did. A mapped task's id stands for its worst instance. */
export function explain(run: Run | Simulation, label: Label): Explanation | undefined {
  const ofTask = (): Instance[] => [...run.instances.values()].filter(({ taskId }) => taskId === label);
  const instances = run.instances.has(label) ? [run.instances.get(label)!] : ofTask();
  if (instances.length === 0) return undefined;
  const chain = chainFrom(worstOf(instances));
  const race = "races" in run ? (run.races.get(chain[0]!.label) ?? run.races.get(label)) : undefined;
  const graph = graphOf(run.dag);
  return {
    links: chain.map((link, place) => {
      const isRoot = place > 0 && place === chain.length - 1 && isOwnDoing(link);
      const { taskId, state } = link;
      return { label: link.label, taskId, state, text: isRoot ? deed(link) : statement(run, link) };
    }),
    edges: chain.slice(1).flatMap((link, place) => {
      const path = link.taskId === chain[place]!.taskId ? [] : (graph.path(link.taskId, chain[place]!.taskId) ?? []);
      return path.slice(1).map((to, step) => ({ from: path[step]!, to }));
    }),
    ...(race && { race: describeRace(race) }),
  };
}

/** A clause that follows the state, as in a table; empty for a plain success. */
export function reasonFor(run: Pick<Run, "dag">, instance: Instance): string {
  const { cause, taskId, state } = instance;
  const rule = graphOf(run.dag).task(taskId)!.triggerRule;
  switch (cause.kind) {
    case "ran":
    case "bad-return": {
      const odd = cause.after.filter((parent) => parent.state !== "success");
      const own = state === "success" || state === "failed" ? decision(instance) : "skipped itself";
      const clauses = [own && `it ${own}`, odd.length > 0 && `${code(rule)} let it run after ${happenings(odd)}`];
      return clauses.filter(Boolean).join("; ");
    }
    case "rule": {
      const seen = cause.by.length > 0 ? happenings(cause.by) : "its parents expanded before it did";
      return `${code(rule)} needs ${RULE_GUIDE[rule].needs}, but ${seen}`;
    }
    case "branch":
      return deed(cause.by[0]!);
    case "short-circuit":
      return `${code(cause.by[0]!.label)} short-circuited${rule === "all_success" ? "" : `, which overrides ${code(rule)}`}`;
    case "setup":
      return `its setup ${happenings(cause.by)}`;
    case "source":
      return `it maps over a result, and ${happenings(cause.by)}`;
    case "fail-fast":
      return `${code(cause.by[0]!.label)} failed, and \`fail_fast\` stops the run`;
    case "empty-list":
      return "it maps over an empty list";
    case "missing-list":
      return "its rule was met when the list that it maps over had no known length";
    case "waiting":
      return cause.by.length > 0 ? `it waits for ${names(cause.by.map(({ label }) => label))}` : "it has not started";
    case "outside":
      return cause.reason;
    case "cycle":
      return "it is on a cycle";
    case "stray":
      return "Airflow left a stray placeholder among the instances of a mapped group";
  }
}

export function notesOn(simulation: Simulation): Note[] {
  const { dag, hiddenFailures, races, possibleRunStates, instances, isExhaustive } = simulation;
  const notes: Note[] = [];
  if (hiddenFailures.length > 0) {
    const verb = possibleRunStates.length > 1 ? "can end" : "is";
    notes.push({ kind: "hidden-failure", text: `The run ${verb} green although ${names(hiddenFailures)} failed.` });
  }
  const byRivals = [...Map.groupBy(races, ([, { between }]) => between.join("\n")).values()];
  for (const alike of byRivals.slice(0, MAX_RACE_NOTES)) {
    const affected = names(alike.map(([label]) => label));
    notes.push({ kind: "race", text: `The state of ${affected} depends on ${timingOf(alike[0]![1])}.` });
  }
  if (byRivals.length > MAX_RACE_NOTES) {
    const more = byRivals.length - MAX_RACE_NOTES;
    notes.push({ kind: "race", text: `${more} more ${more === 1 ? "race decides" : "races decide"} other states.` });
  }
  const stuck = [...instances.values()].filter(({ state }) => state === "none").map(({ label }) => label);
  if (stuck.length > 0 && simulation.runState === "failed") {
    notes.push({ kind: "deadlock", text: `The run fails in a deadlock: ${names(stuck)} can never start.` });
  }
  const idle = idleMishaps(simulation);
  if (idle.length > 0) {
    notes.push({ kind: "no-effect", text: `The scenario names ${names(idle)}, which no worker runs here.` });
  }
  const defaults = choicesIn(simulation.defaults).map(describeChoice);
  if (defaults.length > 0) notes.push({ kind: "default", text: `By default, ${names(defaults, "and", String)}.` });
  if (!isExhaustive) {
    notes.push({
      kind: "cut",
      text: "There are too many orders of finishing to try them all. Other endings may exist.",
    });
  }
  const gap = dag.gaps.find(({ affects }) => affects !== "dag-id");
  if (gap) notes.push({ kind: "incomplete", text: `The real graph may differ: it rests on ${gap.cause.description}.` });
  return notes;
}

/** Tasks that are told to fail, skip or stop, and never get to. */
function idleMishaps({ dag, scenario, instances, tasks, races }: Simulation): Label[] {
  const { fail = [], skip = [], stop = [] } = scenario;
  const isRun = (instance: Instance): boolean =>
    races.has(instance.label) || (isOwnDoing(instance) && graphOf(dag).task(instance.taskId)!.kind !== "empty");
  return [...new Set([...fail, ...skip, ...stop])].filter((label) => {
    const named = tasks.get(label)?.instances ?? [instances.get(label)];
    return !named.some((instance) => instance && isRun(instance));
  });
}

function chainFrom(instance: Instance): Witness[] {
  const chain = [instance];
  // That a task ran needs an account only if it is the one asked about, and not all its parents succeeded.
  let next = isOwnDoing(instance) ? causesOf(instance).find(({ state }) => state !== "success") : causesOf(instance)[0];
  for (; next; next = isOwnDoing(next) ? undefined : causesOf(next)[0]) {
    // The list that came too late was only unfinished at the time, which needs no account.
    if (chain.at(-1)!.cause.kind === "missing-list") break;
    chain.push(next);
  }
  return chain;
}

function statement(run: Run, instance: Instance): string {
  const reason = reasonFor(run, instance);
  return reason ? `${happenings([instance])}: ${reason}` : happenings([instance]);
}

/** What an instance did, or what became of it. */
function deed(instance: Instance): string {
  if (!isOwnDoing(instance)) return happenings([instance]);
  const own = instance.state === "skipped" ? "skipped itself" : decision(instance);
  if (!own) return happenings([instance]);
  return `${code(instance.label)} ${instance.state === "failed" ? `failed when it ${own}` : own}`;
}

function decision({ cause }: Instance): string | undefined {
  if (cause.kind === "bad-return") return `returned ${cause.problem}`;
  if (cause.kind !== "ran") return undefined;
  return cause.stopped ? "short-circuited" : cause.returned && `returned ${describeReturn(cause.returned)}`;
}

function isOwnDoing({ cause }: Instance): boolean {
  return cause.kind === "ran" || cause.kind === "bad-return";
}

/** "`a` and `b` were skipped, and `c` failed". */
function happenings(instances: readonly Instance[]): string {
  const byState = [...Map.groupBy(instances, ({ state }) => state)];
  const clauses = byState.map(([state, alike]) => {
    return `${names(alike.map(({ label }) => label))} ${PAST[state][alike.length > 1 ? 1 : 0]}`;
  });
  return clauses.join(", and ");
}

function describeRace(race: Race): string {
  const states = [...new Set(race.endings.map(({ state }) => state))];
  const outcome = states.length > 1 ? `It can end ${names(states, "or")}` : "It may or may not expand";
  return `${outcome}, depending on ${timingOf(race)}`;
}

function timingOf({ between }: Race): string {
  return between.length > 1 ? `which of ${names(between)} ends first` : `the timing of ${names(between)}`;
}
