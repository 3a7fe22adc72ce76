import { remember } from "../collections/remember.ts";
import type { Argument, Text } from "./data.ts";
import { graphOf } from "./graph.ts";
import { isFixed } from "./ids.ts";
import type { Dag, DateStep, Task, TaskArgumentName } from "./model.ts";
import { isAlwaysAtMidnight } from "./schedule/alignment.ts";
import { timetableOf } from "./schedule/timetable.ts";
import { stepsBack } from "./schedule/date-steps.ts";
import { isAtLeast } from "./version.ts";

/** A task that reaches into another DAG, with its arguments read as Airflow's standard provider reads them. */
export type Link = SensorLink | TriggerLink;

interface LinkBase {
  readonly dag: Dag;
  readonly task: Task;
  /** It can be a template or partly unknown: see `isFixed`. */
  readonly targetId: Text | undefined;
  /** With Airflow's defaults. `undefined` where a list cannot be known. */
  readonly states: StateLists | undefined;
}

export interface SensorLink extends LinkBase {
  readonly kind: "sensor";
  readonly awaits: Awaited;
  /** For each date that it looks for, the steps from its own logical date. `undefined` where they cannot be known. */
  readonly dates: readonly (readonly DateStep[])[] | undefined;
}

export interface TriggerLink extends LinkBase {
  readonly kind: "trigger";
  /** `wait_for_completion`; `undefined` where it cannot be known. */
  readonly waits: boolean | undefined;
  /** The new run's logical date: the time of the trigger, the caller's own, the midnight before that, or any. */
  readonly date: "now" | "same" | "midnight" | "other";
}

export type Awaited =
  | { readonly kind: "dag" | "unknown" }
  /** `isPartial`: it also waits for tasks whose ids are templates or unknown. */
  | { readonly kind: "tasks"; readonly ids: readonly Text[]; readonly isPartial: boolean }
  | { readonly kind: "group"; readonly id: Text };

export const STATE_LISTS = ["allowed_states", "skipped_states", "failed_states"] as const;

export type StateLists = { readonly [Name in (typeof STATE_LISTS)[number]]: readonly string[] };

export function linksOf(dag: Dag): readonly Link[] {
  return remember(linksByDag, dag, () => dag.tasks.flatMap((task) => linkOf(dag, task) ?? []));
}

/** The argument, unless it is left out or `None`. */
export function given(task: Task, name: TaskArgumentName): Argument | undefined {
  const argument = task.arguments[name];
  return argument?.value.kind === "none" ? undefined : argument;
}

/** The ids in the list that the task is mapped over for this argument, but for templates. */
export function mappedIds(task: Task, name: TaskArgumentName): Text[] {
  return task.arguments[name]?.mappedOver?.filter(({ value }) => isFixed(value)) ?? [];
}

/** A boolean argument whose default is false. `undefined` where it cannot be known. */
export function flagOf(task: Task, name: TaskArgumentName): boolean | undefined {
  const value = task.arguments[name]?.value;
  if (!value) return task.hasUnknownArguments ? undefined : false;
  if (value.kind === "bool" || value.kind === "number") return Boolean(value.value);
  return value.kind === "none" ? false : undefined;
}

/** The tasks of the target that a sensor names, itself or through their group. */
export function awaitedTasks({ awaits }: SensorLink, target: Dag): readonly Task[] {
  const graph = graphOf(target);
  if (awaits.kind === "group") return graph.members(awaits.id.value);
  return awaits.kind === "tasks" ? awaits.ids.flatMap((id) => graph.task(id.value) ?? []) : [];
}

export function namesState(states: StateLists, state: string): boolean {
  return STATE_LISTS.some((list) => states[list].includes(state));
}

/** Templates that give the run's own logical date in full. */
const OWN_DATE =
  /^\{\{\s*(ts|(dag_run\.)?(logical_date|execution_date|data_interval_start)(\.isoformat\(\)|\s*\|\s*ts)?)\s*\}\}$/;
