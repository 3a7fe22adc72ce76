import { getAttribute, markPartial } from "../../python/core/attributes.ts";
import { unpack } from "../../python/core/arguments.ts";
import { asPayload, truth } from "../../python/core/conversions.ts";
import { watched } from "../../python/core/journal.ts";
import { dictOf, store } from "../../python/core/mappings.ts";
import { fn, type Members, nativeClass } from "../../python/core/natives.ts";
import type { Runtime } from "../../python/core/runtime.ts";
import { fail } from "../../python/core/signals.ts";
import {
  type Class,
  type Dict,
  guessOf,
  Instance,
  type Keyed,
  List,
  Native,
  PySet,
  Str,
  type Value,
} from "../../python/core/values.ts";
import { authoringOf } from "../authoring.ts";
import { type DagDraft, type GroupDraft, TaskDraft } from "../drafts.ts";
import { endsOf, Output } from "./edges.ts";
import { assignSetting } from "./tasks.ts";
import { usualTaskSettings } from "./usual-values.ts";
import { join, linkableOf, wiringMembers } from "./wiring.ts";

// What code can ask of a task, and of a task's output.

export function taskMembers(): Members {
  const getter = (read: (task: TaskDraft, py: Runtime) => Value): Members[string] => ({
    get: (py, self) => read(asPayload(py, self, TaskDraft), py),
  });
  const children = (task: TaskDraft): TaskDraft[] => [...task.downstream.keys()];
  const relatives = (make: typeof taskList, isFlat: boolean): Native =>
    fn(["self", "upstream?"], (py, self, upstream = false) => {
      const task = asPayload(py, self, TaskDraft);
      const next = truth(py, upstream) ? (from: TaskDraft): TaskDraft[] => [...from.upstream] : children;
      const found = new Set(next(task));
      for (const other of isFlat ? found : []) {
        const further = next(other);
        py.step(further.length);
        for (const each of further) found.add(each);
      }
      return make(py, task.dag, [...found]);
    });
  return {
    ...wiringMembers(),
    ...roleMembers(),
    ...usualTaskSettings(),
    output: getter((task) => outputOf([task])),
    dag: getter((task) => task.dag?.instance ?? fail("RuntimeError", "the task has no DAG yet")),
    dag_id: getter((task, py) => getAttribute(py, task.dag?.instance ?? null, "dag_id")),
    task_group: getter((task) => task.group?.instance ?? null),
    node_id: getter((task, py) => getAttribute(py, task.instance, "task_id")),
    label: getter((task) => new Str(task.id.slice(task.group?.prefix.length))),
    task_type: getter((task) => new Str(task.instance.type.name)),
    operator_name: getter(({ instance: { type } }) => type.lookup("custom_operator_name") ?? new Str(type.name)),
    trigger_rule: getter(() => new Str("all_success")),
    is_setup: getter(() => false),
    is_teardown: getter(() => false),
    roots: getter((task) => new List([task.instance])),
    leaves: getter((task) => new List([task.instance])),
    upstream_list: getter((task, py) => taskList(py, task.dag, [...task.upstream])),
    downstream_list: getter((task, py) => taskList(py, task.dag, children(task))),
    upstream_task_ids: getter((task, py) => viewOf(py, task.dag, idSet(py, task.dag, [...task.upstream]))),
    downstream_task_ids: getter((task, py) => viewOf(py, task.dag, idSet(py, task.dag, children(task)))),
    _downstream_task_ids: getter((task, py) => getAttribute(py, task.instance, "downstream_task_ids")),
    get_direct_relatives: relatives(taskList, false),
    get_flat_relatives: relatives(taskList, true),
    get_direct_relative_ids: relatives(idSet, false),
    get_flat_relative_ids: relatives(idSet, true),
    has_dag: fn(["self"], (py, self) => asPayload(py, self, TaskDraft).dag !== undefined),
  };
}

/** Some of a DAG's tasks. If the DAG has gaps, there may be others. */
export function taskList(py: Runtime, dag: DagDraft | undefined, tasks: readonly TaskDraft[]): List | PySet {
  py.allocate(tasks.length, "items");
  return doubtedBy(dag, new List(tasks.map((task) => task.instance)));
}

export function byId(py: Runtime, nodes: readonly (TaskDraft | GroupDraft)[]): Dict {
  py.allocate(nodes.length, "items");
  return dictOf(nodes.map(({ id, instance }) => [id, instance]));
}

