import { bind } from "../../python/core/attributes.ts";
import { call } from "../../python/core/calls.ts";
import { callFunction, takesKeyword } from "../../python/core/functions.ts";
import { absorb } from "../../python/core/mappings.ts";
import { argsOf } from "../../python/core/natives.ts";
import { unpack } from "../../python/core/arguments.ts";
import { explore, type Observer, type PathLimits } from "../../python/core/paths.ts";
import type { Runtime } from "../../python/core/runtime.ts";
import { type Args, Dict, PyFunction, Str, Tuple, Unknown, type Value } from "../../python/core/values.ts";
import { innermostFunction } from "../api/decorated.ts";
import { factsOf, templatedFieldsOf } from "../api/operator-facts.ts";
import { type Authoring, authoringOf, type Probe } from "../authoring.ts";
import type { TaskDraft } from "../drafts.ts";
import { glancing, type HelperPolicy } from "./helper-policies.ts";
import { CONTEXT_NAMES, runContext } from "./run-context.ts";
import { functionBehind } from "./signs.ts";
import { rendered } from "./templates.ts";

/** The project's own code that a task runs. */
export interface Code {
  readonly callable: Value;
  /** The function that was written, where it can be found. */
  readonly written: PyFunction | undefined;
  /** It is the task's `python_callable`, rather than a method of its class. */
  readonly isCallback: boolean;
  /** Call it with unknown arguments, and not the task's. */
  readonly takesAnything?: boolean;
  /** How to follow the functions that `written` calls, if not in full. */
  readonly helpers?: HelperPolicy;
  readonly onUnread?: Probe["onUnread"];
}

export function codeOf(py: Runtime, task: TaskDraft): Code | undefined {
  const { type, attributes } = task.instance;
  for (const name of ["execute", "poke", "choose_branch"]) {
    const method = type.lookup(name);
    if (method !== undefined)
      return { callable: bind(py, method, task.instance, type), written: innermostFunction(method), isCallback: false };
  }
  const callable = factsOf(type).runs === "callable" ? (attributes.get("python_callable") ?? undefined) : undefined;
  if (callable === undefined) return undefined;
  return { callable, written: functionBehind(callable), isCallback: true };
}

/** Runs something with a probe in place, and no DAG or group open. */
export function probing<T>(authoring: Authoring, probe: Probe, run: () => T): T {
  const { openDags, openGroups } = authoring;
  authoring.probe = probe;
  try {
    return run();
  } finally {
    authoring.probe = undefined;
    openDags.length = openGroups.length = 0;
  }
}

/** Runs the code as Airflow would, along each of its paths. Returns whether it saw them all. */
export function runEachPath(
  authoring: Authoring,
  task: TaskDraft,
  code: Code,
  limits: PathLimits,
  observe: Observer,
): boolean {
  const { py } = authoring;
  let isLost = false;
  const onLost = (): void => void (isLost = true);
  return (
    probing(authoring, { onLost, onUnread: code.onUnread }, () =>
      follow(authoring, task, () => invoke(py, task, code), limits, observe),
    ) && !isLost
  );
}

/** Runs the code once, through every arm of its conditions, for the probe to watch and `observe` to see the result. */
export function runAllArms(
  authoring: Authoring,
  task: TaskDraft,
  code: Code,
  steps: number,
  probe: Probe,
  observe: Observer,
): void {
  const { py } = authoring;
  const run = (): Value => {
    py.paths = undefined;
    return invoke(py, task, { ...code, helpers: glancing(authoring, task.instance) });
  };
  probing(authoring, probe, () => follow(authoring, task, run, { paths: 1, steps }, observe));
}

/** The bodies of a file have budgets of their own, so that they never cost the graph. Branches matter most. */
function follow(
  authoring: Authoring,
  task: TaskDraft,
  run: () => Value,
  limits: PathLimits,
  observe: Observer,
): boolean {
  const { py, bodySteps } = authoring;
  const budget = factsOf(task.instance.type).kind === "branch" ? "branches" : "others";
  if (bodySteps[budget] <= 0) return false;
  const before = py.stepsLeft;
  const sawAll = explore(py, run, limits, observe);
  bodySteps[budget] -= before - py.stepsLeft;
  py.stepsLeft = before;
  return sawAll;
}

function invoke(py: Runtime, task: TaskDraft, code: Code): Value {
  py.site = task.definition.call;
  const fromRun = (): Unknown => new Unknown(py.cause("outside", "a value of the run"));
  // Only what a branch returns is worth the cost of a context.
  const context = factsOf(task.instance.type).kind === "branch" ? runContext(task, fromRun) : undefined;
  authoringOf(py).runContext = context;
  const args = code.takesAnything
    ? { ...argsOf(), moreKeywords: fromRun() }
    : code.isCallback
      ? callbackArguments(py, task, code, fromRun, context)
      : argsOf(context ?? fromRun());
  if (!code.isCallback) renderFields(py, task, fromRun);
  const { written, helpers } = code;
  // The wrappers around the function are followed in full.
  py.aroundCall =
    helpers &&
    ((callee, given) => {
      if (callee === written) py.aroundCall = helpers;
      return callFunction(py, callee, given);
    });
  try {
    return call(py, code.callable, args);
  } finally {
    py.aroundCall = authoringOf(py).runContext = undefined;
  }
}

/** The journal takes this back once the path has ended. */
function renderFields(py: Runtime, { instance }: TaskDraft, fromRun: () => Unknown): void {
  for (const name of templatedFieldsOf(py, instance).names) {
    const value = instance.attributes.get(name);
    if (value !== undefined) instance.attributes.set(name, rendered(value, fromRun));
  }
}

function callbackArguments(
  py: Runtime,
  { instance }: TaskDraft,
  { callable, written }: Code,
  fromRun: () => Unknown,
  context: Dict | undefined,
): Args {
  const { values, doubt } = unpack(py, instance.attributes.get("op_args") ?? new Tuple([]));
  const named = new Dict();
  absorb(py, named, instance.attributes.get("op_kwargs") ?? new Dict());
  const keywords = new Map<string, Value>();
  for (const { key, value, doubt: absent } of named.entries.values())
    if (key instanceof Str) keywords.set(key.text, absent ? fromRun() : rendered(value, fromRun));
  const parameters =
    callable === written && !named.doubt ? written.node.parameters.slice(values.length).filter(takesKeyword) : [];
  const takesAll = callable === written && !named.doubt && written.node.parameters.some(({ kind }) => kind === "**");
  const positional = new Set(written?.node.parameters.slice(0, values.length).map(({ name }) => name));
  for (const { key, value } of context?.entries.values() ?? []) {
    const name = key instanceof Str ? key.text : "";
    const isTaken = parameters.some((each) => each.name === name) || (takesAll && !positional.has(name));
    if (isTaken && !keywords.has(name)) keywords.set(name, value);
  }
  for (const { name } of parameters) {
    // The context overrides a default. Any other parameter keeps its own, unless that is `None`.
    const fallback = CONTEXT_NAMES.includes(name) ? null : (written?.defaults.get(name) ?? null);
    if (!keywords.has(name)) keywords.set(name, fallback ?? fromRun());
  }
  return {
    positional: values.map((value) => rendered(value, fromRun)),
    keywords,
    morePositional: doubt,
    moreKeywords: fromRun(),
  };
}
