import { callFunction } from "../../python/core/functions.ts";
import type { Runtime } from "../../python/core/runtime.ts";
import { Exhausted } from "../../python/core/signals.ts";
import { type Instance, Unknown, type Value } from "../../python/core/values.ts";
import type { Authoring } from "../authoring.ts";
import { showsSign } from "./signs.ts";

// A task's code calls much that has no bearing on the graph. These are cheaper ways to get past such helpers.

export type HelperPolicy = NonNullable<Runtime["aroundCall"]>;

/** Ample for a helper that puts an id together. */
const GLANCE_STEPS = 200;

/** Runs a helper through all its arms at once, so that its conditions do not multiply the paths of its caller. */
export function merging(py: Runtime): HelperPolicy {
  return (callee, args) => {
    const { paths } = py;
    py.paths = undefined;
    try {
      return callFunction(py, callee, args);
    } finally {
      py.paths = paths;
    }
  };
}

/** Gives up on a helper that shows no sign and does not finish soon, and does not call it again. */
export function glancing(authoring: Authoring, self: Instance): HelperPolicy {
  const { py, longHelpers } = authoring;
  return (callee, args): Value => {
    if (showsSign(authoring, callee, self)) return callFunction(py, callee, args);
    const cause = py.cause("outside", "the result of a helper");
    if (!longHelpers.has(callee.node)) {
      const reserve = Math.max(0, py.stepsLeft - GLANCE_STEPS);
      py.stepsLeft -= reserve;
      try {
        return callFunction(py, callee, args);
      } catch (thrown) {
        if (!(thrown instanceof Exhausted) || reserve === 0) throw thrown;
        longHelpers.add(callee.node);
      } finally {
        py.stepsLeft += reserve;
      }
    }
    py.risk = cause;
    return new Unknown(cause);
  };
}
