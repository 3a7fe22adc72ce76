import { type AirflowVersion, isAtLeast } from "./version.ts";

/** Each rule, with the first version that has it. */
const INTRODUCED = {
  all_success: "1.10",
  all_failed: "1.10",
  all_done: "1.10",
  all_done_min_one_success: "3.1",
  all_done_setup_success: "2.7",
  all_skipped: "2.3",
  one_success: "1.10",
  one_failed: "1.10",
  one_done: "2.5",
  none_failed: "1.10",
  none_failed_min_one_success: "2.2",
  none_skipped: "1.10",
  always: "2.2",
} as const;

export type TriggerRule = keyof typeof INTRODUCED;

export const TRIGGER_RULES = Object.keys(INTRODUCED) as readonly TriggerRule[];

/** Older spellings, which Airflow 3 refuses. */
export const RENAMED_TRIGGER_RULES: ReadonlyMap<string, TriggerRule> = new Map([
  ["dummy", "always"],
  ["none_failed_or_skipped", "none_failed_min_one_success"],
]);

/** One failed parent makes the task `upstream_failed`. */
export const PASSES_FAILURE_ON: ReadonlySet<TriggerRule> = new Set([
  "all_success",
  "none_failed",
  "none_failed_min_one_success",
]);

/** The rule that a spelling means in any version. */
export function triggerRuleNamed(name: string): TriggerRule | undefined {
  return Object.hasOwn(INTRODUCED, name) ? (name as TriggerRule) : RENAMED_TRIGGER_RULES.get(name);
}

export function acceptsTriggerRule(version: AirflowVersion, name: string): boolean {
  if (RENAMED_TRIGGER_RULES.has(name)) return !isAtLeast(version, "3.0");
  const rule = triggerRuleNamed(name);
  return rule !== undefined && isAtLeast(version, INTRODUCED[rule]);
}
