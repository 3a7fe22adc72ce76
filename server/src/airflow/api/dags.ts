import { invoke } from "../../python/builtins/helpers.ts";
import { unpack } from "../../python/core/arguments.ts";
import { getAttribute, markPartial, setOwnAttribute } from "../../python/core/attributes.ts";
import { call, callSpecial } from "../../python/core/calls.ts";
import { contains } from "../../python/core/comparison.ts";
import { asClass, asPayload, asText, known, payloadOf } from "../../python/core/conversions.ts";
import { markEffect } from "../../python/core/journal.ts";
import { fn, type Members, nativeClass, withoutFirst } from "../../python/core/natives.ts";
import type { Runtime } from "../../python/core/runtime.ts";
import { fail } from "../../python/core/signals.ts";
import {
  type Args,
  type Class,
  guessOf,
  Instance,
  List,
  Native,
  Str,
  Unknown,
  type Value,
} from "../../python/core/values.ts";
import { type Authoring, authoringOf } from "../authoring.ts";
import { DagDraft, type GroupDraft, type Naming, type Settings, TaskDraft } from "../drafts.ts";
import { idValue, mergeDefaults, namingOf, settingsOf, textOf, valueOf } from "../settings.ts";
import { TASK_NOT_FOUND } from "./constants.ts";
import { Decorated, decoratorSpan, innermostFunction } from "./decorated.ts";
import { newGroup, taskGroupClass } from "./groups.ts";
import { paramsOf } from "./params.ts";
import { byId, doubtedBy, taskList, viewOf } from "./task-members.ts";
import { decoratorWithOptions, taskDecorator } from "./taskflow.ts";
import { adopt } from "./tasks.ts";
import { usualDagSettings } from "./usual-values.ts";
import { join } from "./wiring.ts";

const PARAMETERS = ["dag_id", "description", "schedule"];

/** What a parameter of a `@dag` function is while the DAG is built. Its value comes with each run. */
export const DAG_PARAM = nativeClass("DagParam", { __str__: fn(["self"], () => new Str("{{ a parameter }}")) });

let theClass: Class | undefined;

export function dagClass(): Class {
  theClass ??= markPartial(nativeClass("DAG", dagMembers()));
  return theClass;
}

export function dagDecorator(): Value {
  return decoratorWithOptions((py, callable, options) => {
    const decorated = new Decorated(
      py,
      callable,
      settingsOf(py, options, "decorator", PARAMETERS),
      decoratorSpan(py, callable),
    );
    const factory = new Native((inner, args) => {
      authoringOf(inner).dagCalls.add(inner.site);
      return withinNewDag(inner, decorated, decorated.naming(inner, "dag_id"), () =>
        call(inner, callable, asParams(callable, args)),
      );
    });
    factory.name = decorated.name.id;
    return factory;
  });
}

/** How a helper finds the DAG or group whose `with` it is called in, or opens one without a `with`. */
export function contextNames(): Record<string, Value> {
  return {
    get_current_context: new Native(
      (py) => authoringOf(py).runContext ?? new Unknown(py.cause("outside", "the context of the run")),
    ),
    DagContext: contextClass(
      "DagContext",
      "dag",
      ({ dag }) => dag,
      ({ openDags }) => openDags,
    ),
    TaskGroupContext: contextClass(
      "TaskGroupContext",
      "task_group",
      (each) => each.groupFor(each.dag),
      ({ openGroups }) => openGroups,
    ),
  };
}

/** Airflow 2 has `noun` in the name of each method. */
function contextClass(
  name: string,
  noun: string,
  find: (authoring: Authoring) => DagDraft | GroupDraft | undefined,
  stackOf: (authoring: Authoring) => (DagDraft | GroupDraft)[],
): Class {
  const current = new Native((py) => find(authoringOf(py))?.instance ?? null);
  // The stacks are not undone with an arm of a condition.
  const unconditionally = (py: Runtime): Authoring => {
    if (py.conditions[0]) py.host.lost(py.conditions[0].fork.cause);
    return authoringOf(py);
  };
  const push = fn([noun], (py, manager) => {
    unconditionally(py);
    const enter = (noun === "dag" ? dagClass() : taskGroupClass()).lookup("__enter__") ?? null;
    const entered = invoke(py, enter, manager);
    if (entered instanceof Unknown) py.host.lost(entered.cause);
    return null;
  });
  const pop = fn([], (py) => stackOf(unconditionally(py)).pop()?.instance ?? null);
  const legacy = {
    [`get_current_${noun}`]: current,
    [`push_context_managed_${noun}`]: push,
    [`pop_context_managed_${noun}`]: pop,
  };
  return nativeClass(name, {}, { statics: { get_current: current, push, pop, ...legacy } });
}

