import { getAttribute, markPartial } from "../../python/core/attributes.ts";
import { call, isCallable } from "../../python/core/calls.ts";
import { asClass, asPayload, asText, payloadOf } from "../../python/core/conversions.ts";
import { watched } from "../../python/core/journal.ts";
import { dictOf, store } from "../../python/core/mappings.ts";
import { type Members, nativeClass, withoutFirst } from "../../python/core/natives.ts";
import type { Runtime } from "../../python/core/runtime.ts";
import {
  type Args,
  type Class,
  Dict,
  guessOf,
  Instance,
  List,
  Native,
  Str,
  Unknown,
  type Value,
} from "../../python/core/values.ts";
import type { Naming, Setting, Settings, TaskDraft } from "../drafts.ts";
import { combine, idValue, settingsOf } from "../settings.ts";
import { Decorated, decoratorSpan, NO_SETTINGS, revised } from "./decorated.ts";
import { expansionMembers, mapTask, operatorClass } from "./operators.ts";
import { outputOf } from "./task-members.ts";
import { assignSetting, finish, initialise, newTask, overridden } from "./tasks.ts";

// `@task` and its variants, `@setup` and `@teardown`.

/** The attribute under which `@task.skip_if` and `@task.run_if` leave their mark. */
export const SKIP_CONDITION = "<skip condition>";

const MARKS = new Set(["is_setup", "is_teardown", "on_failure_fail_dagrun", SKIP_CONDITION]);

let taskFunction: Class | undefined;

/** `@task` or one of its variants, by the name that Airflow shows; or one made from the project's own operator. */
export function taskDecorator(operator: string | Class, fixed: Settings = NO_SETTINGS): Native {
  return decoratorWithOptions((py, callable, options) => {
    const settings = combine(fixed, settingsOf(py, options, "decorator"));
    const type = typeof operator === "string" ? operatorClass(operator) : operator;
    taskFunction ??= taskFunctionClass();
    return new Instance(taskFunction, new Decorated(py, callable, settings, decoratorSpan(py, callable), type));
  });
}

export function taskFlowNames(): Record<string, Value> {
  const plain = taskDecorator("@task");
  const marking = (marks: (options: Args) => Record<string, Value>): Native =>
    decoratorWithOptions((py, callable, options) => {
      const target = payloadOf(callable, Decorated)
        ? callable
        : plain.run(py, { positional: [callable], keywords: new Map() });
      const added = settingsOf(py, { positional: [], keywords: new Map(Object.entries(marks(options))) }, "decorator");
      return revised(target, (old) => ({ settings: combine(old.settings, added) }));
    });
  const skipping = (): Native => new Native(() => marking(() => ({ [SKIP_CONDITION]: true })));
  const collection = nativeClass(
    "TaskDecoratorCollection",
    {
      __call__: new Native((py, args) => plain.run(py, withoutFirst(args))),
      __getattr__: new Native((py, { positional: [, name = null] }) => taskDecorator(`@task.${asText(py, name)}`)),
    },
    { statics: { skip_if: skipping(), run_if: skipping() } },
  );
  return {
    task: new Instance(collection, undefined),
    task_decorator_factory: new Native((py, args) => {
      const decorate = taskDecorator(asClass(py, args.keywords.get("decorated_operator_class") ?? null));
      const options = new Map(
        [...args.keywords].filter(([name, value]) => name !== "decorated_operator_class" && value !== null),
      );
      return decorate.run(py, { ...args, keywords: options });
    }),
    setup: marking(() => ({ is_setup: true })),
    teardown: marking(({ keywords }) => ({
      ...Object.fromEntries(keywords),
      is_teardown: true,
      trigger_rule: new Str("all_done_setup_success"),
    })),
  };
}

/** A decorator that works both bare and called with options. */
export function decoratorWithOptions(apply: (py: Runtime, callable: Value, options: Args) => Value): Native {
  return new Native((py, options) => {
    const first = options.positional[0] ?? options.keywords.get("python_callable");
    const guess = guessOf(first);
    const isFunction =
      first !== undefined &&
      (guess === undefined ? first instanceof Unknown && first.path !== undefined : isCallable(guess));
    if (isFunction) return apply(py, first, options.positional.length > 0 ? withoutFirst(options) : options);
    return new Native((inner, { positional: [callable = null] }) => apply(inner, callable, options));
  });
}

