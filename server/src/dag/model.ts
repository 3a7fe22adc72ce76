import type { Span } from "../text/span.ts";
import type { Argument, Text } from "./data.ts";
import type { TriggerRule } from "./trigger-rules.ts";
import type { AirflowVersion } from "./version.ts";

// A DAG as plain data: it survives JSON, so it can cross to a worker or the panel. A false flag is left out.

export interface Dag {
  readonly id: string;
  /** The file that Airflow imports to get this DAG. */
  readonly file: string;
  readonly version: AirflowVersion;
  readonly definition: Definition;
  /** In the order of their creation. Where the code is at fault, their edges can form a cycle. */
  readonly tasks: readonly Task[];
  /** Parents come before their children. */
  readonly groups: readonly Group[];
  readonly edges: readonly Edge[];
  readonly schedule: Schedule;
  /** `start_date` and `end_date` fall back on `default_args`; `fail_stop` is filed as `fail_fast`. */
  readonly arguments: { readonly [Name in "start_date" | "end_date" | "catchup" | "fail_fast"]?: Argument };
  /** Airflow's `default_timezone`, where the project sets another than UTC. Naive dates are in it. */
  readonly defaultZone?: string;
  /** Ids that the code looks up at import, as in `dag.get_task("load")`. */
  readonly lookups: readonly Text[];
  readonly callbackPulls?: readonly CallbackPull[];
  /** What cannot be known. With none, the DAG is complete. */
  readonly gaps: readonly Gap[];
}

/** Where a DAG, group or task is made. */
export interface Definition {
  /** The call that makes it: `BashOperator(...)`, `Operator.partial(...)`, `TaskGroup(...)`, or a TaskFlow `load(x)`. */
  readonly call: Span;
  /** The calls of the project's functions that led there, outermost first. That of a `@dag` function is left out. */
  readonly callers: readonly Span[];
  /** The id as given, without group prefix or `__1`. Absent where it is a function's name or a class's default. */
  readonly id?: Text;
  /** For `@task`, `@task_group` and `@dag`. */
  readonly decorated?: {
    /** What follows the `@`, bare or a call; in `task(load)`, the `task`. */
    readonly decorator: Span;
    readonly name: Span;
    readonly function: Span;
  };
}

export interface Group {
  /** With its prefixes. */
  readonly id: string;
  readonly label: string;
  readonly parent?: string;
  readonly definition: Definition;
  readonly mapping?: Mapping;
}

export interface Edge {
  readonly from: string;
  readonly to: string;
  readonly label?: string;
  /** The expression that first made it. */
  readonly span: Span;
}

export type TaskKind =
  | "task"
  /** An `EmptyOperator` without callbacks, inlets or outlets: the scheduler marks it `success` and never runs it. */
  | "empty"
  | "branch"
  | "short-circuit"
  | "sensor"
  /** `ExternalTaskSensor` and its subclasses. */
  | "external-sensor"
  /** `TriggerDagRunOperator` and its subclasses. */
  | "trigger"
  /** Stands for whatever an unread library or call builds here. */
  | "placeholder";

export interface Task {
  /** With group prefixes. It may hold `UNKNOWN_PART`. */
  readonly id: string;
  /** As Airflow shows it: the class, or `@task`, `@task.branch`… */
  readonly operator: string;
  readonly kind: TaskKind;
  /** The innermost group. */
  readonly group?: string;
  /** Under today's name. For a misspelt or unknown rule it is `all_success`; `arguments` has what was written. */
  readonly triggerRule: TriggerRule;
  readonly upstream: readonly string[];
  readonly downstream: readonly string[];
  readonly role?: "setup" | "teardown";
  /** Its own `expand`. A task in a mapped group has the group's instances besides. */
  readonly mapping?: Mapping;
  /** It exists only under a condition that cannot be decided. */
  readonly conditional?: true;
  readonly definition: Definition;
  readonly arguments: { readonly [Name in TaskArgumentName]?: Argument };
  /** An unknown `**kwargs` or `default_args` may supply more arguments. */
  readonly hasUnknownArguments?: true;
  /** Its class is a library's, or the project replaces its `execute`, `pre_execute` or `poke`, so it may not act as its base does. */
  readonly hasOwnExecution?: true;
  readonly body: TaskBody;
  /** For a branch. */
  readonly branch?: Branch;
  /** For a short-circuit whose callable can only return a true value. A scenario may stop it all the same. */
  readonly neverStops?: true;
  /** For an external sensor with an `execution_date_fn` that can be evaluated. */
  readonly dateFunction?: DateFunction;
  /** The names of the assets or datasets that it updates. */
  readonly outlets: readonly string[];
}

