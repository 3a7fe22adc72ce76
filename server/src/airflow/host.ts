import { call } from "../python/core/calls.ts";
import { payloadOf } from "../python/core/conversions.ts";
import { markEffect } from "../python/core/journal.ts";
import { castDoubt } from "../python/core/mappings.ts";
import type { Host } from "../python/core/runtime.ts";
import {
  type Args,
  type Cause,
  Class,
  Dict,
  guessOf,
  Instance,
  List,
  Method,
  Native,
  PyFunction,
  Str,
  Stream,
  Tuple,
  Unknown,
  type Value,
} from "../python/core/values.ts";
import type { Binary, Call } from "../python/syntax.ts";
import { firstPart, lastPart } from "../text/dotted.ts";
import { dagClass } from "./api/dags.ts";
import { Decorated } from "./api/decorated.ts";
import { endsOf } from "./api/edges.ts";
import { airflowName } from "./api/names.ts";
import { operatorClass } from "./api/operators.ts";
import { taskDecorator } from "./api/taskflow.ts";
import { initialise, newTask } from "./api/tasks.ts";
import { linkableOf, shift } from "./api/wiring.ts";
import type { Authoring } from "./authoring.ts";
import {
  CODE_RUNNERS,
  FUNCTION_RUNNERS,
  INERT_LIBRARIES,
  isProvider,
  MODULE_RUNNERS,
  ONLOOKERS,
  REARRANGERS,
  STANDARD_LIBRARY,
  TASK_LIBRARIES,
} from "./catalog/libraries.ts";
import { looksLikeOperator } from "./catalog/operators.ts";
import { contentsOf } from "./contents.ts";
import { DagDraft, GroupDraft, type TaskDraft } from "./drafts.ts";
import { mergeDefaults, namingOf, settingsOf } from "./settings.ts";

const DATA_SOURCES: ReadonlySet<Cause["kind"]> = new Set(["variable", "environment", "outside"]);

/** Modules of Airflow that stand for the library of their name. */
const RE_EXPORTS = /^airflow\.(?:utils|compat)\.(yaml|functools)\./;

/** Keywords of operators whose values are settings, and never another task's result. */
const PLAIN_SETTINGS =
  /_callback$|conn_id$|^(?:executor_config|pool|queue|retries|owner|email|doc_md|inlets|outlets|image|namespace|secrets|volumes|volume_mounts|affinity|tolerations|(?:container_)?resources)$/;

/** Tells the evaluator what Airflow's names are, and judges what code that cannot be read may have done to a graph. */
export class AirflowHost implements Host {
  private readonly authoring: Authoring;
  private readonly inertLibraries: readonly string[];

  constructor(authoring: Authoring, inertLibraries: readonly string[]) {
    this.authoring = authoring;
    this.inertLibraries = inertLibraries;
  }

  external(path: string): Value | undefined {
    if (path.includes("(") || path.includes("[")) return undefined;
    const library = firstPart(path);
    const name = lastPart(path);
    if (library === "airflow") {
      const borrowed = RE_EXPORTS.exec(path)?.[1];
      if (borrowed) return this.authoring.py.importer.importAbsolute([borrowed, name]).at(-1);
      const { dagsFolder, home } = this.authoring.layout;
      const own =
        name === "DAGS_FOLDER" ? new Str(dagsFolder) : name === "AIRFLOW_HOME" ? new Str(home) : airflowName(path);
      if (own !== undefined) return own;
      if (path.includes(".decorators.") && name.endsWith("_task"))
        return taskDecorator(`@task.${name.slice(0, -"_task".length)}`);
    }
    if (STANDARD_LIBRARY.has(library) || INERT_LIBRARIES.has(library) || !looksLikeOperator(name)) return undefined;
    return this.operator(library, name);
  }

  standingOf(library: string): "installed" | "known" | undefined {
    if (library === "airflow" || STANDARD_LIBRARY.has(library)) return "installed";
    return INERT_LIBRARIES.has(library) || TASK_LIBRARIES.has(library) ? "known" : undefined;
  }

  shift(node: Binary, left: Value, right: Value): Value | undefined {
    return shift(this.authoring, node, left, right);
  }

