import type { Argument } from "../dag/data.ts";
import type { Dag, Mapping, Task, TaskArgumentName } from "../dag/model.ts";
import type { TriggerRule } from "../dag/trigger-rules.ts";
import type { AirflowVersion } from "../dag/version.ts";
import type { Span } from "../text/span.ts";

export interface TaskSketch {
  readonly after?: readonly string[];
  readonly rule?: TriggerRule;
  readonly kind?: Task["kind"];
  readonly role?: Task["role"];
  /** Makes it a branch. `unknown` stands for a return that cannot be known. */
  readonly returns?: readonly (readonly string[] | "unknown")[];
  /** A literal's length, or the task whose result it maps over. That task must be in `after` too. */
  readonly over?: number | string;
  readonly canSkip?: boolean;
  readonly flags?: { readonly [Name in TaskArgumentName]?: boolean };
}

export interface DagSketch {
  readonly id?: string;
  readonly version?: AirflowVersion;
  readonly failFast?: boolean;
  /** What each mapped group maps over. */
  readonly groups?: Readonly<Record<string, number | string>>;
}

const span: Span = { file: "sketch.py", start: 0, end: 0 };
const definition = { call: span, callers: [] };

/** A DAG without Python. A dot in an id puts the task in a group. */
export function sketchDag(sketches: Readonly<Record<string, TaskSketch>>, options: DagSketch = {}): Dag {
  const entries = Object.entries(sketches);
  const edges = entries.flatMap(([to, { after = [] }]) => after.map((from) => ({ from, to, span })));
  const edgesFrom = Map.groupBy(edges, ({ from }) => from);
  const tasks = entries.map(([id, { after = [], rule, kind, role, returns, over, canSkip, flags = {} }]): Task => ({
    id,
    operator: "Operator",
    kind: returns ? "branch" : (kind ?? "task"),
    group: id.includes(".") ? id.slice(0, id.indexOf(".")) : undefined,
    triggerRule: role === "teardown" ? "all_done_setup_success" : (rule ?? "all_success"),
    upstream: after,
    downstream: (edgesFrom.get(id) ?? []).map(({ to }) => to),
    role,
    mapping: mappingOf(over),
    definition,
    arguments: Object.fromEntries(Object.entries(flags).map(([name, value]) => [name, flag(value)])),
    body: { pulls: [], strayOperators: [], skipsAt: canSkip ? span : undefined },
    branch: returns && {
      returns: returns
        .filter((ids) => ids !== "unknown")
        .map((ids) => ({ span, ids: ids.map((value) => ({ value, span })) })),
      hasUnknownReturns: returns.includes("unknown") || undefined,
    },
    outlets: [],
  }));
  const groupIds = new Set(tasks.flatMap(({ group }) => group ?? []));
  return {
    id: options.id ?? "sketch",
    file: span.file,
    version: options.version ?? "3.1",
    definition,
    tasks,
    groups: [...groupIds].map((id) => ({ id, label: id, definition, mapping: mappingOf(options.groups?.[id]) })),
    edges,
    schedule: { kind: "none" },
    arguments: options.failFast ? { fail_fast: flag(true) } : {},
    lookups: [],
    gaps: [],
  };
}

function mappingOf(over: number | string | undefined): Mapping | undefined {
  if (over === undefined) return undefined;
  return typeof over === "number" ? { literalLength: over, sources: [] } : { literalLength: 1, sources: [over] };
}

function flag(value: boolean): Argument {
  return { value: { kind: "bool", value }, span, origin: "call" };
}