const OWN_DAY = /^\{\{\s*(ds|(logical_date|execution_date)\s*\|\s*ds)\s*\}\}$/;

const linksByDag = new WeakMap<Dag, readonly Link[]>();

function linkOf(dag: Dag, task: Task): Link | undefined {
  if (task.kind === "external-sensor") {
    const targetId = textArgument(task, "external_dag_id");
    return {
      kind: "sensor",
      dag,
      task,
      targetId,
      states: statesOf(dag, task, []),
      awaits: awaitedBy(task),
      dates: datesOf(task),
    };
  }
  if (task.kind !== "trigger") return undefined;
  const targetId = textArgument(task, "trigger_dag_id");
  const waits = flagOf(task, "wait_for_completion");
  return {
    kind: "trigger",
    dag,
    task,
    targetId,
    states: statesOf(dag, task, ["failed"]),
    waits,
    date: dateHandedOn(dag, task),
  };
}

function textArgument(task: Task, name: TaskArgumentName): Text | undefined {
  const value = task.arguments[name]?.value;
  return value?.kind === "string" ? value : undefined;
}

function statesOf(dag: Dag, task: Task, failedByDefault: readonly string[]): StateLists | undefined {
  const allowed = stateList(task, "allowed_states", []);
  const skipped = task.kind === "trigger" ? [] : stateList(task, "skipped_states", []);
  const failed = stateList(task, "failed_states", failedByDefault);
  if (!allowed || !skipped || !failed) return undefined;
  return {
    allowed_states: allowed.length > 0 ? allowed : ["success"],
    skipped_states: skipped,
    // Until 2.10 a trigger took an empty list for none given.
    failed_states: failed.length > 0 || isAtLeast(dag.version, "2.10") ? failed : failedByDefault,
  };
}

function stateList(task: Task, name: TaskArgumentName, byDefault: readonly string[]): readonly string[] | undefined {
  const value = task.arguments[name]?.value;
  if (!value) return task.hasUnknownArguments ? undefined : byDefault;
  if (value.kind === "none") return byDefault;
  if (value.kind !== "list") return undefined;
  const states = value.items.flatMap((item) => (item.kind === "string" && isFixed(item.value) ? [item.value] : []));
  return states.length === value.items.length ? states : undefined;
}

function awaitedBy(task: Task): Awaited {
  const [one, several] = [given(task, "external_task_id")?.value, given(task, "external_task_ids")?.value];
  const items = one ? [one] : several?.kind === "list" ? several.items : several ? [{ kind: "unknown" } as const] : [];
  if (items.length > 0) {
    const ids = items.filter((item) => item.kind === "string").filter((item) => isFixed(item.value));
    return { kind: "tasks", ids, isPartial: ids.length < items.length };
  }
  const group = given(task, "external_task_group_id")?.value;
  if (group?.kind === "string" && isFixed(group.value)) return { kind: "group", id: group };
  return { kind: group || task.hasUnknownArguments ? "unknown" : "dag" };
}

function datesOf(task: Task): SensorLink["dates"] {
  const delta = given(task, "execution_delta")?.value;
  if (delta) return delta.kind === "timedelta" ? [stepsBack(delta.seconds)] : undefined;
  if (given(task, "execution_date_fn"))
    return task.dateFunction?.kind === "dates" ? task.dateFunction.dates : undefined;
  return task.hasUnknownArguments ? undefined : [[]];
}

function dateHandedOn(dag: Dag, task: Task): TriggerLink["date"] {
  const date = (given(task, "logical_date") ?? given(task, "execution_date"))?.value;
  if (!date) return task.hasUnknownArguments || task.hasOwnExecution ? "other" : "now";
  if (date.kind !== "string") return "other";
  if (OWN_DATE.test(date.value)) return "same";
  const timetable = OWN_DAY.test(date.value) ? timetableOf(dag) : undefined;
  if (!timetable || timetable.isZoneAssumed) return "other";
  return isAlwaysAtMidnight(timetable) ? "same" : "midnight";
}
