import type { TaskBody, XcomPull } from "../../dag/model.ts";
import type { Runtime } from "../../python/core/runtime.ts";
import { guessOf, Instance, PyFunction, Str, Unknown, type Value } from "../../python/core/values.ts";
import { sameSpan, type Span } from "../../text/span.ts";
import { SKIP_EXCEPTION } from "../api/constants.ts";
import { factsOf } from "../api/operator-facts.ts";
import { SKIP_CONDITION } from "../api/taskflow.ts";
import { type Authoring, plainSpan, type Probe } from "../authoring.ts";
import type { TaskDraft } from "../drafts.ts";
import { bashCommandOf, exitStatuses, remoteCommandsOf } from "./commands.ts";
import { type Code, codeOf, runAllArms, runEachPath } from "./probe.ts";
import { pullsInCall, pullsInTemplate, pullsInTemplates } from "./pulls.ts";
import { showsSign } from "./signs.ts";
import { isLeftUnused } from "./stray.ts";

const STEPS = 20_000;
const PATHS = 32;

/** The exit status that Airflow takes for a skip unless told otherwise. */
const SKIP_STATUS = "99";

export function bodyOf(authoring: Authoring, task: TaskDraft, mayHideFailure: boolean): TaskBody {
  const { py } = authoring;
  const code = codeOf(py, task);
  const node = code?.written?.node;
  const pulls: XcomPull[] = pullsInTemplates(py, task);
  const strayOperators: TaskBody["strayOperators"][number][] = [];
  let skipsAt = declaredSkip(py, task);
  if (code?.written && node && showsSign(py, code.written, task.instance)) {
    const probe: Probe = {
      onCall: (args) => pulls.push(...pullsInCall(py, args)),
      onSkip: () => (skipsAt ??= plainSpan(py.site)),
      onOperator: ({ instance, definition }) => {
        const isNew = !strayOperators.some(({ span }) => sameSpan(span, definition.call));
        if (isNew && isLeftUnused(py, definition, node))
          strayOperators.push({ operator: instance.type.name, span: definition.call });
      },
    };
    runAllArms(authoring, task, code, STEPS, probe, (ending) => {
      if ("value" in ending && ending.value instanceof Str && returnsCommand(task))
        pulls.push(...pullsInTemplate(py, task, ending.value, ending.span ?? node));
    });
  }
  const raises = mayHideFailure ? (code ? codeRaises(authoring, task, code) : commandsRaise(py, task)) : undefined;
  return {
    pulls: pulls.length > 1 ? [...new Map(pulls.map((pull) => [JSON.stringify(pull), pull])).values()] : pulls,
    strayOperators,
    span: node && plainSpan(node),
    skipsAt,
    raises,
  };
}

function declaredSkip(py: Runtime, task: TaskDraft): Span | undefined {
  const { attributes, type } = task.instance;
  const { kind } = factsOf(type);
  const flags =
    kind === "sensor" || kind === "external-sensor" ? ["soft_fail", "never_fail"] : ["skip_when_already_exists"];
  const name =
    [...flags, SKIP_CONDITION].find((flag) => attributes.get(flag) === true) ??
    ((attributes.get("skip_on_exit_code") ?? null) === null ? undefined : "skip_on_exit_code") ??
    (exitStatuses(py, task, bashCommandOf(task)).includes(SKIP_STATUS) ? "bash_command" : undefined);
  const span = name === undefined ? undefined : task.sources.get(name)?.span;
  return span && plainSpan(span);
}

/** One function often serves hundreds of tasks, and need not be judged for each. */
function codeRaises(authoring: Authoring, task: TaskDraft, code: Code): TaskBody["raises"] {
  const { mayRaise } = authoring;
  const key = code.written?.node;
  let verdict = key && mayRaise.get(key);
  if (verdict) return verdict;
  verdict = code.isCallback && !returnsCommand(task) ? raisesOnAnyArguments(authoring, task, code) : "can";
  if (verdict === "can") verdict = judgeRaises(authoring, task, code);
  if (key && verdict) mayRaise.set(key, verdict);
  return verdict;
}

/** It lives as long as the function, which for one of a shared module is many files. */
const generalVerdicts = new WeakMap<PyFunction, TaskBody["raises"]>();

function raisesOnAnyArguments(authoring: Authoring, task: TaskDraft, code: Code): TaskBody["raises"] {
  const { py, bodySteps } = authoring;
  const { callable } = code;
  if (!(callable instanceof PyFunction) || !py.importer.isPristine) return "can";
  if (generalVerdicts.has(callable)) return generalVerdicts.get(callable);
  const { looks } = py.files;
  const verdict = judgeRaises(authoring, task, { ...code, takesAnything: true });
  // What a function imports or reads as it runs can change while the function stays.
  if (py.files.looks === looks && bodySteps.others > 0) generalVerdicts.set(callable, verdict);
  return verdict;
}

function judgeRaises(authoring: Authoring, task: TaskDraft, code: Code): TaskBody["raises"] {
  let verdict: TaskBody["raises"];
  const sawAll = runEachPath(authoring, task, code, { paths: PATHS, steps: STEPS }, (ending) => {
    if ("value" in ending)
      verdict = (returnsCommand(task) ? commandRaises(authoring.py, task, ending.value) : undefined) ?? verdict;
    else if (isFailure(ending.raised.error)) verdict = "can";
    return verdict === "can" ? "enough" : undefined;
  });
  return verdict ?? (sawAll && !(code.callable instanceof Unknown) ? undefined : "unknown");
}

function isFailure(error: Instance | Unknown): boolean {
  return !(error instanceof Instance && error.type.extends(SKIP_EXCEPTION));
}

function returnsCommand({ instance }: TaskDraft): boolean {
  return instance.type.name === "@task.bash";
}

function commandsRaise(py: Runtime, task: TaskDraft): TaskBody["raises"] {
  if (remoteCommandsOf(task).some((command) => commandRaises(py, task, command) === "can")) return "can";
  return commandRaises(py, task, bashCommandOf(task));
}

function commandRaises(py: Runtime, task: TaskDraft, command: Value | undefined): TaskBody["raises"] {
  if (!(guessOf(command) instanceof Str)) return command instanceof Unknown ? "unknown" : undefined;
  return exitStatuses(py, task, command).every((status) => status === "0" || status === SKIP_STATUS)
    ? undefined
    : "can";
}
