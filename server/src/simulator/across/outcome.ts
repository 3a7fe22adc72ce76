import type { Scenario } from "../scenario.ts";

/** What becomes of one DAG when a scenario is played in another. Plain data. */
export interface DagOutcome {
  /** Its node in `Dependencies`. */
  readonly key: string;
  readonly dagId: string;
  readonly file: string;
  /** `waiting`: a task waits with no timeout, so the run never ends. */
  readonly state: "success" | "failed" | "waiting" | "not-started";
  /** Why it starts or not. Plain text with names in backticks, like every sentence here. */
  readonly reason: string;
  /** Gives this run in `simulate`: the user's choices, and the sensors and triggers that fail or skip. */
  readonly scenario?: Scenario;
  /** The tasks that end, by task or instance. */
  readonly states?: Readonly<Record<string, string>>;
  readonly links: readonly LinkOutcome[];
}

/** What a sensor or trigger does. */
export interface LinkOutcome {
  readonly taskId: string;
  readonly kind: "sensor" | "trigger";
  readonly targetId: string;
  /** After a `timeout` the task fails, or skips with `soft_fail`. `waiting` has no end. */
  readonly outcome: "success" | "failed" | "skipped" | "timeout" | "waiting" | "not-run";
  readonly reason: string;
}