export function doubtedBy<T extends { doubt: List["doubt"] }>(dag: DagDraft | undefined, container: T): T {
  const gap =
    dag?.contingent.values().next().value?.gap ??
    dag?.gaps.values().find(({ affects }) => affects === "wiring" || affects === "anything");
  if (gap) container.doubt = { cause: gap.cause, assumed: true };
  return container;
}

/** A container that in Airflow is the graph's own record. Here it is a copy, so a change to it is a gap. */
export function viewOf<T extends Keyed>(py: Runtime, dag: DagDraft | undefined, container: T): T {
  return watched(doubtedBy(dag, container), () => noteTampering(py, dag));
}

export function noteTampering(py: Runtime, dag: DagDraft | undefined): void {
  authoringOf(py).addGap(dag, "anything", py.cause("outside", "a direct change to Airflow's record of the graph"));
}

let outputClass: Class | undefined;

export function outputOf(tasks: readonly TaskDraft[]): Instance {
  const output = new Instance(xcomArgClass(), new Output(tasks));
  if (tasks.length === 1) output.standsFor = tasks[0]?.instance.standsFor;
  return output;
}

export function xcomArgClass(): Class {
  const derived = (): Native => new Native((_, { positional: [self] }) => outputOf(tasksOf(self)));
  const combined = (): Native => new Native((_, { positional }) => outputOf(positional.flatMap(tasksOf)));
  const operator = (py: Runtime, self: Value): Value => tasksOf(self)[0]?.instance ?? py.giveUp("a mapped argument");
  const asTemplate = (): Native => fn(["self"], () => new Str("{{ an XCom }}"));
  outputClass ??= markPartial(
    nativeClass("XComArg", {
      ...wiringMembers(),
      ...roleMembers(),
      __new__: new Native((_, { positional: [, task], keywords }) =>
        outputOf(tasksOf(task ?? keywords.get("operator"))),
      ),
      __getitem__: derived(),
      __iter__: fn(["self"], () => fail("TypeError", "'XComArg' object is not iterable")),
      __str__: asTemplate(),
      map: derived(),
      filter: derived(),
      zip: combined(),
      concat: combined(),
      operator: { get: operator },
      is_setup: { get: (_, self) => tasksOf(self)[0]?.isSetup ?? false },
      is_teardown: { get: (_, self) => tasksOf(self)[0]?.isTeardown ?? false },
      roots: { get: (py, self) => taskList(py, undefined, tasksOf(self)) },
      leaves: { get: (py, self) => taskList(py, undefined, tasksOf(self)) },
    }),
    ["task_id", "group_id", "children", "output", "__len__"],
  );
  return outputClass;
}

/** Setup and teardown. */
function roleMembers(): Members {
  const set = (py: Runtime, tasks: readonly TaskDraft[], name: string, value: Value): void => {
    for (const task of tasks) assignSetting(task, name, { value, span: py.site, origin: "assignment" });
  };
  return {
    as_setup: fn(["self"], (py, self) => {
      set(py, tasksOf(self), "is_setup", true);
      return self;
    }),
    as_teardown: fn(["self", "setups?", "on_failure_fail_dagrun?"], (py, self, setups = null, failsRun = null) => {
      const tasks = tasksOf(self);
      set(py, tasks, "is_teardown", true);
      set(py, tasks, "trigger_rule", new Str("all_done_setup_success"));
      if (failsRun !== null) set(py, tasks, "on_failure_fail_dagrun", failsRun);
      if (setups === null) return self;
      const all = linkableOf(guessOf(setups)) ? [setups] : unpack(py, setups).values;
      set(py, all.flatMap(tasksOf), "is_setup", true);
      join(py, self, "up", setups);
      return self;
    }),
    __enter__: fn(["self"], (py, self) => {
      const { setupScopes } = authoringOf(py);
      setupScopes.enter(tasksOf(self));
      const add = fn(["task"], (_, task) => {
        for (const added of tasksOf(task)) setupScopes.note(added);
        return null;
      });
      return new Instance(nativeClass("SetupTeardownContext", {}, { statics: { add_task: add } }), undefined);
    }),
    __exit__: new Native((py) => {
      const authoring = authoringOf(py);
      authoring.setupScopes.leave(authoring);
      return null;
    }),
  };
}

function tasksOf(value: Value | undefined): readonly TaskDraft[] {
  const node = linkableOf(guessOf(value));
  return node ? endsOf(node, "down") : [];
}

function idSet(py: Runtime, dag: DagDraft | undefined, tasks: readonly TaskDraft[]): PySet {
  py.allocate(tasks.length, "items");
  const ids = new PySet();
  for (const task of tasks) store(py, ids, getAttribute(py, task.instance, "task_id"), null);
  return doubtedBy(dag, ids);
}
