import type { TriggerRule } from "../dag/trigger-rules.ts";

/** A trigger rule in plain words. "Fails" includes `upstream_failed` unless it says otherwise. */
export interface RuleGuide {
  /** A sentence. */
  readonly summary: string;
  /** These follow "Runs", "Is skipped" and "Is `upstream_failed`". An outcome that cannot occur is left out. */
  readonly runs: string;
  readonly skipped?: string;
  readonly upstreamFailed?: string;
  /** It follows "`all_success` needs". */
  readonly needs: string;
}

const ON_FAILURE = "as soon as a parent fails";

export const RULE_GUIDE: Readonly<Record<TriggerRule, RuleGuide>> = {
  all_success: {
    summary: "The default: every parent must succeed.",
    runs: "when every parent has succeeded",
    skipped: "as soon as a parent is skipped, unless one has failed already",
    upstreamFailed: ON_FAILURE,
    needs: "every parent to succeed",
  },
  all_failed: {
    summary: "A fallback for when every parent fails.",
    runs: "when every parent has failed",
    skipped: "as soon as a parent succeeds or is skipped",
    needs: "every parent to fail",
  },
  all_done: {
    summary: "Runs after its parents, however they end.",
    runs: "when every parent has ended",
    needs: "every parent to end",
  },
  all_done_min_one_success: {
    summary: "Tolerates failures if one parent succeeds, but no skips.",
    runs: "when every parent has ended, one succeeded and none was skipped",
    skipped: "as soon as a parent is skipped",
    upstreamFailed: "when every parent has failed",
    needs: "a parent to succeed and none to be skipped",
  },
  all_done_setup_success: {
    summary: "The rule of teardowns: runs after its parents if there is something to tear down.",
    runs: "when every parent has ended, and a setup among them succeeded or none is a setup",
    skipped: "when every parent has ended and all the setups among them were skipped",
    upstreamFailed: "when every parent has ended, a setup among them failed and none succeeded",
    needs: "one of its setups to succeed",
  },
  all_skipped: {
    summary: "Runs only if none of its parents does.",
    runs: "when every parent has been skipped",
    skipped: "as soon as a parent succeeds or fails",
    needs: "every parent to be skipped",
  },
  one_success: {
    summary: "Starts on the first success, without waiting for the other parents.",
    runs: "as soon as a parent succeeds",
    skipped: "when every parent has been skipped",
    upstreamFailed: "when every parent has ended, none succeeded and one failed",
    needs: "a parent to succeed",
  },
  one_failed: {
    summary: "Starts on the first failure, without waiting for the other parents.",
    runs: "as soon as a parent fails",
    skipped: "when every parent has ended and none failed",
    needs: "a parent to fail",
  },
  one_done: {
    summary: "Starts once one parent has run, without waiting for the others.",
    runs: "as soon as a parent is `success` or `failed`; `upstream_failed` does not count",
    skipped: "when every parent is `skipped` or `upstream_failed`",
    needs: "a parent to run and succeed or fail",
  },
  none_failed: {
    summary: "Tolerates skips, even of every parent, but no failures.",
    runs: "when every parent has succeeded or been skipped",
    upstreamFailed: ON_FAILURE,
    needs: "no parent to fail",
  },
  none_failed_min_one_success: {
    summary: "The rule for a join after a branch: tolerates skips if one parent succeeds.",
    runs: "when every parent has ended, one succeeded and none failed",
    skipped: "when every parent has been skipped",
    upstreamFailed: ON_FAILURE,
    needs: "a parent to succeed and none to fail",
  },
  none_skipped: {
    summary: "Tolerates failures, but no skips.",
    runs: "when every parent has ended and none was skipped",
    skipped: "as soon as a parent is skipped",
    needs: "no parent to be skipped",
  },
  always: {
    summary: "Ignores its parents, and does not wait for them.",
    runs: "when the run starts",
    needs: "nothing",
  },
};
