import { bind, markPartial, setOwnAttribute } from "../../python/core/attributes.ts";
import { call } from "../../python/core/calls.ts";
import { asClass, asPayload, asText, known, payloadOf } from "../../python/core/conversions.ts";
import { takesKeyword } from "../../python/core/functions.ts";
import { permanently } from "../../python/core/journal.ts";
import { fn, type Members, nativeClass, withoutFirst } from "../../python/core/natives.ts";
import type { Runtime } from "../../python/core/runtime.ts";
import {
  type Args,
  type Class,
  guessOf,
  Instance,
  Native,
  PyFunction,
  Str,
  Tuple,
  Unknown,
  type Value,
} from "../../python/core/values.ts";
import type { Definition } from "../../dag/model.ts";
import type { Span } from "../../text/span.ts";
import { authoringOf } from "../authoring.ts";
import { currentName, factsByName } from "../catalog/operators.ts";
import { DagDraft, type Setting, type Settings, TaskDraft } from "../drafts.ts";
import { combine, defaultsAsSettings, namingOf, settingsOf } from "../settings.ts";
import { innermostFunction } from "./decorated.ts";
import { type ClassFacts, declareFacts, templatedFieldsOf } from "./operator-facts.ts";
import { noteTampering, taskMembers } from "./task-members.ts";
import {
  adopt,
  dependOn,
  dependOnField,
  finish,
  initialise,
  mappingOf,
  newTask,
  type Surroundings,
  surroundingsOf,
} from "./tasks.ts";

// Operator classes: Airflow's, its providers' and the project's own.

class PartialOperator {
  readonly type: Class;
  readonly settings: Settings;
  readonly definition: Definition;
  /** The task goes where `partial` was called, wherever it is expanded. */
  readonly surroundings: Surroundings;

  constructor(py: Runtime, type: Class, args: Args) {
    this.type = type;
    this.settings = settingsOf(py, args, "call");
    this.definition = authoringOf(py).here();
    this.surroundings = surroundingsOf(py, this.settings);
  }
}

const classes = new Map<string, Class>();

/** The class for an operator of this name, whether or not the catalog lists it. */
export function operatorClass(written: string, foreign?: ClassFacts["foreign"]): Class {
  const name = currentName(written);
  const key = foreign?.name ? `${name} ${foreign.name}` : name;
  let type = classes.get(key);
  if (type) return type;
  const facts = factsByName(name);
  const base = name === "BaseOperator" ? undefined : operatorClass(facts.base ?? "BaseOperator");
  const inherited = base?.lookup("template_fields");
  const fields = [
    ...(inherited instanceof Tuple ? inherited.items : []),
    ...(facts.templated ?? []).map((field) => new Str(field)),
  ];
  type = base ? nativeClass(name, {}, { bases: [base] }) : baseOperator();
  type.attributes.values.set("template_fields", new Tuple(fields));
  declareFacts(type, { ...facts, ...(foreign && { foreign }) });
  classes.set(key, type);
  return type;
}

const NOT_IN_OPERATORS = ["group_id", "children", "operator", "__iter__", "__len__"];

let bases: Readonly<Record<"AbstractOperator" | "MappedOperator", Class>> | undefined;

/** For `isinstance`: a mapped task is no instance of the class that it was made with. */
export function operatorBases(): NonNullable<typeof bases> {
  const abstract = bases?.AbstractOperator ?? markPartial(nativeClass("AbstractOperator"), NOT_IN_OPERATORS);
  bases ??= { AbstractOperator: abstract, MappedOperator: nativeClass("MappedOperator", {}, { bases: [abstract] }) };
  return bases;
}

/** `expand` and `expand_kwargs`, given what makes the mapped thing. */
export function expansionMembers(
  expand: (py: Runtime, self: Value, mapped: Settings, inputs: readonly Value[]) => Value,
): Record<string, Value> {
  return {
    expand: new Native((py, args) => {
      const more = args.moreKeywords ? [new Unknown(args.moreKeywords.cause)] : [];
      const mapped = atRunTime(py, settingsOf(py, args, "call"));
      return expand(py, args.positional[0] ?? null, mapped, [...args.keywords.values(), ...more]);
    }),
    expand_kwargs: new Native((py, { positional: [self = null, input], keywords }) => {
      const more = new Unknown(py.cause("outside", "the arguments of each mapped instance"));
      return expand(py, self, { given: new Map(), more }, [input ?? keywords.get("kwargs") ?? null]);
    }),
  };
}

export function mapTask(py: Runtime, task: TaskDraft, inputs: readonly Value[]): void {
  task.mapping = mappingOf(py, inputs);
  task.instance.attributes.set("__class__", operatorBases().MappedOperator);
  for (const input of inputs) dependOn(py, task, input);
}

