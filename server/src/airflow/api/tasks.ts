import { TASK_ARGUMENT_NAMES } from "../../dag/model.ts";
import { getAttribute } from "../../python/core/attributes.ts";
import { call } from "../../python/core/calls.ts";
import { payloadOf } from "../../python/core/conversions.ts";
import { lengthOf } from "../../python/core/iteration.ts";
import { markEffect } from "../../python/core/journal.ts";
import { argsOf } from "../../python/core/natives.ts";
import type { Runtime } from "../../python/core/runtime.ts";
import {
  type Cause,
  type Class,
  type Dict,
  guessOf,
  Instance,
  PyFunction,
  Str,
  Tuple,
  Unknown,
  type Value,
} from "../../python/core/values.ts";
import { type Authoring, authoringOf } from "../authoring.ts";
import { NEVER_TEMPLATED } from "../catalog/operators.ts";
import { contentsOf } from "../contents.ts";
import {
  DagDraft,
  GroupDraft,
  type MappingDraft,
  type Naming,
  type Setting,
  type Settings,
  TaskDraft,
} from "../drafts.ts";
import {
  combine,
  defaultsAsSettings,
  draftOf,
  idValue,
  mergeDefaults,
  namingOf,
  noteSuffix,
  valueOf,
  withSuffix,
} from "../settings.ts";
import { Output, relate } from "./edges.ts";
import { factsOf, templatedFieldsOf } from "./operator-facts.ts";

// What every way of making a task comes down to.

/** What `default_args` may supply that matters here. It is common for them to hold much else. */
const DEFAULTABLE = new Set<string>([
  ...TASK_ARGUMENT_NAMES,
  "task_id",
  "dag",
  "python_callable",
  "op_args",
  "op_kwargs",
  "bash_command",
  "inlets",
  "outlets",
  "on_execute_callback",
  "on_success_callback",
]);

/** Airflow makes every edge through these, and the evaluator does not. */
export const WIRING_MEMBERS = [
  "set_downstream",
  "set_upstream",
  "_set_relatives",
  "update_relative",
  "roots",
  "leaves",
];

export function newTask(py: Runtime, type: Class, definition = authoringOf(py).here()): TaskDraft {
  const task = new TaskDraft();
  task.instance = new Instance(type, task);
  task.definition = definition;
  task.wasOverrun = py.wasOverrun;
  return task;
}

export interface Surroundings {
  readonly dag?: DagDraft;
  readonly group?: GroupDraft;
  readonly defaults: Dict;
  readonly doubt?: Cause;
}

/** The DAG, the group and the `default_args` of a task made now with these arguments. */
export function surroundingsOf(py: Runtime, settings: Settings): Surroundings {
  const authoring = authoringOf(py);
  const [ownDag, ownGroup] = [
    draftOf(valueOf(settings, "dag"), DagDraft),
    draftOf(valueOf(settings, "task_group"), GroupDraft),
  ];
  const dag = ownDag.draft ?? (ownDag.doubt ? undefined : authoring.dag);
  const group = ownGroup.draft ?? authoring.groupFor(dag);
  const defaults = mergeDefaults(
    py,
    dag?.instance.attributes.get("default_args"),
    group?.instance.attributes.get("default_args"),
    valueOf(settings, "default_args"),
  );
  return { dag, group, defaults, doubt: ownDag.doubt ?? ownGroup.doubt };
}