/** What functions under `@task` and `@task_group` share. */
export function decoratedMembers(): Members {
  const part = (read: (decorated: Decorated) => Value): Members[string] => ({
    get: (py, self) => read(asPayload(py, self, Decorated)),
  });
  return {
    function: part(({ callable }) => callable),
    __wrapped__: part(({ callable }) => callable),
    __name__: part(({ name }) => (name.doubt ? new Unknown(name.doubt) : new Str(name.id))),
    override: new Native((py, args) =>
      revised(args.positional[0] ?? null, (old) => ({
        settings: combine(old.settings, settingsOf(py, args, "override")),
      })),
    ),
    partial: new Native((py, args) =>
      revised(args.positional[0] ?? null, (old) => ({ partial: combine(old.partial, settingsOf(py, args, "call")) })),
    ),
  };
}

export function makeTask(
  py: Runtime,
  decorated: Decorated,
  positional: readonly Value[] = [],
  keywords: Settings = NO_SETTINGS,
  isMapped = false,
): TaskDraft {
  const task = newTask(py, decorated.operator ?? operatorClass("@task"), decorated.definition(py));
  const { given, more } = combine(decorated.partial, keywords);
  const named = new Dict();
  given.forEach(({ value }, name) => store(py, named, new Str(name), value));
  named.doubt = more;
  const fromCall = (value: Value): Setting => ({ value, origin: "call", span: py.site });
  const inputs = new Map<string, Setting>()
    .set("python_callable", fromCall(decorated.callable))
    .set("op_args", fromCall(new List([...positional])))
    .set("op_kwargs", fromCall(named));
  const settings = combine(decorated.settings, { given: inputs, more: undefined });
  const naming = decorated.naming(py, "task_id");
  if (!isMapped && overridden(task.instance.type, ["__init__"])) construct(py, task, settings, naming);
  else {
    initialise(py, task, settings, naming);
    finish(py, task);
  }
  return task;
}

/** Runs the constructor of the project's own operator, which may change any argument. */
function construct(py: Runtime, task: TaskDraft, settings: Settings, naming: Naming): void {
  const keywords = new Map<string, Value>([["multiple_outputs", false]]);
  for (const [key, { value }] of settings.given) keywords.set(key, value);
  if (!keywords.get("task_id")) keywords.set("task_id", idValue(naming));
  // Airflow sets these on the task once it is made.
  const marks = [...settings.given].filter(([key]) => MARKS.has(key) && keywords.delete(key));
  task.call = settings;
  call(py, getAttribute(py, task.instance, "__init__"), { positional: [], keywords, moreKeywords: settings.more });
  for (const [key, setting] of marks) assignSetting(task, key, setting);
}

function taskFunctionClass(): Class {
  return markPartial(
    nativeClass("_TaskDecorator", {
      ...decoratedMembers(),
      kwargs: {
        get: (py, self) => {
          const { settings, name } = asPayload(py, self, Decorated);
          const options = dictOf([
            ["task_id", getAttribute(py, self, "__name__")],
            ...[...settings.given].map(([key, { value }]) => [key, value] as const),
          ]);
          options.doubt = settings.more;
          return watched(options, () => py.host.lost(py.cause("outside", `a change to the options of \`${name.id}\``)));
        },
      },
      ...expansionMembers((py, self, mapped, inputs) => {
        const task = makeTask(py, asPayload(py, self, Decorated), [], mapped, true);
        mapTask(py, task, inputs);
        return outputOf([task]);
      }),
      __call__: new Native((py, args) => {
        const { positional, morePositional } = withoutFirst(args);
        const { given, more = morePositional } = settingsOf(py, args, "call");
        const decorated = asPayload(py, args.positional[0] ?? null, Decorated);
        return outputOf([makeTask(py, decorated, positional, { given, more })]);
      }),
    }),
  );
}
