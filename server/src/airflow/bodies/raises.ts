import type { TaskBody } from "../../dag/model.ts";
import type { Runtime } from "../../python/core/runtime.ts";
import type { Scope } from "../../python/core/scope.ts";
import type { Raised } from "../../python/core/signals.ts";
import { EXCEPTIONS } from "../../python/core/types.ts";
import { guessOf, Keyed, List, PyFunction, Str, Unknown, type Value } from "../../python/core/values.ts";
import type { Raise } from "../../python/syntax.ts";
import { SKIP_EXCEPTION } from "../api/constants.ts";
import { innermostFunction } from "../api/decorated.ts";
import { factsOf } from "../api/operator-facts.ts";
import type { Authoring } from "../authoring.ts";
import type { TaskDraft } from "../drafts.ts";
import { bashCommandOf, exitStatuses, remoteCommandsOf, returnsCommand, SKIP_STATUS } from "./commands.ts";
import { type Code, runEachPath } from "./probe.ts";
import { textTest } from "./signs.ts";
import { templateText } from "./templates.ts";

type Verdict = TaskBody["raises"];

const LIMITS = { paths: 32, steps: 20_000 };

/** Code that runs around a task's own, as a method or an argument. */
const HOOKS = ["pre_execute", "post_execute"];

/** Ways to fail a task, or its run, without a `raise`. */
const failsOtherwise = textTest(
  /\b1 *\/ *0(?![.\d])|\.throw\(|\bos\._exit\((?!0)|(?:set_state\(|\.state *= )[^\n]*failed|_state_to_failed\(/i,
);

const hasRaise = textTest(/^\s*raise\b/m);

/** Such a task may fail by SQL, or by a program that it starts. */
const WATCHER_NAME = /watcher$|fail_(?:the_)?(?:dag|run|pipeline)|(?:force|mark|raise)_\w*fail/i;

/** Whether a task raises or exits non-zero on purpose. */
export function raisesOf(authoring: Authoring, task: TaskDraft, code: Code | undefined): Verdict {
  const { attributes, type } = task.instance;
  const hooks = HOOKS.map((name) => innermostFunction(attributes.get(name) ?? type.lookup(name)));
  if (failsOtherwise(authoring.py, code?.written) || hooks.some((hook) => hasRaise(authoring.py, hook))) return "can";
  if (!code) {
    const isNamedForIt = WATCHER_NAME.test(task.id) && factsOf(type).kind !== "empty";
    return commandsRaise(authoring.py, task) ?? (isNamedForIt ? "unknown" : undefined);
  }
  // One function often serves hundreds of tasks, and need not be judged for each.
  const { mayRaise } = authoring;
  const key = code.written?.node;
  if (key && mayRaise.has(key)) return mayRaise.get(key);
  const general = code.isCallback && !returnsCommand(task) ? raisesOnAnyInput(authoring, task, code) : "can";
  const verdict = general && judge(authoring, task, code);
  // Only where some input makes it raise and this task's does not can another task's verdict be worse.
  if (key && (verdict || general !== "can")) mayRaise.set(key, verdict);
  return verdict;
}

/** Keyed by the function's value, so that a verdict on one of a shared module serves many files. */
const generalVerdicts = new WeakMap<PyFunction, Verdict>();

function raisesOnAnyInput(authoring: Authoring, task: TaskDraft, code: Code): Verdict {
  const { py, bodySteps } = authoring;
  const { callable } = code;
  if (!(callable instanceof PyFunction) || callable !== code.written) return "can";
  const { isPristine } = py.importer;
  if (isPristine && generalVerdicts.has(callable)) return generalVerdicts.get(callable);
  const { looks } = py.files;
  const general = new PyFunction(callable.node, withoutData(py, callable.closure), callable.defaults);
  const verdict = judge(authoring, task, { ...code, callable: general, takesAnything: true });
  // What a function imports or reads as it runs can change while the function stays.
  if (isPristine && py.files.looks === looks && bodySteps.others > 0) generalVerdicts.set(callable, verdict);
  return verdict;
}

/** The scopes of the functions around one, with unknowns for the plain data that differs from call to call. */
function withoutData(py: Runtime, scope: Scope): Scope {
  if (!scope.parent || scope.kind === "class") return scope;
  const copy = withoutData(py, scope.parent).child(scope.kind);
  const cause = py.cause("outside", "a value of the run");
  for (const [name, value] of scope.variables.values) {
    const isData =
      typeof value !== "object" || value === null || [Str, List, Keyed].some((kind) => value instanceof kind);
    copy.set(name, isData ? new Unknown(cause) : value);
  }
  return copy;
}

function judge(authoring: Authoring, task: TaskDraft, code: Code): Verdict {
  let verdict: Verdict;
  const onUnread = (): void => void (verdict ??= "unknown");
  const sawAll = runEachPath(authoring, task, { ...code, onUnread }, LIMITS, (ending) => {
    if ("value" in ending)
      verdict = (returnsCommand(task) ? commandRaises(authoring.py, task, ending.value) : undefined) ?? verdict;
    else if (isFailure(ending.raised)) verdict = "can";
    return verdict === "can" ? "enough" : undefined;
  });
  return verdict ?? (sawAll && !(code.callable instanceof Unknown) ? undefined : "unknown");
}

function isFailure({ error, statement }: Raised): boolean {
  // To log an error of a library and raise it again is no more on purpose than not to catch it.
  if (error instanceof Unknown)
    return error.path !== undefined || (statement as Raise | undefined)?.error?.kind === "call";
  const status = error.type === EXCEPTIONS.SystemExit ? error.attributes.get("code") : undefined;
  return !error.type.extends(SKIP_EXCEPTION) && status !== 0n && status !== null;
}

function commandsRaise(py: Runtime, task: TaskDraft): Verdict {
  if (remoteCommandsOf(py, task).some((command) => commandRaises(py, task, command) === "can")) return "can";
  return commandRaises(py, task, bashCommandOf(task));
}

function commandRaises(py: Runtime, task: TaskDraft, command: Value | undefined): Verdict {
  const text = guessOf(command);
  if (!(text instanceof Str)) return command instanceof Unknown ? "unknown" : undefined;
  if (templateText(py, task, text) === undefined) return "unknown";
  return exitStatuses(py, task, command).every((status) => status === "0" || status === SKIP_STATUS)
    ? undefined
    : "can";
}
