import { invoke } from "../../python/builtins/helpers.ts";
import { getAttribute, markPartial, setOwnAttribute } from "../../python/core/attributes.ts";
import { call } from "../../python/core/calls.ts";
import { contains } from "../../python/core/comparison.ts";
import { asClass, asPayload, asText, truth } from "../../python/core/conversions.ts";
import { takesKeyword } from "../../python/core/functions.ts";
import { missingKey } from "../../python/core/items.ts";
import { markEffect } from "../../python/core/journal.ts";
import { fn, type Members, nativeClass, withoutFirst } from "../../python/core/natives.ts";
import type { Runtime } from "../../python/core/runtime.ts";
import {
  type Args,
  type Class,
  guessOf,
  Instance,
  List,
  Native,
  Str,
  Tuple,
  Unknown,
  type Value,
} from "../../python/core/values.ts";
import { type Authoring, authoringOf } from "../authoring.ts";
import { Exhausted } from "../../python/core/signals.ts";
import { contentsOf } from "../contents.ts";
import { DagDraft, GroupDraft, type Naming, type Settings, TaskDraft } from "../drafts.ts";
import { draftOf, idValue, mergeDefaults, namingOf, noteSuffix, settingsOf, valueOf, withSuffix } from "../settings.ts";
import { Decorated, decoratorSpan, innermostFunction } from "./decorated.ts";
import { endsOf, leavesOf, Output, rootsOf } from "./edges.ts";
import { expansionMembers } from "./operators.ts";
import { byId, doubtedBy, outputOf, taskList } from "./task-members.ts";
import { decoratedMembers, decoratorWithOptions } from "./taskflow.ts";
import { dependOn, mappingOf, overridden, WIRING_MEMBERS } from "./tasks.ts";
import { linkableOf, wiringMembers } from "./wiring.ts";

const PARAMETERS = ["group_id", "prefix_group_id", "parent_group", "dag", "default_args"];

/** Ids grow with it, and all that draws a group calls itself. */
const MAX_DEPTH = 100;

/** Airflow names and joins a group's tasks through these, and the evaluator does not. */
const GRAPH_MEMBERS = ["child_id", "get_roots", "get_leaves"];

interface MappedInputs {
  readonly inputs: readonly Value[];
  /** Those that make edges. */
  readonly direct: readonly Value[];
}

let groupClass: Class | undefined;

export function taskGroupClass(): Class {
  groupClass ??= markPartial(nativeClass("TaskGroup", groupMembers()), ["task_id", "operator", "output", "__len__"]);
  return groupClass;
}

export function taskGroupDecorator(): Value {
  const groupFunction = nativeClass("_TaskGroupFactory", {
    ...decoratedMembers(),
    __call__: new Native((py, args) =>
      fill(py, asPayload(py, args.positional[0] ?? null, Decorated), withoutFirst(args)),
    ),
    ...expansionMembers((py, self, mapped, inputs) => {
      const decorated = asPayload(py, self, Decorated);
      // Unlike a mapped task, a group takes no edge from an output inside a list or a dict.
      const direct = inputs
        .flatMap((input) => (mapped.given.size === 0 && input instanceof List && !input.doubt ? input.items : [input]))
        .filter((input) => linkableOf(input) ?? input instanceof Unknown);
      const outputs = contentsOf(py, new Tuple(direct)).map(({ value }) => linkableOf(value));
      const argument = outputOf(outputs.flatMap((node) => (node instanceof Output ? endsOf(node, "up") : [])));
      const all = innermostFunction(decorated.callable)?.node.parameters.filter(takesKeyword) ?? [];
      const names = mapped.more ? all.map(({ name }) => name) : [...mapped.given.keys()];
      const keywords = new Map<string, Value>(names.map((name) => [name, argument]));
      for (const [name, { value }] of decorated.partial.given) keywords.set(name, value);
      return fill(py, decorated, { positional: [], keywords }, { inputs, direct });
    }),
  });
  // As in Airflow, an id without `group_id=` is ignored.
  return decoratorWithOptions((py, callable, options) => {
    return new Instance(
      groupFunction,
      new Decorated(py, callable, settingsOf(py, options, "decorator"), decoratorSpan(py, callable)),
    );
  });
}

export function newGroup(py: Runtime, type: Class, group = new GroupDraft(py)): GroupDraft {
  group.instance = new Instance(type, group);
  group.definition = authoringOf(py).here();
  return group;
}

