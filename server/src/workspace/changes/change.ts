import type { Dag } from "../../dag/model.ts";
import type { Finding } from "../../rules/rule.ts";
import type { Scenario } from "../../simulator/scenario.ts";

/** A project at one revision. Both revisions spell a file's path the same way. */
export interface Revision {
  readonly dags: readonly Dag[];
  readonly findings: readonly Finding[];
}

export interface DagChanges {
  readonly dagId: string;
  readonly file: string;
  readonly status: "added" | "removed" | "changed";
  /** False if part of the DAG is unknown in either revision: more may have changed. */
  readonly complete: boolean;
  readonly changes: readonly Change[];
}

export interface Change {
  readonly kind: keyof typeof CHANGE_KINDS;
  /** Plain text, with names in backticks. */
  readonly message: string;
  readonly taskId?: string;
  /** For a finding. */
  readonly rule?: string;
  /** A run that shows it. */
  readonly scenario?: Scenario;
}

/** Each kind's heading, and whether it adds, removes or alters something, or should worry a reviewer. */
export const CHANGE_KINDS = {
  "finding-added": ["Findings", "!"],
  "finding-removed": ["Findings", "-"],
  "failure-hidden": ["Behaviour", "!"],
  "failure-shown": ["Behaviour", "~"],
  "task-stops-running": ["Behaviour", "!"],
  "task-starts-running": ["Behaviour", "~"],
  "task-races": ["Behaviour", "!"],
  moved: ["Structure", "~"],
  schedule: ["Structure", "~"],
  setting: ["Structure", "~"],
  "task-added": ["Structure", "+"],
  "task-removed": ["Structure", "-"],
  "task-renamed": ["Structure", "~"],
  "trigger-rule": ["Structure", "~"],
  "branch-returns": ["Structure", "~"],
  "edge-added": ["Structure", "+"],
  "edge-removed": ["Structure", "-"],
} as const;