/** `BaseOperator.__init__`. With a `naming`, as for TaskFlow, an id that is taken gets a suffix. */
export function initialise(
  py: Runtime,
  task: TaskDraft,
  given: Settings,
  naming?: Naming,
  found = surroundingsOf(py, given),
): void {
  const authoring = authoringOf(py);
  const settings = combine(defaultsAsSettings(found.defaults, py.site, DEFAULTABLE), given);
  const dag = found.dag ?? payloadOf(valueOf(settings, "dag"), DagDraft);
  const group = found.group ?? dag?.root;
  const { id, written, doubt } = naming ?? namingOf(py, settings.given.get("task_id"), settings.more?.cause);
  markEffect();
  task.id = (group?.prefix ?? "") + id;
  const open = authoring.openGroups.at(-1);
  const isInStrangeGroup = dag && open?.prefix && open.dag !== dag;
  task.idDoubt =
    doubt ?? group?.doubt ?? (isInStrangeGroup ? py.cause("outside", "a group of another DAG") : undefined);
  task.group = group;
  task.unknownArguments = settings.more;
  if (written) task.definition = { ...task.definition, id: written };
  if (dag && (naming || task.idDoubt)) task.id = withSuffix(task.id, (other) => isTaken(py, dag, other), dag.suffixes);
  const fullId = idValue({ id: task.id, doubt: task.idDoubt });
  if (group && overridden(group.instance.type, ["add"])) {
    // A group's own `add` sees the task with its id and nothing else.
    task.instance.attributes.set("task_id", fullId);
    call(py, getAttribute(py, group.instance, "add"), argsOf(task.instance));
  }
  // A rule that a subclass or the group has set by now is overwritten.
  task.instance.attributes.delete("trigger_rule");
  settings.given.forEach((setting, name) => {
    if (name !== "dag" && name !== "task_group") assignSetting(task, name, setting);
  });
  if (task.id !== id || naming || task.idDoubt) task.instance.attributes.set("task_id", fullId);
  task.isPhantom = authoring.probe !== undefined;
  if (authoring.probe) return authoring.probe.onOperator?.(task);
  authoring.setupScopes.note(task);
  const ownAdd = dag?.instance.type.lookup("add_task");
  if (dag && ownAdd instanceof PyFunction) call(py, ownAdd, argsOf(dag.instance, task.instance));
  if (dag && !task.dag) adopt(authoring, task, dag, found.doubt);
  if (!dag && group?.dag) {
    join(task, group);
    // Airflow 2 puts it in the group, from where an edge can bring it into the DAG. Airflow 3 may not.
    authoring.addGap(group.dag, "wiring", py.cause("outside", "a task that is made in a group, but in no DAG"), [task]);
  }
  if (!dag && (given.more ?? found.doubt)) {
    // It may have been given any of the file's DAGs.
    for (const other of authoring.dags)
      authoring.addGap(other, "anything", given.more?.cause ?? found.doubt ?? py.cause("error", "a task"));
  }
}

export function assignSetting(task: TaskDraft, name: string, setting: Setting): void {
  task.instance.attributes.set(name, setting.value);
  task.sources.set(name, setting);
}

/** `dag.add_task`. */
export function adopt(authoring: Authoring, task: TaskDraft, dag: DagDraft, placeDoubt?: Cause): void {
  if (task.isPhantom) return;
  const { py } = authoring;
  authoring.count("tasks");
  const occasion = authoring.conditionsWithin(dag);
  const first = dag.tasks.get(task.id) ?? dag.groups.get(task.id);
  const { foreign } = factsOf(task.instance.type);
  task.dag = dag;
  task.isPhantom = occasion.some((condition) => condition.isRuledOut);
  if (first instanceof TaskDraft && (occasion.length > 0 || first.isConditional)) {
    if (isTaken(py, dag, task.id)) placeDoubt ??= (occasion[0] ?? first.occasions.all[0]?.[0])?.fork.cause;
    task.twin = first;
    first.twins.push(task);
  }
  if (!first) {
    const earlier = dag.ruledOut.get(task.id);
    if (earlier) Object.assign(task, { twins: earlier.twins, occasions: earlier.occasions }).twins.push(earlier);
    if (task.isPhantom) dag.ruledOut.set(task.id, task);
  }
  task.instance.standsFor = (task.twin ?? task.twins[0])?.instance.standsFor ?? {};
  (task.twin ?? task).occasions.add(occasion);
  if (occasion.length > 0) authoring.addContingent(dag, [task], false);
  if (placeDoubt) authoring.addGap(dag, "wiring", placeDoubt, [task]);
  if (foreign) authoring.addGap(dag, "wiring", { ...foreign, span: task.definition.call }, [task]);
  const ownWiring = overridden(task.instance.type, WIRING_MEMBERS);
  if (ownWiring) authoring.addGap(dag, "wiring", py.cause("outside", `the operator's own \`${ownWiring}\``), [task]);
  if (task.idDoubt) authoring.addGap(dag, "task-id", task.idDoubt, [task]);
  if (first && !task.twin && !task.isPhantom) {
    task.isPhantom = true;
    const span = task.definition.id?.span ?? task.definition.call;
    authoring.addFault({
      kind: "duplicate-task-id",
      dagId: dag.id,
      taskId: task.id,
      span,
      first: first.definition.call,
      again: task.definition,
    });
    authoring.addGap(
      dag,
      "wiring",
      { kind: "error", description: `the second task with the id \`${task.id}\``, span },
      [task],
    );
  }
  if (task.twin && task.group && task.group !== task.twin.group) task.group.children.add(task.twin);
  if (!task.twin) noteSuffix(task.id, dag.suffixes);
  if (task.isPhantom || task.twin) return;
  dag.tasks.set(task.id, task);
  join(task, task.group ?? dag.root);
}

