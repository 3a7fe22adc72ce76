import { remember } from "../../collections/remember.ts";
import { payloadOf } from "../../python/core/conversions.ts";
import type { Runtime } from "../../python/core/runtime.ts";
import { Class, Instance, Module, type PyFunction, type Value } from "../../python/core/values.ts";
import type { Span } from "../../text/span.ts";
import { Decorated, innermostFunction } from "../api/decorated.ts";
import { factsOf } from "../api/operator-facts.ts";
import type { Authoring } from "../authoring.ts";

const SIGNS = /xcom_pull|(Operator|Sensor)(\.partial)?\(|AirflowSkipException/;
const CALLEE = /(?<![\w.]|\bdef )\w[\w.]*(?=\()/g;

/** How many calls away from a task's own function a sign is looked for. */
const MAX_DEPTH = 2;

/** What the text of a function says by itself. */
interface Glance {
  readonly hasSign: boolean;
  /** The dotted names that it calls. */
  readonly callees: readonly (readonly string[])[];
}

const glances = new WeakMap<PyFunction["node"], Glance>();

/**
 * Whether a function, or one of the project's that it calls, may pull an XCom, build an operator or skip its task.
 * Bodies are most of a project's code, so only one that shows such a sign is parsed and evaluated.
 */
export function showsSign(authoring: Authoring, written: PyFunction, self: Instance, depth: number = 0): boolean {
  const { hasSign, callees } = glanceAt(authoring.py, written.node);
  if (hasSign || depth === MAX_DEPTH) return hasSign;
  if (depth > 0 || callees.some(([first]) => first === "self"))
    return callsSign(authoring, written, self, callees, depth);
  return remember(authoring.signs, written, () => callsSign(authoring, written, self, callees, depth));
}

function callsSign(
  authoring: Authoring,
  written: PyFunction,
  self: Instance,
  callees: Glance["callees"],
  depth: number,
): boolean {
  return callees.some(([first = "", ...rest]) => {
    const owner = first === "self" ? self : written.closure.get(first);
    const callee = rest.reduce(memberOf, owner);
    if (payloadOf(callee, Decorated) ?? (rest[0] !== "function" && payloadOf(owner, Decorated))) return true;
    if (callee instanceof Class) return factsOf(callee).kind !== undefined;
    const helper = callee === undefined ? undefined : innermostFunction(callee);
    return helper !== undefined && showsSign(authoring, helper, self, depth + 1);
  });
}

export function sourceOf(py: Runtime, { file, start, end }: Span): string {
  const source = py.files.text(file);
  return typeof source === "string" ? source.slice(start, end) : "";
}

function glanceAt(py: Runtime, node: PyFunction["node"]): Glance {
  return remember(glances, node, () => {
    const text = sourceOf(py, node);
    const hasSign = SIGNS.test(text);
    return { hasSign, callees: hasSign ? [] : Array.from(new Set(text.match(CALLEE)), (name) => name.split(".")) };
  });
}

function memberOf(owner: Value | undefined, name: string): Value | undefined {
  if (owner instanceof Module) return owner.attributes.get(name);
  if (owner instanceof Instance) return owner.type.lookup(name);
  return owner instanceof Class ? owner.lookup(name) : undefined;
}
