import type { TriggerRule } from "../dag/trigger-rules.ts";

// The families of trigger rules that the checks tell apart. They only pick candidates: the simulator has the last word.

/** One skipped parent is enough to skip the task. */
export const NEEDS_EVERY_PARENT: ReadonlySet<TriggerRule> = new Set([
  "all_success",
  "none_skipped",
  "all_done_min_one_success",
]);

/** The task runs though every parent was skipped, and also when none was. */
export const RUNS_REGARDLESS: ReadonlySet<TriggerRule> = new Set(["all_done", "none_failed", "always"]);

/** The task runs only after a failure. */
export const AWAITS_FAILURE: ReadonlySet<TriggerRule> = new Set(["one_failed", "all_failed"]);
