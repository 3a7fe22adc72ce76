import { distinctBy } from "../../collections/distinct.ts";
import type { TaskBody, XcomPull } from "../../dag/model.ts";
import { Str } from "../../python/core/values.ts";
import { plainSpan, sameSpan, type Span } from "../../text/span.ts";
import { factsOf } from "../api/operator-facts.ts";
import { type Authoring, type Probe } from "../authoring.ts";
import type { TaskDraft } from "../drafts.ts";
import { returnsCommand } from "./commands.ts";
import { codeOf, runAllArms } from "./probe.ts";
import { findsOtherRun, pullsInCall, pullsInTemplate, pullsInTemplates } from "./pulls.ts";
import { raisesOf } from "./raises.ts";
import { showsSign } from "./signs.ts";
import { catchesItsSkips, declaredSkip } from "./skips.ts";
import { isLeftUnused } from "./stray.ts";

/** For one task's body, with all that it calls. */
const MAX_STEPS = 20_000;

/** What a task's code pulls, builds, skips and raises. The last is worked out only if it `mayHideFailure`. */
export function bodyOf(authoring: Authoring, task: TaskDraft, mayHideFailure: boolean): TaskBody {
  const { py } = authoring;
  const code = codeOf(py, task);
  const node = code?.written?.node;
  const pulls: XcomPull[] = pullsInTemplates(py, task);
  const strayOperators: TaskBody["strayOperators"][number][] = [];
  let skipsAt = declaredSkip(py, task, code);
  if (code?.written && node && showsSign(authoring, code.written, task.instance)) {
    const mayReadOtherDag = findsOtherRun(py, code.written);
    let raisesSkipAt: Span | undefined;
    const probe: Probe = {
      onCall: (args) => mayReadOtherDag || pulls.push(...pullsInCall(py, args)),
      onSkip: () => (raisesSkipAt ??= plainSpan(py.site)),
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
    if (!skipsAt && raisesSkipAt && !catchesItsSkips(authoring, task, code, raisesSkipAt)) skipsAt = raisesSkipAt;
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
