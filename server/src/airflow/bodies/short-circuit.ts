import { truth } from "../../python/core/conversions.ts";
import type { Authoring } from "../authoring.ts";
import type { TaskDraft } from "../drafts.ts";
import { hasOwnUseOfCallable } from "./branch.ts";
import { merging } from "./helper-policies.ts";
import { codeOf, runEachPath } from "./probe.ts";
import { textTest } from "./signs.ts";

const LIMITS = { paths: 16, steps: 2000 };

const returnsFalse = textTest(/\breturn +False\b/);

/** Whether a short-circuit's callable returns a true value on every path on which it does not raise. */
export function neverStops(authoring: Authoring, task: TaskDraft): boolean {
  const { py } = authoring;
  const code = codeOf(py, task);
  if (!code?.written || hasOwnUseOfCallable(task) || returnsFalse(py, code.written)) return false;
  let hasReturned = false;
  const sawAll = runEachPath(authoring, task, { ...code, helpers: merging(py) }, LIMITS, (ending) => {
    if (!("value" in ending)) return undefined;
    hasReturned = true;
    return py.settle(() => truth(py, ending.value)) === true ? undefined : "enough";
  });
  return sawAll && hasReturned;
}
