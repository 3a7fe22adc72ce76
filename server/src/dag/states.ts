/** What a sensor on a task or group may list. */
export const TASK_STATES: readonly string[] = [
  "success",
  "failed",
  "upstream_failed",
  "skipped",
  "removed",
  "scheduled",
  "queued",
  "running",
  "restarting",
  "up_for_retry",
  "up_for_reschedule",
  "deferred",
];

/** What a sensor on a whole DAG, or a trigger, may list. */
export const RUN_STATES: readonly string[] = ["success", "failed", "queued", "running"];
