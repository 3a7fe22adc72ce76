import type { Definition } from "../dag/model.ts";
import type { Call, CallArgument, Expression, FunctionDefinition } from "../python/syntax.ts";
import { nodesAround, type SyntaxNode, walk } from "../python/walk.ts";
import { sameSpan, type Span, spanKey } from "../text/span.ts";
import { isPythonFile } from "../workspace/paths.ts";
import type { ProjectView } from "./project-view.ts";

// One string can be a task's id and also the name of a table. Reading the DAG again does not show that a rename
// changed the table too, so this file follows the string through names, loops and helpers to all its uses.

const ID_KEYWORD = /^(?:(?:\w+_)?(?:task|group|dag)_ids?|follow_task_ids_if_(?:true|false))$/;
const ID_METHODS: ReadonlySet<string> = new Set(["xcom_pull", "get_task", "has_task", "get_task_instance"]);
/** These may return their default: `os.getenv`, `Variable.get`, a dict's `get`. */
const LOOKUPS: ReadonlySet<string> = new Set(["get", "getenv"]);
const HARMLESS_CALLS: ReadonlySet<string> = new Set(["print", "len", "debug", "info", "warning", "error"]);

/** The places that a value goes to next, or the use that it is put to. */
type Step = Span[] | "id" | "other";

/** A place where the string at `literal` serves as more than an id. `definition` is what it was handed to. */
export function otherUseOf(project: ProjectView, literal: Span, definition: Definition): Span | undefined {
  return placeOfUse("other", project, literal, definition);
}

/** Whether the string ends up where an id is expected, or is returned as a branch would return it. */
export function mayServeAsId(project: ProjectView, literal: Span): boolean {
  return placeOfUse("id", project, literal, undefined) !== undefined;
}

function placeOfUse(
  use: "id" | "other",
  project: ProjectView,
  literal: Span,
  definition: Definition | undefined,
): Span | undefined {
  const seen = new Set<string>();
  const pending = [literal];
  for (let span = pending.pop(); span; span = pending.pop()) {
    if (seen.has(spanKey(span))) continue;
    seen.add(spanKey(span));
    const next = follow(project, span, definition);
    if (next === use) return span;
    if (typeof next !== "string") pending.push(...next);
  }
  return undefined;
}

function follow(project: ProjectView, span: Span, definition: Definition | undefined): Step {
  const path = pathTo(project, span);
  const [node, parent, grandparent] = [path.at(-1), path.at(-2), path.at(-3)];
  if (!node || !parent) return "other";
  const scope = path.findLast((each) => each.kind === "def");
  const usesOf = (targets: readonly Expression[]): Step => usesOfTargets(project, targets, scope);
  switch (parent.kind) {
    case "list":
    case "tuple":
    case "set":
    case "starred":
    case "conditional":
    case "or":
    case "binary":
    case "f-string":
      return parent.kind === "f-string" && isPull(parent.parts) ? "id" : [parent];
    case "dict":
      return parent.entries.some(({ value }) => value === node) ? [parent] : "other";
    case "subscript":
      return parent.object === node ? [parent] : "other";
    case "assignment":
      return usesOf(parent.targets);
    case "for":
      return usesOf([parent.target]);
    case "comprehension": {
      const clause = parent.clauses.find((each) => each.kind === "for" && each.iterable === node);
      return clause?.kind === "for" ? usesOfTargets(project, [clause.target], parent) : [parent];
    }
    case "ordinary":
    case "keyword-only":
      return scope ? usesOfName(project, parent.name, scope) : "other";
    case "return":
    case "lambda":
      return "id";
    case "keyword":
    case "positional":
      return grandparent?.kind === "call" ? intoCall(project, grandparent, parent, definition) : "other";
    default:
      return "other";
  }
}

function intoCall(project: ProjectView, call: Call, argument: CallArgument, definition: Definition | undefined): Step {
  const chain = definition ? [...definition.callers, definition.call] : [];
  const inner = chain[chain.findIndex((span) => sameSpan(span, call)) + 1];
  const helper =
    inner && inner !== chain[0] ? pathTo(project, inner).findLast((node) => node.kind === "def") : undefined;
  const parameter = helper && parameterFor(helper, call, argument);
  if (helper && parameter) return usesOfName(project, parameter, helper);

  const { callee } = call;
  const name = callee.kind === "attribute" ? callee.name : callee.kind === "name" ? callee.id : "";
  const isDefault = argument.name?.startsWith("default") ?? argument === call.args[1];
  if (isDefault && LOOKUPS.has(name)) return [call];
  if (argument.name !== undefined) return ID_KEYWORD.test(argument.name) ? "id" : "other";

  const defines = [definition?.call, definition?.decorated?.decorator].some((span) => span && sameSpan(span, call));
  if (HARMLESS_CALLS.has(name)) return [];
  return (defines && argument === call.args[0]) || ID_METHODS.has(name) ? "id" : "other";
}

function parameterFor(helper: FunctionDefinition, call: Call, argument: CallArgument): string | undefined {
  const named = helper.parameters.filter(
    ({ kind, name }) => !kind.startsWith("*") && name !== "self" && name !== "cls",
  );
  if (argument.name === undefined) return named[call.args.indexOf(argument)]?.name;
  return named.find(({ name }) => name === argument.name)?.name;
}

function usesOfTargets(project: ProjectView, targets: readonly Expression[], scope: SyntaxNode | undefined): Step {
  if (!targets.every((target) => target.kind === "name")) return "other";
  return targets.flatMap((target) => usesOfName(project, target.id, scope ?? target.file));
}

/** `scope` is a function or comprehension, or the path of a module: then all that is read with it is searched. */
function usesOfName(project: ProjectView, name: string, scope: SyntaxNode | string): Span[] {
  const files =
    typeof scope === "string" ? project.readingsUsing(scope).flatMap((reading) => reading.dependencies) : [];
  const roots =
    typeof scope === "string"
      ? [...new Set([scope, ...files])]
          .filter((file) => isPythonFile(file) && project.text(file)?.includes(name))
          .flatMap((file) => project.source(file)?.body ?? [])
      : [scope];
  const uses: Span[] = [];
  const bindings = new Set<SyntaxNode>();
  walk(roots, (node) => {
    if (node.kind === "assignment") for (const target of node.targets) bindings.add(target);
    if (node.kind === "for") bindings.add(node.target);
    if (node.kind === "def") bindings.add(node.name);
    if (node.kind === "comprehension")
      for (const each of node.clauses) if (each.kind === "for") bindings.add(each.target);
    const isUse = node.kind === "name" ? node.id === name : node.kind === "attribute" && node.name === name;
    if (isUse && !bindings.has(node)) uses.push(node);
    return node === scope || node.kind !== "def" || !node.parameters.some((parameter) => parameter.name === name);
  });
  return uses;
}

function isPull(parts: readonly unknown[]): boolean {
  return parts.some((part) => typeof part === "string" && part.includes("xcom_pull"));
}

/** From the statement down to the innermost expression that takes in the span. */
function pathTo(project: ProjectView, span: Span): SyntaxNode[] {
  return nodesAround(project.source(span.file)?.body ?? [], span);
}
