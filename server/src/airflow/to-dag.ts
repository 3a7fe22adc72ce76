import type { Text } from "../dag/data.ts";
import {
  type Dag,
  type Edge,
  type Gap,
  type Group,
  type Mapping,
  type Task,
  TASK_ARGUMENT_NAMES,
  type TaskKind,
} from "../dag/model.ts";
import { PASSES_FAILURE_ON, triggerRuleNamed } from "../dag/trigger-rules.ts";
import type { AirflowVersion } from "../dag/version.ts";
import { Exhausted } from "../python/core/signals.ts";
import { truth } from "../python/core/conversions.ts";
import { guessOf, PyFunction, Str, Unknown, unwrap } from "../python/core/values.ts";
import type { Expression } from "../python/syntax.ts";
import type { Span } from "../text/span.ts";
import { outletNames } from "./api/assets.ts";
import { factsOf } from "./api/operator-facts.ts";
import { scheduleOf } from "./api/schedules.ts";
import type { Authoring } from "./authoring.ts";
import { branchOf } from "./bodies/branch.ts";
import { bodyOf } from "./bodies/body.ts";
import { callbackPullsOf } from "./bodies/callbacks.ts";
import { neverStops } from "./bodies/short-circuit.ts";
import { dateFunctionOf } from "./date-function.ts";
import { defaultZoneOf } from "./default-zone.ts";
import type { DagDraft, GroupDraft, MappingDraft, TaskDraft } from "./drafts.ts";
import { defaultsAsSettings, mergeDefaults, textOf } from "./settings.ts";
import { probing } from "./bodies/probe.ts";
import { toArgument } from "./to-data.ts";

/** What makes an `EmptyOperator` run after all. */
const REASONS_TO_RUN = ["on_execute_callback", "on_success_callback", "inlets", "outlets"];

/** A class of the project that defines one of these may not act as its base does. */
const RUN_TIME_METHODS = [
  "execute",
  "poke",
  "pre_execute",
  "execute_complete",
  "_get_dttm_filter",
  "_get_logical_date",
  "_handle_execution_date_fn",
  "get_count",
];

/** As many as the steps last for. */
export function toDags(
  authoring: Authoring,
  drafts: readonly DagDraft[],
  file: string,
  version: AirflowVersion,
): Dag[] {
  const dags: Dag[] = [];
  const defaultZone = drafts.length > 0 ? defaultZoneOf(authoring) : undefined;
  try {
    for (const draft of drafts) dags.push(toDag(authoring, draft, file, version, defaultZone));
  } catch (thrown) {
    if (!(thrown instanceof Exhausted)) throw thrown;
    authoring.addFileGap(thrown.cause);
  }
  return dags;
}

/** The same for drafts with the same tasks, rules and edges, in whatever order they were made. */
export function shapeOf({ tasks }: DagDraft): string {
  const describe = (task: TaskDraft): string =>
    JSON.stringify([task.id, writtenRule(task), [...task.downstream.keys()].map(({ id }) => id).sort()]);
  return [...tasks.values()].map(describe).sort().join();
}

function toDag(
  authoring: Authoring,
  draft: DagDraft,
  file: string,
  version: AirflowVersion,
  defaultZone: string | undefined,
): Dag {
  const drafts = [...draft.tasks.values()];
  for (const cause of authoring.lost) {
    authoring.py.step(10);
    authoring.py.site = cause.span;
    authoring.addGap(draft, "anything", cause);
  }
  const edges = drafts.flatMap((task) => edgesFrom(authoring, task));
  for (const task of drafts) compareTwins(authoring, task);
  for (const task of drafts.filter(({ wasOverrun }) => wasOverrun?.())) {
    authoring.py.site = task.definition.call;
    authoring.addGap(draft, "wiring", authoring.py.cause("outside", "a generator that is not used up"), [task]);
  }
  const tolerant = new Set(drafts.filter((task) => runsAfterFailure(authoring, task)));
  for (const task of tolerant) for (const child of task.downstream.keys()) tolerant.add(child);
  const tasks = drafts.map((task) => toTask(authoring, task, tolerant.has(task)));
  const callbackPulls = callbackPullsOf(authoring, draft);
  for (const { gap } of draft.contingent.values()) {
    authoring.py.site = gap.span;
    authoring.addGap(draft, gap.affects, gap.cause, gap.tasks);
  }
  const gaps = [...draft.gaps.values()].map(({ tasks: affected, ...gap }): Gap => {
    const present = [...affected].map((task) => task.twin ?? task).filter((task) => draft.tasks.get(task.id) === task);
    return { ...gap, taskIds: [...new Set(present.map((task) => task.id))] };
  });
  return {
    id: draft.id,
    file,
    version,
    definition: draft.definition,
    tasks,
    groups: [...draft.groups.values()].map(toGroup),
    edges,
    schedule: scheduleOf(authoring.py, draft.settings),
    arguments: dagArguments(authoring, draft),
    ...(defaultZone !== undefined && { defaultZone }),
    lookups: draft.lookups,
    ...(callbackPulls.length > 0 && { callbackPulls }),
    gaps,
  };
}

