import type { Dag } from "../dag/model.ts";
import type { Scenario } from "./scenario.ts";

/** `none`: the task never leaves the waiting state. `removed`: the stray placeholder of a mapped task. */
export type TaskState = "success" | "failed" | "skipped" | "upstream_failed" | "removed" | "none";

/** `running`: a task waits for something outside the run. */
export type RunState = "success" | "failed" | "running";

/** A label names one instance: a task's id, or `resize[1]` for an instance of a mapped task. */
export type Label = string;

/** One way for a run to end, with the reason for each state. */
export interface Run {
  readonly dag: Dag;
  readonly runState: RunState;
  /** In the order of the DAG's tasks. */
  readonly instances: ReadonlyMap<Label, Instance>;
}

export interface Instance {
  readonly label: Label;
  readonly taskId: string;
  readonly state: TaskState;
  readonly cause: Cause;
}

/** Another instance as it was at the time. A forced skip may have overwritten that state since. */
export type Witness = Instance;

export type Cause =
  /** It ran, and ended by its own doing. `after` are the parents that met its rule. */
  | {
      readonly kind: "ran";
      readonly after: readonly Witness[];
      readonly returned?: readonly string[];
      readonly stopped?: true;
    }
  /** A branch that failed because it returned this. */
  | { readonly kind: "bad-return"; readonly after: readonly Witness[]; readonly problem: string }
  /** Its trigger rule ruled it out, given these parents. */
  | { readonly kind: "rule"; readonly by: readonly Witness[] }
  /** Set by a branch, a short-circuit, a setup that guards it, the task that it maps over, or a `fail_fast` failure. */
  | { readonly kind: "branch" | "short-circuit" | "setup" | "source" | "fail-fast"; readonly by: readonly Witness[] }
  /** It maps over an empty list, or over one that did not exist when its rule was met. */
  | { readonly kind: "empty-list" | "missing-list"; readonly by: readonly Witness[] }
  /** It still waits for these. */
  | { readonly kind: "waiting"; readonly by: readonly Witness[] }
  /** Something outside the run holds it back, or is the only account of its state. `reason` is a clause. */
  | { readonly kind: "outside"; readonly reason: string }
  | { readonly kind: "cycle" | "stray" };

/** Every ending of a scenario. As a `Run`, it is the one where each started task ends before the next scheduler pass. */
export interface Simulation extends Run {
  readonly scenario: Scenario;
  /** By task id. */
  readonly tasks: ReadonlyMap<string, TaskOutcome>;
  /** The instances whose state depends on timing. */
  readonly races: ReadonlyMap<Label, Race>;
  /** Sorted; it holds `runState`. */
  readonly possibleRunStates: readonly RunState[];
  /** What the scenario left open and the run needed: the returns of branches, the lengths of lists. */
  readonly defaults: Pick<Scenario, "choose" | "expand">;
  /** The instances that failed, if the run can be green all the same. */
  readonly hiddenFailures: readonly Label[];
  /** False when the budget cut the search short: more endings may exist. */
  readonly isExhaustive: boolean;
  readonly steps: readonly Step[];
}

export interface TaskOutcome {
  /** That of its worst instance. */
  readonly state: TaskState;
  /** Sorted; more than one only in a race. */
  readonly possible: readonly TaskState[];
  readonly instances: readonly Instance[];
}

export interface Race {
  /** Sorted by state: the instance as it is in an ending with that state. */
  readonly endings: readonly Instance[];
  /** The tasks whose order of finishing decides. */
  readonly between: readonly Label[];
}

/** A scheduler pass, or the end of the tasks that it started. */
export interface Step {
  readonly kind: "schedule" | "finish";
  readonly changes: readonly Change[];
}

export interface Change {
  readonly label: Label;
  readonly taskId: string;
  /** `expanded`: a mapped task's placeholder gives way to its instances, which appear as `none`. */
  readonly state: TaskState | "running" | "expanded";
}

const WORST_FIRST: readonly TaskState[] = ["failed", "upstream_failed", "none", "success", "skipped", "removed"];

/** The instance that stands for a mapped task: one that went wrong, or else one that ran. */
export function worstOf(instances: readonly Instance[]): Instance {
  return instances.reduce((a, b) => (WORST_FIRST.indexOf(b.state) < WORST_FIRST.indexOf(a.state) ? b : a));
}

/** The instances that led to this one's state, or let it run. */
export function causesOf({ cause }: Instance): readonly Witness[] {
  if ("by" in cause) return cause.by;
  return "after" in cause ? cause.after : [];
}
