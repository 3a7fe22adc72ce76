import { type AirflowVersion, isAtLeast } from "../../dag/version.ts";

/** Where the schedulers of Airflow's versions differ: each behaviour holds from one version, and until another. */
const VERSIONS = {
  /** A branch may return a group's id. */
  groupTargets: { from: "2.10" },
  /** In a mapped group, the `one_*` rules look at every instance of a parent. */
  eagerRulesSeeAllInstances: { from: "2.10.5", until: "3.3" },
  /** A forced skip leaves `running`, `success` and `failed` tasks as they are. */
  skipsSpareStarted: { from: "3.2" },
  /** A branch or short-circuit does not skip the instances of a direct child that has already expanded. */
  skipsMissInstances: { from: "2.10.5", until: "3.2" },
  /** `none_failed_min_one_success` counts as met while it skips its task, so a skipped placeholder still expands. */
  strayPlaceholders: { from: "2.3", until: "3.3" },
} as const satisfies Record<string, Span>;

interface Span {
  readonly from: AirflowVersion;
  readonly until?: AirflowVersion;
}

export type Quirks = Readonly<Record<keyof typeof VERSIONS, boolean>>;

export function quirksOf(version: AirflowVersion): Quirks {
  const holds = ({ from, until }: Span): boolean => isAtLeast(version, from) && !(until && isAtLeast(version, until));
  return Object.fromEntries(Object.entries(VERSIONS).map(([name, span]) => [name, holds(span)])) as Quirks;
}