/** Two arms that make a task of the same id agree on the graph only if they make the same kind of task. */
function compareTwins(authoring: Authoring, task: TaskDraft): void {
  const cause = task.occasions.all.flat()[0]?.fork.cause;
  const role = (other: TaskDraft): string => {
    const { kind } = factsOf(other.instance.type);
    return [
      kind === "empty" || kind === "sensor" ? "task" : kind,
      other.isSetup,
      other.isTeardown,
      !other.mapping,
    ].join();
  };
  if (!cause) return;
  for (const twin of task.twins) {
    if (ruleOf(authoring, twin) !== ruleOf(authoring, task)) authoring.addGap(task.dag, "rule", cause, [task]);
    // What either of two branches or sensors does is more than one task can show.
    const isPlain = role(task).startsWith("task,");
    const isOtherOperator = twin.instance.type.name !== task.instance.type.name && cause.kind !== "library";
    if (!isPlain || isOtherOperator || role(twin) !== role(task)) authoring.addGap(task.dag, "wiring", cause, [task]);
  }
}

/** A plain teardown is left out: it runs after a failure, but has no say in the state of the run. */
function runsAfterFailure(authoring: Authoring, task: TaskDraft): boolean {
  const isPlainTeardown =
    task.isTeardown && (task.instance.attributes.get("on_failure_fail_dagrun") ?? false) === false;
  return !PASSES_FAILURE_ON.has(triggerRuleNamed(ruleOf(authoring, task)) ?? "all_success") && !isPlainTeardown;
}

function dagArguments({ py }: Authoring, { settings: { given }, instance, definition }: DagDraft): Dag["arguments"] {
  const defaults = defaultsAsSettings(mergeDefaults(py, instance.attributes.get("default_args")), definition.call);
  const date = (name: string): ReturnType<typeof given.get> => {
    const own = given.get(name);
    return own && own.value !== null ? own : defaults.given.get(name);
  };
  const settings = {
    start_date: date("start_date"),
    end_date: date("end_date"),
    catchup: given.get("catchup"),
    fail_fast: given.get("fail_fast") ?? given.get("fail_stop"),
  };
  return Object.fromEntries(
    Object.entries(settings).flatMap(([name, setting]) => (setting ? [[name, toArgument(setting)]] : [])),
  );
}

function edgesFrom(authoring: Authoring, from: TaskDraft): Edge[] {
  return [...from.downstream].map(([to, { span, label, tentative }]) => {
    authoring.py.site = span;
    if (tentative) authoring.addGap(from.dag, "wiring", tentative, [from, to]);
    return { from: from.id, to: to.id, span, ...(label !== undefined && { label }) };
  });
}

function toGroup({ id, label, parent, definition, mapping }: GroupDraft): Group {
  return {
    id,
    label,
    definition,
    ...(parent?.parent && { parent: parent.id }),
    ...(mapping && { mapping: toMapping(mapping) }),
  };
}

function toMapping(mapping: MappingDraft): Mapping {
  return { ...mapping, sources: mapping.sources.map((source) => source.id) };
}

