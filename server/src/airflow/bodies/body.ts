import { distinctBy } from "../../collections/distinct.ts";
import type { TaskBody, XcomPull } from "../../dag/model.ts";
import { truth } from "../../python/core/conversions.ts";
import type { Runtime } from "../../python/core/runtime.ts";
import { Str } from "../../python/core/values.ts";
import { plainSpan, sameSpan, type Span } from "../../text/span.ts";
import { factsOf } from "../api/operator-facts.ts";
import { SKIP_CONDITION } from "../api/taskflow.ts";
import { type Authoring, type Probe } from "../authoring.ts";
import type { TaskDraft } from "../drafts.ts";
import { bashCommandOf, exitStatuses, returnsCommand, SKIP_STATUS } from "./commands.ts";
import { codeOf, runAllArms } from "./probe.ts";
import { pullsInCall, pullsInTemplate, pullsInTemplates } from "./pulls.ts";
import { raisesOf } from "./raises.ts";
import { showsSign, textTest } from "./signs.ts";
import { isLeftUnused } from "./stray.ts";

/** For one task's body, with all that it calls. */
const MAX_STEPS = 20_000;

/** A pull is from the DAG of the task instance that it is made on, which these can find anywhere. */
const findsOtherRun = textTest(/\b(?:DagRun\.find|TaskInstance|get_last_dagrun)\(|\.query\((?:DagRun|TaskInstance)/);

/** What a task's code pulls, builds, skips and raises. The last is worked out only if it `mayHideFailure`. */
export function bodyOf(authoring: Authoring, task: TaskDraft, mayHideFailure: boolean): TaskBody {
  const { py } = authoring;
  const code = codeOf(py, task);
  const node = code?.written?.node;
  const pulls: XcomPull[] = pullsInTemplates(py, task);
  const strayOperators: TaskBody["strayOperators"][number][] = [];
  let skipsAt = declaredSkip(py, task);
  if (code?.written && node && showsSign(authoring, code.written, task.instance)) {
    const mayReadOtherDag = findsOtherRun(py, code.written);
    const probe: Probe = {
      onCall: (args) => mayReadOtherDag || pulls.push(...pullsInCall(py, args)),
      onSkip: () => (skipsAt ??= plainSpan(py.site)),
      onOperator: ({ instance, definition }) => {
        const isNew = !strayOperators.some(({ span }) => sameSpan(span, definition.call));
        // A library's class may only be named like an operator.
        const isOperator = !factsOf(instance.type).foreign || definition.id !== undefined;
        if (isNew && isOperator && isLeftUnused(py, definition, node))
          strayOperators.push({ operator: instance.type.name, span: definition.call });
      },
    };
    runAllArms(authoring, task, code, MAX_STEPS, probe, (ending) => {
      if ("value" in ending && ending.value instanceof Str && returnsCommand(task))
        pulls.push(...pullsInTemplate(py, task, ending.value, ending.span ?? node));
    });
  }
  const raises = mayHideFailure ? raisesOf(authoring, task, code) : undefined;
  return {
    pulls: pulls.length > 1 ? distinctBy(pulls, (pull) => JSON.stringify(pull)) : pulls,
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
    (py.settle(() => truth(py, attributes.get("skip_on_exit_code") ?? null)) === false
      ? undefined
      : "skip_on_exit_code") ??
    (exitStatuses(py, task, bashCommandOf(task)).includes(SKIP_STATUS) ? "bash_command" : undefined);
  const span = name === undefined ? undefined : task.sources.get(name)?.span;
  return span && plainSpan(span);
}