/** The first of these members that a class of the project has replaced. */
export function overridden(type: Class, names: readonly string[]): string | undefined {
  if (!type.span) return undefined;
  const own = type.mro.filter(({ span }) => span);
  return names.find((name) => own.some(({ attributes }) => attributes.values.has(name)));
}

function join(task: TaskDraft, group: GroupDraft): void {
  task.group = group;
  group.children.add(task);
}

/** Once the outermost constructor is done: outputs in templated fields become edges. */
export function finish(py: Runtime, task: TaskDraft): void {
  task.isBuilt = true;
  task.instance.attributes.values.forEach((value, name) => dependOnField(py, task, name, value));
  const { instance } = task;
  if (!instance.type.span) return;
  for (const name of templatedFieldsOf(py, instance).names) {
    const isProperty = instance.type.lookup(name) instanceof Instance;
    if (isProperty)
      dependOn(
        py,
        task,
        py.settle(() => getAttribute(py, instance, name)),
      );
  }
}

function isObject(value: Value): boolean {
  return value instanceof Instance || value instanceof Unknown;
}

export function dependOnField(py: Runtime, task: TaskDraft, name: string, value: Value): void {
  if (typeof value !== "object" || value === null || value instanceof Str || NEVER_TEMPLATED.has(name)) return;
  const { type } = task.instance;
  const { names, doubt } = templatedFieldsOf(py, task.instance);
  if (names.has(name)) return dependOn(py, task, value);
  const mayBeTemplated =
    doubt !== undefined || (factsOf(type).isOpen && task.sources.get(name)?.origin !== "assignment");
  if (!mayBeTemplated) return;
  const cause = doubt ?? {
    ...py.cause("library", `whether \`${name}\` of \`${type.name}\` is templated`),
    isHarmless: true,
  };
  dependOn(py, task, value, cause);
}

/** Makes the node a child of each task whose output is in `value`. */
export function dependOn(py: Runtime, node: TaskDraft | GroupDraft, value: Value, tentative?: Cause): void {
  const authoring = authoringOf(py);
  const tasks = node instanceof TaskDraft ? [node] : node.tasks;
  const contents = contentsOf(py, value, isObject);
  if (contents.length === 0) return;
  const operators = new Set<Value>([node.instance]);
  for (const { value: item, doubt, isRival } of contents) {
    // An operator stands, not for its own output, but for the outputs in its templated fields.
    if (item instanceof Instance && item.payload instanceof TaskDraft && !operators.has(item)) {
      operators.add(item);
      const fields = [...templatedFieldsOf(py, item).names].map((name) => item.attributes.get(name) ?? null);
      for (const found of contentsOf(py, new Tuple(fields)))
        contents.push({ ...found, doubt: doubt ?? found.doubt, isRival: isRival || found.isRival });
    }
    const output = payloadOf(item, Output);
    if (output && !isRival) relate(authoring, node, "up", [output], { doubt, tentative });
    else if (output && doubt) authoring.addGap(node.dag, "wiring", doubt, [...tasks, ...output.tasks]);
    else if (
      item instanceof Unknown &&
      node.definition.decorated &&
      ["error", "syntax", "limit"].includes(item.cause.kind)
    ) {
      authoring.addGap(node.dag, "wiring", item.cause, tasks);
    }
  }
}

/** `inputs` are the arguments of `expand`, or the one of `expand_kwargs`. */
export function mappingOf(py: Runtime, inputs: readonly Value[]): MappingDraft {
  const sources: TaskDraft[] = [];
  let literalLength: number | undefined = 1;
  for (const input of inputs) {
    const output = payloadOf(guessOf(input), Output);
    const length = output ? 1n : py.settle(() => BigInt(lengthOf(py, input)));
    if (output) sources.push(...output.tasks);
    literalLength =
      literalLength !== undefined && typeof length === "bigint" ? literalLength * Number(length) : undefined;
  }
  return { sources, ...(literalLength !== undefined && { literalLength }) };
}

/** An id is free again in the other arm of a condition. */
function isTaken(py: Runtime, dag: DagDraft, id: string): boolean {
  const isRuledOut = py.conditions.some((condition) => condition.isRuledOut);
  const earlier = dag.tasks.get(id) ?? (isRuledOut ? dag.ruledOut.get(id) : undefined);
  return earlier?.occasions.canCoincideWith(py.conditions) ?? false;
}