function toTask(authoring: Authoring, task: TaskDraft, mayHideFailure: boolean): Task {
  const { py } = authoring;
  const { type, attributes } = task.instance;
  const kind = kindOf(authoring, task);
  const dateCallable = kind === "external-sensor" ? (attributes.get("execution_date_fn") ?? undefined) : undefined;
  const dateFunction =
    dateCallable === undefined ? undefined : probing(authoring, {}, () => dateFunctionOf(py, dateCallable));
  const shownAs = type.lookup("custom_operator_name");
  return {
    id: task.id,
    operator: shownAs instanceof Str ? shownAs.text : type.name,
    kind,
    triggerRule: triggerRuleNamed(ruleOf(authoring, task)) ?? "all_success",
    upstream: [...task.upstream].map((parent) => parent.id),
    downstream: [...task.downstream.keys()].map((child) => child.id),
    definition: task.definition,
    arguments: argumentsOf(task),
    body: bodyOf(authoring, task, mayHideFailure),
    outlets: outletNames(py, attributes.get("outlets")),
    ...(task.group?.parent && { group: task.group.id }),
    ...((task.isSetup || task.isTeardown) && { role: task.isSetup ? "setup" : "teardown" }),
    ...(task.mapping && { mapping: toMapping(task.mapping) }),
    ...(task.isConditional && { conditional: true }),
    ...((task.unknownArguments !== undefined || task.hasLateArguments) && { hasUnknownArguments: true }),
    ...(hasOwnExecution(task) && { hasOwnExecution: true }),
    ...(kind === "branch" && { branch: branchOf(authoring, task) }),
    ...(kind === "short-circuit" && neverStops(authoring, task) && { neverStops: true }),
    ...(dateFunction && { dateFunction }),
  };
}

function hasOwnExecution({ instance: { type, attributes } }: TaskDraft): boolean {
  const isOwn = (name: string): boolean => (attributes.get(name) ?? type.lookup(name)) instanceof PyFunction;
  return factsOf(type).foreign !== undefined || RUN_TIME_METHODS.some(isOwn);
}

function kindOf({ py }: Authoring, { instance, isPlaceholder }: TaskDraft): TaskKind {
  const { kind = "task" } = factsOf(instance.type);
  if (isPlaceholder) return "placeholder";
  const isSet = (name: string): boolean => py.settle(() => truth(py, instance.attributes.get(name) ?? null)) !== false;
  return kind === "empty" && REASONS_TO_RUN.some(isSet) ? "task" : kind;
}

function argumentsOf({ instance, sources, definition, mapping }: TaskDraft): Task["arguments"] {
  const found: { -readonly [Name in keyof Task["arguments"]]: Task["arguments"][Name] } = {};
  if (factsOf(instance.type).respectsRules) {
    found.ignore_downstream_trigger_rules = {
      value: { kind: "bool", value: false },
      span: definition.call,
      origin: "subclass",
    };
  }
  for (const name of TASK_ARGUMENT_NAMES) {
    const source = sources.get(name);
    const value = source && instance.attributes.get(name);
    if (!source || value === undefined) continue;
    const argument = toArgument({ value, origin: source.origin, span: source.span });
    const mappedOver = mapping && value instanceof Unknown ? stringsListedAt(source.span) : undefined;
    found[name] = mappedOver ? { ...argument, mappedOver } : argument;
  }
  return found;
}

/** A list that is written out has an unknown value only as an argument of `expand`. */
function stringsListedAt(span: Span): Text[] | undefined {
  const node = span as Expression;
  if (node.kind !== "list") return undefined;
  return node.items.flatMap((item) => (item.kind === "string" ? [textOf(new Str(item.value, item), item)] : []));
}

/** The rule as it is written, or our guess at it, with the gap noted. */
function ruleOf(authoring: Authoring, task: TaskDraft): string {
  const given = task.instance.attributes.get("trigger_rule");
  const doubt = given === undefined ? task.unknownArguments : given instanceof Unknown ? given : undefined;
  authoring.py.site = task.definition.call;
  if (doubt) authoring.addGap(task.dag, "rule", doubt.cause, [task]);
  return writtenRule(task);
}

function writtenRule({ instance }: TaskDraft): string {
  const rule = unwrap(guessOf(instance.attributes.get("trigger_rule")) ?? null);
  return rule instanceof Str ? rule.text : "all_success";
}