export function withinNewDag(py: Runtime, decorated: Decorated, naming: Naming, build: () => unknown): Instance {
  const { openDags } = authoringOf(py);
  const dag = newDag(py, dagClass());
  dag.definition = decorated.definition(py);
  initialiseDag(py, dag, decorated.settings, naming);
  openDags.push(dag);
  try {
    build();
  } finally {
    openDags.pop();
  }
  dag.isRegistered = valueOf(dag.settings, "auto_register") !== false;
  return dag.instance;
}

function newDag(py: Runtime, type: Class): DagDraft {
  const dag = new DagDraft(py);
  dag.instance = new Instance(type, dag);
  dag.definition = authoringOf(py).here();
  newGroup(py, taskGroupClass(), dag.root).dag = dag;
  return dag;
}

function initialiseDag(py: Runtime, dag: DagDraft, settings: Settings, { id, written, doubt }: Naming): void {
  const authoring = authoringOf(py);
  const { attributes } = dag.instance;
  markEffect();
  Object.assign(dag, { id, settings, conditions: py.conditions });
  if (written) dag.definition = { ...dag.definition, id: written };
  for (const [name, { value }] of settings.given) attributes.set(name, value);
  attributes.set("dag_id", idValue({ id, doubt }, literalOf(settings)));
  const defaults = mergeDefaults(py, valueOf(settings, "default_args"));
  if (!settings.given.has("default_args")) defaults.doubt = settings.more;
  attributes.set("default_args", defaults);
  const params = valueOf(settings, "params");
  if (params !== undefined) attributes.set("params", paramsOf(py, params));
  if (authoring.probe) return;
  authoring.count("DAGs");
  authoring.dags.push(dag);
  const cause = doubt ?? py.conditions[0]?.fork.cause;
  if (cause) authoring.addGap(dag, "dag-id", cause);
}

function rename(py: Runtime, dag: DagDraft, value: Value): void {
  const authoring = authoringOf(py);
  const { id, written, doubt } = namingOf(py, { value, span: py.site });
  const conditions = authoring.conditionsWithin(dag);
  const cause = doubt ?? conditions[0]?.fork.cause;
  if (cause) authoring.addGap(dag, "dag-id", cause);
  if (authoring.probe || id === dag.id || conditions.some(({ isRuledOut }) => isRuledOut)) return;
  markEffect();
  Object.assign(dag, { id, definition: { ...dag.definition, id: written } });
}

function literalOf(settings: Settings): Str["literal"] {
  const id = valueOf(settings, "dag_id");
  return id instanceof Str ? id.literal : undefined;
}

/** Airflow hands each of the function's parameters on as a `DagParam`, whatever it was given. */
function asParams(callable: Value, args: Args): Args {
  const parameters = innermostFunction(callable)?.node.parameters;
  if (!parameters) return args;
  const names = parameters.filter(({ kind }) => kind !== "*").map(({ name }) => name);
  return { positional: [], keywords: new Map(names.map((name) => [name, new Instance(DAG_PARAM, undefined)])) };
}