/** Calls a `@task_group` function inside a new group. What it returns stands for the group, unless that is `None`. */
function fill(py: Runtime, decorated: Decorated, args: Args, mappedOver?: MappedInputs): Value {
  const { openGroups } = authoringOf(py);
  const group = newGroup(py, taskGroupClass());
  group.definition = decorated.definition(py);
  initialiseGroup(py, group, decorated.settings, decorated.naming(py, "group_id"), true);
  if (mappedOver) group.mapping = mappingOf(py, mappedOver.inputs);
  openGroups.push(group);
  let result: Value;
  try {
    result = call(py, decorated.callable, args);
  } finally {
    openGroups.pop();
  }
  for (const input of mappedOver?.direct ?? []) dependOn(py, group, input);
  return result ?? group.instance;
}

function initialiseGroup(
  py: Runtime,
  group: GroupDraft,
  settings: Settings,
  naming: Naming,
  addsSuffix: boolean,
): void {
  const authoring = authoringOf(py);
  const [ownDag, ownParent] = [
    draftOf(valueOf(settings, "dag"), DagDraft),
    draftOf(valueOf(settings, "parent_group"), GroupDraft),
  ];
  const dag = ownDag.draft ?? ownParent.draft?.dag ?? authoring.dag ?? authoring.groupFor(undefined)?.dag;
  const parent = ownParent.draft ?? authoring.groupFor(dag);
  const prefixes = py.settle(() => truth(py, settings.given.get("prefix_group_id")?.value ?? true));
  const doubt =
    naming.doubt ?? parent?.doubt ?? ownParent.doubt ?? (prefixes instanceof Unknown ? prefixes.cause : undefined);
  markEffect();
  let id = (parent?.prefix ?? "") + naming.id;
  if (dag && (addsSuffix || naming.doubt)) id = freeId(py, dag, parent?.prefix ?? "", naming.id);
  Object.assign(group, { dag, parent, id, label: id.slice(parent?.prefix.length) });
  // A group without a prefix of its own drops its parent's too.
  if (guessOf(prefixes) !== false) Object.assign(group, { prefix: `${id}.`, doubt });
  else if (prefixes instanceof Unknown) group.doubt = prefixes.cause;
  const { attributes } = group.instance;
  const defaults = mergeDefaults(
    py,
    parent?.instance.attributes.get("default_args"),
    valueOf(settings, "default_args"),
  );
  defaults.doubt ??= settings.more;
  attributes.set("default_args", defaults);
  attributes.set("prefix_group_id", prefixes);
  attributes.set("tooltip", valueOf(settings, "tooltip") ?? new Unknown(py.cause("outside", "the tooltip of a group")));
  if (naming.written) group.definition = { ...group.definition, id: naming.written };
  attributes.set("group_id", idValue({ id, doubt }));
  if (authoring.probe || !dag) return;
  if (!doubt && !ownDag.doubt) noteClash(authoring, dag, group);
  const own = overridden(group.instance.type, [...WIRING_MEMBERS, ...GRAPH_MEMBERS]);
  if (own) authoring.addGap(dag, "anything", py.cause("outside", `the group's own \`${own}\``));
  authoring.count("groups");
  group.depth = (parent?.depth ?? 0) + 1;
  if (group.depth > MAX_DEPTH) throw new Exhausted(py.cause("limit", `the limit of ${MAX_DEPTH} nested groups`));
  group.instance.standsFor = dag.groups.get(id) ?? group;
  parent?.children.add(group);
  if (parent && overridden(parent.instance.type, ["add"]))
    invoke(py, getAttribute(py, parent.instance, "add"), group.instance);
  noteSuffix(id, dag.suffixes);
  (dag.groups.get(id) ?? group).occasions.add(py.conditions);
  if (!dag.groups.has(id) && !authoring.conditionsWithin(dag).some(({ isRuledOut }) => isRuledOut))
    dag.groups.set(id, group);
}

function noteClash(authoring: Authoring, dag: DagDraft, { id, definition }: GroupDraft): void {
  const first = dag.groups.get(id) ?? dag.tasks.get(id);
  if (!first?.occasions.all.some((occasion) => occasion.length === 0) || !authoring.isSurelyReached) return;
  authoring.addFault({
    kind: "duplicate-task-id",
    isGroup: true,
    dagId: dag.id,
    taskId: id,
    span: definition.id?.span ?? definition.call,
    first: first.definition.call,
    again: definition,
  });
}

