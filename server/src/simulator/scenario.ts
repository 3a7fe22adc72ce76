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
