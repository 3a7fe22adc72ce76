import { truth } from "../../python/core/conversions.ts";
import type { Runtime } from "../../python/core/runtime.ts";
import { Unknown } from "../../python/core/values.ts";
import { plainSpan, type Span, spanContains } from "../../text/span.ts";
import { SKIP_EXCEPTION } from "../api/constants.ts";
import { factsOf } from "../api/operator-facts.ts";
import { SKIP_CONDITION } from "../api/taskflow.ts";
import type { Authoring } from "../authoring.ts";
import type { TaskDraft } from "../drafts.ts";
import { bashCommandOf, exitStatuses, returnsCommand, SKIP_STATUS } from "./commands.ts";
import { type Code, runEachPath } from "./probe.ts";
import { functionBehind, textTest } from "./signs.ts";

const LIMITS = { paths: 32, steps: 5000 };

const RUN_KEYS = ["logical_date", "execution_date", "trigger_run_id"];

const raisesSkip = textTest(/^[^#\n]*\braise AirflowSkipException\b/m);
const exitsWithSkip = textTest(new RegExp(String.raw`\bexit ${SKIP_STATUS}\b`));

/** Where a task's arguments or its shell command let it skip itself. */
export function declaredSkip(py: Runtime, task: TaskDraft, code: Code | undefined): Span | undefined {
  const { attributes, type } = task.instance;
  const { kind } = factsOf(type);
  const placeOf = (name: string): Span | undefined => {
    const span = task.sources.get(name)?.span;
    return span && plainSpan(span);
  };
  const isSensor = kind === "sensor" || kind === "external-sensor";
  const flags = isSensor ? ["soft_fail", "never_fail"] : mayRepeatRun(task) ? ["skip_when_already_exists"] : [];
  const flag = [...flags, SKIP_CONDITION].find((name) => attributes.get(name) === true);
  if (flag !== undefined) return placeOf(flag);
  if (raisesSkip(py, functionBehind(attributes.get("pre_execute")))) return placeOf("pre_execute");
  const statuses = attributes.get("skip_on_exit_code");
  if (statuses !== undefined)
    return py.settle(() => truth(py, statuses)) === false ? undefined : placeOf("skip_on_exit_code");
  if (code?.written && returnsCommand(task) && exitsWithSkip(py, code.written)) return plainSpan(code.written.node);
  return exitStatuses(py, task, bashCommandOf(task)).includes(SKIP_STATUS) ? placeOf("bash_command") : undefined;
}

/** A triggered run can exist already only if its date or id is given. */
function mayRepeatRun({ instance: { attributes }, unknownArguments }: TaskDraft): boolean {
  return unknownArguments !== undefined || RUN_KEYS.some((name) => (attributes.get(name) ?? null) !== null);
}

/** Whether the code catches every `AirflowSkipException` that it raises, as a broad `except Exception` does. */
export function catchesItsSkips(authoring: Authoring, task: TaskDraft, code: Code, skip: Span): boolean {
  const isTried = authoring.py.files
    .nodesAround(skip)
    .some((node) => node.kind === "try" && node.body.some((statement) => spanContains(statement, skip)));
  if (!isTried) return false;
  return runEachPath(authoring, task, code, LIMITS, (ending) => {
    const error = "raised" in ending ? ending.raised.error : undefined;
    return error instanceof Unknown || error?.type.extends(SKIP_EXCEPTION) ? "enough" : undefined;
  });
}