function freeId(py: Runtime, dag: DagDraft, prefix: string, label: string): string {
  const isTaken = (id: string): boolean =>
    dag.groups.get(id)?.occasions.canCoincideWith(py.conditions) ?? dag.tasks.has(id);
  // Airflow numbers a nested group after the top-level ones of its name, and fails if that id is taken too.
  const numbered = `${prefix}${label}__${(dag.suffixes.get(label) ?? 0) + 1}`;
  return prefix && isTaken(prefix + label) && !isTaken(numbered)
    ? numbered
    : withSuffix(prefix + label, isTaken, dag.suffixes);
}

function groupMembers(): Members {
  const tasksBy =
    (select: (group: GroupDraft) => TaskDraft[]) =>
    (py: Runtime, self: Value): Value => {
      const group = asPayload(py, self, GroupDraft);
      if (group.memberDoubt) py.assume({ cause: group.memberDoubt, assumed: true });
      return taskList(py, group.dag, select(group));
    };
  const child = (): Native =>
    fn(["self", "label"], (py, self, label) => {
      const group = asPayload(py, self, GroupDraft);
      const wanted = group.prefix + asText(py, label);
      py.step(group.children.size >> 4);
      return group.children.values().find(({ id }) => id === wanted)?.instance ?? missingKey(label);
    });
  const getter = (read: (group: GroupDraft, py: Runtime) => Value): Members[string] => ({
    get: (py, self) => read(asPayload(py, self, GroupDraft), py),
  });
  return {
    ...wiringMembers(),
    __new__: new Native((py, { positional: [type = null] }) => newGroup(py, asClass(py, type)).instance),
    __init__: new Native((py, args) => {
      const settings = settingsOf(py, withoutFirst(args), "call", PARAMETERS);
      const naming = namingOf(py, settings.given.get("group_id"), settings.more?.cause);
      const addsSuffix = valueOf(settings, "add_suffix_on_collision") === true;
      initialiseGroup(py, asPayload(py, args.positional[0] ?? null, GroupDraft), settings, naming, addsSuffix);
      return null;
    }),
    __setattr__: new Native((py, { positional: [self = null, key = null, value = null] }) => {
      const [group, name] = [asPayload(py, self, GroupDraft), asText(py, key)];
      if (/^(?:_|prefix_)group_id$/.test(name))
        authoringOf(py).addGap(group.dag, "anything", py.cause("outside", `a change of \`${name}\``));
      setOwnAttribute(py, group.instance, name, value);
      return null;
    }),
    __enter__: fn(["self"], (py, self) => {
      authoringOf(py).openGroups.push(asPayload(py, self, GroupDraft));
      return self;
    }),
    __exit__: new Native((py) => (authoringOf(py).openGroups.pop(), null)),
    __iter__: fn(
      ["self"],
      tasksBy((group) => group.tasks),
    ),
    iter_tasks: fn(
      ["self"],
      tasksBy((group) => group.tasks),
    ),
    get_roots: fn(["self"], tasksBy(rootsOf)),
    get_leaves: fn(["self"], tasksBy(leavesOf)),
    roots: { get: tasksBy(rootsOf) },
    leaves: { get: tasksBy(leavesOf) },
    __getitem__: child(),
    get_child_by_label: child(),
    child_id: fn(
      ["self", "label"],
      (py, self, label) => new Str(asPayload(py, self, GroupDraft).prefix + asText(py, label)),
    ),
    add: fn(["self", "task"], (py, self, added) => {
      // The task keeps its id, and only changes group.
      const [group, task] = [asPayload(py, self, GroupDraft), linkableOf(guessOf(added))];
      if (!(task instanceof TaskDraft) || authoringOf(py).probe) return added;
      const [condition] = group.dag ? authoringOf(py).conditionsWithin(group.dag) : [];
      if (condition) authoringOf(py).addGap(group.dag, "wiring", condition.fork.cause, [task]);
      task.group?.children.delete(task);
      task.group = group;
      group.children.add(task);
      return added;
    }),
    children: getter((group, py) => doubtedBy(group.dag, byId(py, [...group.children]))),
    node_id: getter((group) => group.instance.attributes.get("group_id") ?? null),
    label: getter((group) => new Str(group.label)),
    dag: getter((group) => group.dag?.instance ?? null),
    parent_group: getter((group) => group.parent?.instance ?? null),
    is_root: getter((group) => !group.parent),
    has_task: fn(["self", "task"], (py, self, task) => contains(py, tasksBy((group) => group.tasks)(py, self), task)),
  };
}
