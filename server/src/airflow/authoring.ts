import { remember } from "../collections/remember.ts";
import type { Definition, Gap, ImportFault, TaskBody } from "../dag/model.ts";
import { markEffect } from "../python/core/journal.ts";
import type { Condition, Runtime } from "../python/core/runtime.ts";
import { Exhausted } from "../python/core/signals.ts";
import type { Args, Cause, Value } from "../python/core/values.ts";
import { plainSpan, type Span, spanKey } from "../text/span.ts";
import { SetupScopes } from "./api/setup-scopes.ts";
import type { DagDraft, GroupDraft, TaskDraft } from "./drafts.ts";
import type { Layout } from "./layout.ts";
import { Occasions } from "./occasions.ts";

/** Watches the body of a task being evaluated. Nothing that it does then reaches a graph. */
export interface Probe {
  onCall?(args: Args): void;
  onOperator?(task: TaskDraft): void;
  onSkip?(): void;
  onLost?(): void;
  /** A call into a library of which nothing is known. */
  onUnread?: (() => void) | undefined;
}

/** For one file: ten times the most of any in the public corpus. Each takes some kilobytes. */
const LIMITS = { DAGs: 5000, tasks: 50_000, groups: 20_000, edges: 500_000 };

const states = new WeakMap<Runtime, Authoring>();

/** Airflow's side of the import of one file. */
export class Authoring {
  readonly py: Runtime;
  readonly layout: Layout;
  readonly variables: ReadonlyMap<string, unknown>;
  readonly dags: DagDraft[] = [];
  /** The `with` blocks that are open. */
  readonly openDags: DagDraft[] = [];
  readonly openGroups: GroupDraft[] = [];
  readonly setupScopes = new SetupScopes();
  /** By kind and place. */
  readonly faults = new Map<string, ImportFault>();
  /** What may have hidden whole DAGs, by place. */
  readonly fileGaps = new Map<string, Cause>();
  /** Those of `fileGaps` that may also have changed any DAG of the file. */
  readonly lost: Cause[] = [];
  /** The calls of `@dag` functions, which say nothing about where a task comes from. */
  readonly dagCalls = new Set<Span>();
  probe: Probe | undefined;
  /** What `get_current_context` gives, where more is known of it than nothing. */
  runContext: Value | undefined;
  /** Whether each function raises on purpose, where one verdict serves for all its tasks. */
  readonly mayRaise = new Map<Span, TaskBody["raises"]>();
  /** For `showsSign`: by a function's value, whether what it calls has one; by its node, whether what it imports has. */
  readonly signs = new Map<Value | Span, boolean>();
  /** Helpers that took too long to be worth following. */
  readonly longHelpers = new Set<Span>();
  /** Branches whose helpers have too many paths. */
  readonly tangledBranches = new Set<Span>();
  /** The steps left for evaluating the bodies of tasks. */
  readonly bodySteps = { branches: 2_000_000, others: 500_000 };

  private readonly counts = { DAGs: 0, tasks: 0, groups: 0, edges: 0 };

  constructor(py: Runtime, layout: Layout, variables: ReadonlyMap<string, unknown>) {
    this.py = py;
    this.layout = layout;
    this.variables = variables;
    states.set(py, this);
  }

  get dag(): DagDraft | undefined {
    return this.openDags.at(-1);
  }

  /** Whether the code being run surely runs at import, with no handler for what it raises. */
  get isSurelyReached(): boolean {
    return this.py.conditions.length === 0 && this.py.catching === 0;
  }

  groupFor(dag: DagDraft | undefined): GroupDraft | undefined {
    const open = this.openGroups.at(-1);
    return open && (!dag || open.dag === dag) ? open : dag?.root;
  }

  /** Call it before adding a DAG, task, group or edge. Past the limit, it ends the evaluation. */
  count(kind: keyof typeof LIMITS): void {
    if (this.counts[kind]++ < LIMITS[kind]) return;
    throw new Exhausted(
      this.py.cause("limit", `the limit of ${LIMITS[kind].toLocaleString("en")} ${kind} in one file`),
    );
  }

  /** The place of the call being made. */
  here(): Definition {
    const callers: Span[] = [];
    for (const caller of this.py.callers)
      if (isCall(caller) && !this.dagCalls.has(caller)) callers.push(plainSpan(caller));
    return { call: plainSpan(this.py.site), callers };
  }

  /** The undecided conditions now in force that the DAG itself does not stand under. */
  conditionsWithin(dag: DagDraft): readonly Condition[] {
    this.py.step(this.py.conditions.length);
    return this.py.conditions.filter((condition) => !dag.conditions.includes(condition));
  }

  addGap(dag: DagDraft | undefined, affects: Gap["affects"], cause: Cause, tasks: Iterable<TaskDraft> = []): void {
    if (!dag || this.probe) return;
    markEffect();
    const key = `${affects} ${spanKey(cause.span)} ${cause.description}`;
    const gap = dag.gaps.get(key) ?? { affects, cause, span: plainSpan(this.py.site), tasks: new Set() };
    for (const task of tasks) gap.tasks.add(task);
    dag.gaps.set(key, gap);
  }

  /** Notes that a task or an edge is made under the conditions now in force. It is a gap until it is made under all. */
  addContingent(dag: DagDraft, tasks: readonly TaskDraft[], isAlreadyCertain: boolean): void {
    const occasion = this.conditionsWithin(dag);
    const key = JSON.stringify(tasks.map(({ id }) => id));
    const cause = occasion[0]?.fork.cause;
    const earlier = dag.contingent.get(key);
    if (!cause || (isAlreadyCertain && !earlier)) return void dag.contingent.delete(key);
    const gap = earlier?.gap ?? { affects: "wiring", cause, span: plainSpan(this.py.site), tasks: new Set(tasks) };
    const occasions = earlier?.occasions ?? new Occasions();
    occasions.add(occasion);
    if (occasions.isCertain) dag.contingent.delete(key);
    else dag.contingent.set(key, { occasions, gap });
  }

  addFault(fault: ImportFault): void {
    if (this.probe || this.py.conditions.some((condition) => condition.isRuledOut)) return;
    markEffect();
    remember(this.faults, `${fault.kind} ${spanKey(fault.span)}`, () => fault);
  }

  addFileGap(cause: Cause): void {
    markEffect();
    if (!this.probe) remember(this.fileGaps, spanKey(cause.span), () => cause);
  }
}

export function authoringOf(py: Runtime): Authoring {
  const authoring = states.get(py);
  if (!authoring) throw new Error("Airflow's API was used outside the reading of a file");
  return authoring;
}

export function argumentOf(args: Args, name: string, position: number): Value | undefined {
  return args.keywords.has(name) ? args.keywords.get(name) : args.positional[position];
}

function isCall(span: Span): boolean {
  return "kind" in span && span.kind === "call";
}