function baseOperator(): Class {
  const partial = nativeClass(
    "OperatorPartial",
    expansionMembers((py, self, mapped, inputs) => {
      const { type, settings, definition, surroundings } = asPayload(py, self, PartialOperator);
      const task = newTask(py, type, definition);
      initialise(py, task, combine(settings, { ...mapped, more: undefined }), undefined, surroundings);
      // A mapped operator is not constructed until it runs, so its own class has had no say yet.
      task.hasLateArguments = mapped.more !== undefined || type.span !== undefined;
      finish(py, task);
      mapTask(py, task, inputs);
      return task.instance;
    }),
  );
  const partialOf = nativeClass("classmethod", {
    __get__: fn(["self", "instance", "owner"], (py, _, __, owner) => {
      const type = asClass(py, owner);
      return new Native((inner, args) => new Instance(partial, new PartialOperator(inner, type, args)));
    }),
  });
  const members: Members = {
    ...taskMembers(),
    partial: permanently(() => new Instance(partialOf, undefined)),
    __new__: new Native((py, args) => {
      const task = newTask(py, asClass(py, args.positional[0] ?? null));
      task.call = settingsOf(py, args, "call");
      return task.instance;
    }),
    __init__: constructor((py, task, args) => {
      const settings = traced(py, task, args);
      const isTaskFlow = task.instance.type.extends(operatorClass("DecoratedOperator"));
      initialise(
        py,
        task,
        settings,
        isTaskFlow ? namingOf(py, settings.given.get("task_id"), settings.more?.cause) : undefined,
      );
    }),
    __init_subclass__: new Native((py, { positional: [subclass = null] }) => {
      const { attributes } = asClass(py, subclass);
      const own = attributes.get("__init__");
      if (own !== undefined) attributes.set("__init__", withDefaults(own));
      return null;
    }),
    __setattr__: new Native((py, { positional: [self = null, key = null, value = null] }) => {
      const [task, name] = [asPayload(py, self, TaskDraft), asText(py, key)];
      const dag = name === "dag" ? payloadOf(guessOf(value), DagDraft) : undefined;
      if (dag && !task.dag) adopt(authoringOf(py), task, dag);
      if (name === "dag") return null;
      if (name === "task_id") rename(py, task, value);
      if (/^_?(?:up|down)stream_task_ids$/.test(name)) noteTampering(py, task.dag);
      setOwnAttribute(py, known(py, self), name, value);
      const given = task.call?.given.get(name);
      task.sources.set(
        name,
        given?.value === value ? given : { span: py.site, origin: task.isBuilt ? "assignment" : "subclass" },
      );
      if (task.isBuilt && templatedFieldsOf(py, task.instance).names.has(name)) dependOnField(py, task, name, value);
      return null;
    }),
  };
  return nativeClass("BaseOperator", members, { bases: [operatorBases().AbstractOperator] });
}

/** Once a task is in a DAG, another id leaves Airflow's records at odds with each other. */
function rename(py: Runtime, task: TaskDraft, value: Value): void {
  const { id, doubt } = namingOf(py, { value, span: py.site });
  if (!task.dag) Object.assign(task, { id, idDoubt: doubt ?? py.conditions[0]?.fork.cause });
  else if (doubt || id !== task.id)
    authoringOf(py).addGap(task.dag, "task-id", doubt ?? py.cause("outside", "a change of `task_id`"), [task]);
}

function constructor(run: (py: Runtime, task: TaskDraft, args: Args) => void): Native {
  const native = new Native((py, args) => {
    const task = asPayload(py, args.positional[0] ?? null, TaskDraft);
    task.constructors++;
    try {
      run(py, task, withoutFirst(args));
    } finally {
      task.constructors--;
    }
    if (task.constructors === 0) finish(py, task);
    return null;
  });
  native.isMethod = true;
  return native;
}

/** Airflow fills the named parameters of every operator's constructor from `default_args`. */
function withDefaults(own: Value): Native {
  const parameters = innermostFunction(own)?.node.parameters ?? [];
  const named = new Set(parameters.filter(takesKeyword).map(({ name }) => name));
  const takesAny = !(guessOf(own) instanceof PyFunction) || parameters.some(({ kind }) => kind === "**");
  return constructor((py, task, args) => {
    const { dag, group, defaults } = surroundingsOf(py, settingsOf(py, args, "call"));
    const keywords = new Map(args.keywords);
    const filled = new Map<string | number, Span>();
    for (const [name, setting] of defaultsAsSettings(defaults, py.site).given) {
      if (!named.has(name) || keywords.has(name)) continue;
      keywords.set(name, setting.value);
      filled.set(name, setting.span);
      if (task.call) task.call = combine({ given: new Map([[name, setting]]), more: undefined }, task.call);
    }
    const context = { dag: dag?.instance, task_group: group?.parent && group.instance, default_args: defaults };
    for (const [name, value] of Object.entries(context)) {
      if (value && (takesAny || named.has(name))) keywords.set(name, keywords.get(name) ?? value);
    }
    const spans = { get: (key: string | number) => filled.get(key) ?? args.spans?.get(key) };
    call(py, bind(py, own, task.instance, task.instance.type), { ...args, keywords, spans });
  });
}

/** An argument that reaches the base unchanged is still the caller's; any other is the subclass's. */
function traced(py: Runtime, task: TaskDraft, args: Args): Settings {
  const { given, more } = settingsOf(py, args, "subclass");
  const settings = new Map<string, Setting>();
  given.forEach((setting, name) => {
    const outer = task.call?.given.get(name);
    settings.set(name, outer?.value === setting.value ? outer : setting);
  });
  return { given: settings, more };
}

/** Each instance gets its own value of a mapped argument. */
function atRunTime(py: Runtime, { given, more }: Settings): Settings {
  const value = new Unknown(py.cause("outside", "a mapped argument"));
  return { given: new Map([...given].map(([name, setting]) => [name, { ...setting, value }])), more };
}