  entering(manager: Unknown): void {
    const { authoring } = this;
    const prefix = authoring.groupFor(authoring.dag)?.prefix;
    for (const option of manager.rivals ?? []) {
      if (!(option instanceof Instance)) continue;
      const group = payloadOf(option, GroupDraft);
      const defaults = mergeDefaults(authoring.py, group && option.attributes.get("default_args"));
      const leavesTasksAlone = group
        ? group.prefix === prefix && defaults.entries.size === 0 && !defaults.doubt
        : option.payload instanceof Stream || option.attributes.get("__enter__") instanceof Native;
      if (group && !authoring.probe) group.memberDoubt ??= manager.cause;
      if (!leavesTasksAlone) this.lost(manager.cause);
    }
  }

  lost(cause: Cause): void {
    const { authoring } = this;
    markEffect();
    if (authoring.probe) return authoring.probe.onLost?.();
    authoring.addFileGap(cause);
    if (authoring.dag && cause.kind !== "limit") authoring.addGap(authoring.dag, "anything", cause);
    else authoring.lost.push(cause);
  }

  unknownCall(callee: Unknown, args: Args): Value | undefined {
    const { authoring } = this;
    const { py } = authoring;
    const library = libraryOf(callee.path ?? "");
    if (ONLOOKERS.has(library)) return undefined;
    const isInert = this.isInert(callee);
    const cause = this.causeOf(callee, isInert);
    if (!STANDARD_LIBRARY.has(library) || library === "subprocess") py.risk = cause;
    const result = new Unknown(cause, { path: callee.path && `${callee.path}()` });
    if (authoring.probe) {
      authoring.probe.onCall?.(args);
      if (!isInert && library !== "") authoring.probe.onUnread?.();
      return result;
    }
    if (runsProjectCode(callee.path ?? "", args)) this.lost(cause);
    const built = this.build(callee, args, cause);
    if (built !== undefined) return built;
    this.doubtWhatWasHanded(args, cause, isInert);
    if (TASK_LIBRARIES.has(library) && !authoring.dag && /dag/i.test(lastPart(callee.path ?? "")))
      authoring.addFileGap(cause);
    const [first] = args.positional;
    if (first instanceof List && REARRANGERS.test(callee.path ?? "")) castDoubt(py, first, { cause, assumed: true });
    const isDefinition =
      first instanceof PyFunction || first instanceof Class || payloadOf(first, Decorated) !== undefined;
    if (
      first &&
      isDefinition &&
      args.positional.length === 1 &&
      args.keywords.size === 0 &&
      !TASK_LIBRARIES.has(library)
    ) {
      // It is being used as a decorator. A provider's makes a task of the function.
      const makesTask = isProvider(library) && /\.decorators?\./.test(callee.path ?? "");
      return isInert && !makesTask ? first : new Unknown(cause, { guess: guessOf(first), assumed: true });
    }
    if (!isInert && !this.givesSetting()) authoring.addGap(authoring.dag, "anything", cause);
    return result;
  }

  /** Whether the call being made is written as the value of a keyword that no task can be. */
  private givesSetting(): boolean {
    const { py, dag } = this.authoring;
    const around = dag ? py.files.nodesAround(py.site) : [];
    const user = around.slice(0, -1).findLast(({ kind }) => kind !== "list");
    return user?.kind === "keyword" && PLAIN_SETTINGS.test(user.name ?? "");
  }

  private operator(library: string, name: string): Value {
    const isPlain = (isProvider(library) || this.inertLibraries.includes(library)) && name !== "SubDagOperator";
    const description = `\`${name}\`, which comes from the library \`${library}\``;
    return operatorClass(name, isPlain ? undefined : { kind: "library", description, name: this.ifObscure(library) });
  }

  private isInert({ path, cause }: Unknown): boolean {
    // Data from outside has harmless methods. Whatever else is called could be any function of the project.
    const { callee } = this.authoring.py.site as Partial<Call>;
    if (path === undefined) return DATA_SOURCES.has(cause.kind) && (callee?.kind ?? "attribute") === "attribute";
    const library = libraryOf(path);
    if (STANDARD_LIBRARY.has(library)) return !CODE_RUNNERS.has(library);
    return isProvider(library) || INERT_LIBRARIES.has(library) || this.inertLibraries.includes(library);
  }