export const TASK_ARGUMENT_NAMES = [
  "trigger_rule",
  "depends_on_past",
  "wait_for_downstream",
  "on_failure_fail_dagrun",
  "ignore_downstream_trigger_rules",
  "execution_timeout",
  "skip_on_exit_code",
  // Sensors
  "mode",
  "timeout",
  "deferrable",
  "soft_fail",
  "never_fail",
  "external_dag_id",
  "external_task_id",
  "external_task_ids",
  "external_task_group_id",
  "allowed_states",
  "skipped_states",
  "failed_states",
  "execution_delta",
  "execution_date_fn",
  // Triggers
  "trigger_dag_id",
  "trigger_run_id",
  "logical_date",
  "execution_date",
  "wait_for_completion",
  "reset_dag_run",
  "skip_when_already_exists",
] as const;

export type TaskArgumentName = (typeof TASK_ARGUMENT_NAMES)[number];

export interface Mapping {
  /** The product of the lengths of its literal arguments; 1 if it has none. Absent where one is unknown. */
  readonly literalLength?: number;
  /** The task behind each argument that is a result. With none, the instances exist from the start. */
  readonly sources: readonly string[];
}

/** What is known of the code that a task runs. */
export interface TaskBody {
  /** The callable, or the `execute`, `poke` or `choose_branch` of the project's own class. */
  readonly span?: Span;
  /** It raises or exits non-zero on purpose. Worked out only at or below a task that can run after a failure. */
  readonly raises?: "can" | "unknown";
  /** Where it can skip itself: `AirflowSkipException`, `exit 99`, `soft_fail`, `@task.skip_if`… */
  readonly skipsAt?: Span;
  readonly pulls: readonly XcomPull[];
  /** Operators that the body builds and then neither executes nor hands on. */
  readonly strayOperators: readonly { readonly operator: string; readonly span: Span }[];
}

/** One id in the `task_ids` of an `xcom_pull`, in code or a template. Unknown ids are left out. */
export interface XcomPull {
  /** In a template, its span is the id's own quoted text, where that can be found in the source. */
  readonly taskId: Text;
  /** The `dag_id=`, if given; `UNKNOWN_PART` if it cannot be known. */
  readonly dagId?: Text;
}

export interface CallbackPull extends XcomPull {
  /** The argument that takes the function: `on_failure_callback`. */
  readonly callback: string;
  /** The id of the first task that has it. Absent for the DAG's own, and for one in its `default_args`. */
  readonly owner?: string;
}

export interface Branch {
  /** In the order of the source, each once. */
  readonly returns: readonly BranchReturn[];
  /** It can also return something that cannot be known. */
  readonly hasUnknownReturns?: true;
  /** `BranchSQLOperator` does. */
  readonly refusesGroups?: true;
  /** `LatestOnlyOperator`: all its children or none, and it names no id. */
  readonly allOrNone?: true;
}

export interface BranchReturn {
  /** The returned expression; for a return that falls off the end, the function's name. */
  readonly span: Span;
  /** Task or group ids; none for `None`. */
  readonly ids: readonly Text[];
  /** It falls off the end of the function. */
  readonly isImplicit?: true;
  /** Its ids are put together under conditions that may exclude each other. */
  readonly mayNotOccur?: true;
  /** It may hold more ids than these. */
  readonly isPartial?: true;
  /** What is no id, such as `bool`, `function` or `operator` (then with the task's id). Airflow fails the branch. */
  readonly invalid?: readonly { readonly type: string; readonly taskId?: string }[];
}

export type DateFunction =
  /** For each date that it returns, the steps that lead there from the logical date. */
  | { readonly kind: "dates"; readonly dates: readonly (readonly DateStep[])[] }
  /** `seconds` where it is always the same. */
  | { readonly kind: "timedelta"; readonly seconds?: number };