function dagMembers(): Members {
  const getter = (read: (dag: DagDraft, py: Runtime) => Value): Members[string] => ({
    get: (py, self) => read(asPayload(py, self, DagDraft), py),
  });
  const tasksWhere = (matches: (task: TaskDraft) => boolean): Members[string] =>
    getter((dag, py) => taskList(py, dag, tasksIn(py, dag).filter(matches)));
  const add = (py: Runtime, self: Value, values: readonly Value[]): null => {
    const dag = asPayload(py, self, DagDraft);
    for (const value of values) {
      const task = payloadOf(guessOf(value), TaskDraft);
      if (task && !task.dag) adopt(authoringOf(py), task, dag);
      if (value instanceof Unknown) authoringOf(py).addGap(dag, "anything", value.cause);
    }
    return null;
  };
  return {
    ...usualDagSettings(),
    __new__: new Native((py, { positional: [type = null] }) => newDag(py, asClass(py, type)).instance),
    __init__: new Native((py, args) => {
      const settings = settingsOf(py, withoutFirst(args), "call", PARAMETERS);
      const naming = namingOf(py, settings.given.get("dag_id"), (settings.more ?? args.morePositional)?.cause);
      const dag = asPayload(py, args.positional[0] ?? null, DagDraft);
      initialiseDag(py, dag, settings, naming);
      callSpecial(py, dag.instance, "__attrs_post_init__");
      return null;
    }),
    __attrs_post_init__: new Native(() => null),
    __setattr__: new Native((py, { positional: [self = null, key = null, value = null] }) => {
      const [dag, name] = [asPayload(py, self, DagDraft), asText(py, key)];
      const isId = /^_?dag_id$/.test(name);
      setOwnAttribute(py, known(py, self), isId ? "dag_id" : name, value);
      if (isId && authoringOf(py).dags.includes(dag)) rename(py, dag, value);
      return null;
    }),
    __enter__: fn(["self"], (py, self) => {
      const dag = asPayload(py, self, DagDraft);
      authoringOf(py).openDags.push(dag);
      dag.isRegistered = valueOf(dag.settings, "auto_register") !== false;
      return self;
    }),
    __exit__: new Native((py) => (authoringOf(py).openDags.pop(), null)),
    tasks: tasksWhere(() => true),
    roots: tasksWhere((task) => task.upstream.size === 0),
    leaves: tasksWhere((task) => task.downstream.size === 0),
    teardowns: tasksWhere((task) => task.isTeardown),
    task_ids: getter((dag, py) =>
      doubtedBy(dag, new List(tasksIn(py, dag).map((task) => getAttribute(py, task.instance, "task_id")))),
    ),
    task_dict: getter((dag, py) => viewOf(py, dag, byId(py, [...dag.tasks.values()]))),
    task_group_dict: getter((dag, py) => doubtedBy(dag, byId(py, [...dag.groups.values()]))),
    task_group: getter((dag) => dag.root.instance),
    fileloc: getter((dag) => new Str(dag.definition.call.file)),
    folder: getter((dag) => new Str(dag.definition.call.file.replace(/\/[^/]*$/, ""))),
    task: getter(({ instance: value, definition: { call: span } }) =>
      taskDecorator("@task", { given: new Map([["dag", { value, span, origin: "decorator" }]]), more: undefined }),
    ),
    param: new Native(() => new Instance(DAG_PARAM, undefined)),
    has_task: fn(["self", "task_id"], (py, self, id) => lookUp(py, self, id) !== undefined),
    has_task_group: fn(["self", "task_group_id"], (py, self, id) =>
      contains(py, getAttribute(py, self, "task_group_dict"), id),
    ),
    get_task: fn(["self", "task_id"], getTask),
    add_task: fn(["self", "task"], (py, self, task) => add(py, self, [task])),
    add_tasks: fn(["self", "tasks"], (py, self, tasks) => add(py, self, unpack(py, tasks).values)),
    set_dependency: fn(["self", "upstream_task_id", "downstream_task_id"], (py, self, up, down) => {
      const [from = null, to = null] = [up, down].map((id) => py.settle(() => getTask(py, self, id)));
      return join(py, from, "down", to);
    }),
  };
}

function tasksIn(py: Runtime, dag: DagDraft): TaskDraft[] {
  py.allocate(dag.tasks.size, "items");
  return [...dag.tasks.values()];
}

function getTask(py: Runtime, self: Value, id: Value): Value {
  return lookUp(py, self, id)?.instance ?? fail(TASK_NOT_FOUND, `no task '${asText(py, id)}'`);
}

function lookUp(py: Runtime, self: Value, id: Value): TaskDraft | undefined {
  const dag = asPayload(py, self, DagDraft);
  const task = dag.tasks.get(asText(py, id));
  if (id instanceof Str && !authoringOf(py).probe) dag.lookups.push(textOf(id, py.site));
  if (!task || task.isConditional) py.assume(doubtedBy(dag, new List()).doubt);
  return task;
}