  private causeOf({ path, cause }: Unknown, isInert: boolean): Cause {
    const { py } = this.authoring;
    if (path === undefined || path.includes("(")) return cause;
    const name = `\`${lastPart(path)}\``;
    const library = libraryOf(path);
    return isInert
      ? py.cause("outside", `the result of ${name}`)
      : py.cause("library", `${name}, which comes from the library \`${library}\``, this.ifObscure(library));
  }

  /** A cause names a library so that the user can supply it or vouch for it. Neither helps with a well-known one. */
  private ifObscure(library: string): string | undefined {
    return this.standingOf(library) ? undefined : library;
  }

  /** A stand-in for the DAG, task or group that the call is plainly there to make. */
  private build({ path }: Unknown, args: Args, cause: Cause): Value | undefined {
    const { authoring } = this;
    const { py } = authoring;
    const [library, name] = [libraryOf(path ?? ""), lastPart(path ?? "")];
    if (STANDARD_LIBRARY.has(library) || INERT_LIBRARIES.has(library)) return undefined;
    const isClass = /^[A-Z]\w*$/.test(name);
    const isProvidersOperator = isProvider(library) && isClass && /\.(operators|sensors|transfers)\./.test(path ?? "");
    if (args.keywords.has("task_id")) {
      if (isProvidersOperator) return call(py, this.operator(library, name), args);
      if (!isProvider(library) || !isClass) return this.placeholder(name || "unknown", args, cause).instance;
    }
    if (/[a-z](Dag|DAG)$/.test(name) && isClass && !isProvider(library)) {
      const made = call(py, dagClass(), args);
      const dag = payloadOf(made, DagDraft);
      this.placeholder(name, { positional: [], keywords: new Map([["dag", made]]) }, cause);
      authoring.addGap(dag, "anything", cause);
      return made;
    }
    return name.endsWith("TaskGroup") ? this.placeholder(name, args, cause).instance : undefined;
  }

  private placeholder(name: string, args: Args, cause: Cause): TaskDraft {
    const { py } = this.authoring;
    const settings = settingsOf(py, args, "call", ["group_id"]);
    const given = settings.given.get("task_id") ?? settings.given.get("group_id");
    const task = newTask(py, operatorClass(name));
    task.isPlaceholder = true;
    initialise(py, task, settings, { ...(given ? namingOf(py, given) : { id: name }) });
    this.authoring.addGap(task.dag, "wiring", cause, [task]);
    return task;
  }

  private doubtWhatWasHanded(args: Args, cause: Cause, isInert: boolean): void {
    const { authoring } = this;
    const values = [...args.positional, ...args.keywords.values()].filter(
      (value) => typeof value === "object" && !(value instanceof Str),
    );
    for (const { value } of values.length > 0 ? contentsOf(authoring.py, new Tuple(values)) : []) {
      const node = linkableOf(guessOf(value));
      const tasks = node ? [...endsOf(node, "up"), ...endsOf(node, "down")] : [];
      // A notifier may be given a task's output, but a callback makes no edge.
      if (node && !(isInert && this.givesSetting()))
        authoring.addGap(tasks[0]?.dag ?? authoring.dag, isInert ? "wiring" : "anything", cause, tasks);
      if (!isInert && (value instanceof List || value instanceof Dict))
        castDoubt(authoring.py, value, { cause, assumed: true });
      const dag = payloadOf(value, DagDraft) ?? (payloadOf(value, Decorated) && authoring.dag);
      if (dag) authoring.addGap(dag, "anything", cause);
    }
  }
}

/** Such a call can fill any list or registry that the graph is then built from. */
function runsProjectCode(path: string, { positional, keywords }: Args): boolean {
  if (MODULE_RUNNERS.test(path)) return true;
  const isFunction = (value: Value): boolean => value instanceof PyFunction || value instanceof Method;
  return FUNCTION_RUNNERS.test(path) && [...positional, ...keywords.values()].some(isFunction);
}

function libraryOf(path: string): string {
  return /^\w*/.exec(path)?.[0] ?? "";
}
