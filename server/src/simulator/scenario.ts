/** What each task does if it runs. A task that is not named succeeds. */
export interface Scenario {
  readonly dag?: string;
  /** What a branch returns: task or group ids, `[]` for `None`. */
  readonly choose?: Readonly<Record<string, readonly string[]>>;
  /** Short-circuits that return a falsy value. */
  readonly stop?: readonly string[];
  /** `resize[1]` names one instance of a mapped task, here and in `skip`. */
  readonly fail?: readonly string[];
  readonly skip?: readonly string[];
  /** How many instances a mapped task or group gets. */
  readonly expand?: Readonly<Record<string, number>>;
}

/** The most instances that one task gets: Airflow's own default for `max_map_length`. */
export const MAX_INSTANCES = 1024;

/** A scenario, or a pasted run, that cannot be used. The message is for the user. */
export class ScenarioError extends Error {}

/** `resize[1]`, or the plain id for an index of -1. */
export function instanceLabel(taskId: string, index: number): string {
  return index < 0 ? taskId : `${taskId}[${index}]`;
}

export function parseLabel(label: string): { taskId: string; index: number } {
  const match = /^(.*)\[(0|[1-9]\d*)\]$/s.exec(label);
  return match ? { taskId: match[1]!, index: Number(match[2]) } : { taskId: label, index: -1 };
}
