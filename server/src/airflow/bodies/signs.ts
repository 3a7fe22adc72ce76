import { posix } from "node:path";
import { remember } from "../../collections/remember.ts";
import { payloadOf } from "../../python/core/conversions.ts";
import { MODULE_ENDINGS } from "../../python/core/module-search.ts";
import type { Runtime } from "../../python/core/runtime.ts";
import { Class, Instance, Method, Module, type PyFunction, type Value } from "../../python/core/values.ts";
import { Partial } from "../../python/stdlib/functools.ts";
import { firstPart } from "../../text/dotted.ts";
import { SKIP_EXCEPTION } from "../api/constants.ts";
import { Decorated, innermostFunction } from "../api/decorated.ts";
import { factsOf } from "../api/operator-facts.ts";
import type { Authoring } from "../authoring.ts";

const SIGNS = /xcom_pull|(Operator|Sensor)(\.partial)?\(|AirflowSkipException/;
const CALLEE = /(?<![\w.]|\bdef )\w[\w.]*(?=\()/g;

const LOCAL_IMPORT = /^[ \t]+(?:from ([\w.]+) )?import (\([^)]*\)|.*)/gm;

/** How many calls away from a task's own function a sign is looked for. */
const MAX_DEPTH = 2;

/** What the text of a function says by itself. */
interface Glance {
  readonly hasSign: boolean;
  /** The dotted names that it calls. */
  readonly callees: readonly (readonly string[])[];
  /** The dotted names that it imports for itself, any of which may be a module. */
  readonly imports: readonly string[];
}

const glances = new WeakMap<PyFunction["node"], Glance>();

/**
 * Whether a function, or one of the project's that it calls, may pull an XCom, build an operator or skip its task.
 * Bodies are most of a project's code, so only one that shows such a sign is parsed and evaluated.
 */
export function showsSign(authoring: Authoring, written: PyFunction, self: Instance, depth: number = 0): boolean {
  const { hasSign, callees, imports } = glanceAt(authoring.py, written.node);
  if (hasSign || depth === MAX_DEPTH) return hasSign;
  if (imports.length > 0 && importsSign(authoring, written.node, imports)) return true;
  if (depth > 0 || callees.some(([first]) => first === "self"))
    return callsSign(authoring, written, self, callees, depth);
  return remember(authoring.signs, written, () => callsSign(authoring, written, self, callees, depth));
}

/** A test of a function's text, made once however many tasks share the function. */
export function textTest(sign: RegExp): (py: Runtime, written: PyFunction | undefined) => boolean {
  const answers = new WeakMap<PyFunction["node"], boolean>();
  return (py, written) =>
    written !== undefined && remember(answers, written.node, (node) => sign.test(py.files.textAt(node)));
}

function importsSign({ py, signs }: Authoring, node: PyFunction["node"], imports: readonly string[]): boolean {
  return remember(signs, node, () => imports.some((name) => moduleShowsSign(py, name, node.file)));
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
    if (callee instanceof Class) return factsOf(callee).kind !== undefined || callee.extends(SKIP_EXCEPTION);
    const helper = functionBehind(callee);
    return helper !== undefined && showsSign(authoring, helper, self, depth + 1);
  });
}

/** The function that a call of this comes to, through methods, `functools.partial` and callable objects. */
export function functionBehind(callable: Value | undefined): PyFunction | undefined {
  const inner = payloadOf(callable, Partial)?.callable ?? callable;
  if (inner instanceof Method) return innermostFunction(inner.callable);
  return innermostFunction(inner instanceof Instance ? inner.type.lookup("__call__") : inner);
}

function glanceAt(py: Runtime, node: PyFunction["node"]): Glance {
  return remember(glances, node, () => {
    const text = py.files.textAt(node);
    const hasSign = SIGNS.test(text);
    if (hasSign) return { hasSign, callees: [], imports: [] };
    const callees = Array.from(new Set(text.match(CALLEE)), (name) => name.split("."));
    return { hasSign, callees, imports: text.includes("import ") ? importsIn(text) : [] };
  });
}

function memberOf(owner: Value | undefined, name: string): Value | undefined {
  if (owner instanceof Module) return owner.attributes.get(name);
  if (owner instanceof Instance) return owner.type.lookup(name);
  return owner instanceof Class ? owner.lookup(name) : undefined;
}

function importsIn(text: string): string[] {
  return [...text.matchAll(LOCAL_IMPORT)].flatMap(([, from, list = ""]) => {
    const names = list.match(/(?<![\w.]|\bas )(?!as\b)[\w.]+/g) ?? [];
    return from ? [from, ...names.map((name) => (from.endsWith(".") ? from + name : `${from}.${name}`))] : names;
  });
}

/** Only its text is looked at, as to run a module costs far more. */
function moduleShowsSign(py: Runtime, dotted: string, importer: string): boolean {
  const name = dotted.replace(/^\.+/, "");
  const level = dotted.length - name.length;
  if (level === 0 && py.host.standingOf(firstPart(name))) return false;
  const roots = level === 0 ? py.importer.roots() : [posix.join(importer, "../".repeat(level))];
  return roots
    .flatMap((root) => MODULE_ENDINGS.map((end) => posix.join(root, name.replaceAll(".", "/") + end)))
    .some((path) => {
      const text = py.files.text(path);
      return typeof text === "string" && SIGNS.test(text);
    });
}