export type DateField = "year" | "month" | "day" | "hour" | "minute" | "second" | "microsecond";

export type DateStep =
  | { readonly kind: "shift"; readonly months: number; readonly seconds: number }
  | { readonly kind: "replace"; readonly fields: { readonly [Field in DateField]?: number } }
  | { readonly kind: "zone"; readonly zone: string };

export type Schedule = { readonly span?: Span } & (
  | { readonly kind: "none" | "once" | "continuous" | "unknown" }
  /** Not given: daily before Airflow 3, none since. */
  | { readonly kind: "default" }
  | {
      readonly kind: "cron";
      /** As written, so it can be a preset such as `@daily`. Several for `MultipleCronTriggerTimetable`. */
      readonly expressions: readonly string[];
      /** These three come from an explicit timetable. */
      readonly timetable?: "trigger" | "data-interval";
      readonly zone?: string;
      readonly intervalSeconds?: number;
    }
  | { readonly kind: "timedelta"; readonly seconds: number }
  | { readonly kind: "assets"; readonly condition: AssetCondition; readonly orTime?: Schedule }
);

/** An asset's name (`UNKNOWN_PART` if unknown), or a combination. */
export type AssetCondition = string | { readonly needs: "all" | "any"; readonly of: readonly AssetCondition[] };

/** Something that the graph rests on, and that cannot be known without running the code. */
export interface Gap {
  readonly affects:
    /** Only the DAG's own id. */
    | "dag-id"
    /** The ids of `taskIds`; their edges and rules are right. */
    | "task-id"
    /** The trigger rules of `taskIds`. */
    | "rule"
    /** Whether `taskIds` exist and what their edges are. More tasks may exist, joined to these alone. */
    | "wiring"
    /** Any task or edge may be missing. */
    | "anything";
  readonly taskIds: readonly string[];
  /** Where the graph comes to rest on it. */
  readonly span: Span;
  readonly cause: GapCause;
}

export interface GapCause {
  readonly kind: "variable" | "environment" | "outside" | "library" | "syntax" | "error" | "limit";
  /** A noun phrase: "the Variable `regions`". */
  readonly description: string;
  /** The Variable, environment variable or module, if the configuration can settle it. */
  readonly name?: string;
  readonly span: Span;
  /** The graph is as it was read unless the code cannot work at all, so rules may rely on it. */
  readonly isHarmless?: true;
}

/** Code that Airflow refuses at import. The graph is what the author meant, as far as that is clear. */
export type ImportFault = { readonly span: Span; readonly dagId?: string } &
  /** Groups and tasks share their ids. With `isGroup`, it is a group that comes again. */
  (
    | {
        readonly kind: "duplicate-task-id";
        readonly taskId: string;
        readonly first: Span;
        readonly again: Definition;
        readonly isGroup?: true;
      }
    /** `span` is the whole shift; `left` and `right` are its operands. */
    | { readonly kind: "list-to-list"; readonly operator: ">>" | "<<"; readonly left: Span; readonly right: Span }
    /** `span` is the operand or argument that holds the function. */
    | { readonly kind: "uncalled-function"; readonly name: string; readonly needsArguments: boolean }
    | { readonly kind: "unequal-chain"; readonly lengths: readonly [number, number] }
    /** `span` is the operand or item that has this Python type. */
    | { readonly kind: "no-task"; readonly type: string }
    | { readonly kind: "two-dags"; readonly dagIds: readonly [string, string] }
  );

/** What Airflow would get from importing one file. */
export interface Reading {
  readonly file: string;
  readonly dags: readonly Dag[];
  readonly faults: readonly ImportFault[];
  /** Where whole DAGs may be missing: a library that makes them, a limit, a syntax error. */
  readonly gaps: readonly GapCause[];
  /** The project's root, if the file lies under no dags folder. */
  readonly dagsFolder: string;
  readonly version: AirflowVersion;
  /** Every path that was read, listed or looked for. A change to any other leaves this reading true. */
  readonly dependencies: readonly string[];
}

export function isComplete(dag: Dag): boolean {
  return dag.gaps.length === 0;
}
