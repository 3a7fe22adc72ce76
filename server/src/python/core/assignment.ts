import type { Span } from "../../text/span.ts";
import type { Assignment, AugmentedAssignment, Expression } from "../syntax.ts";
import { unpack } from "./arguments.ts";
import { deleteAttribute, getAttribute, setAttribute } from "./attributes.ts";
import { Annotation } from "./classes.ts";
import { evaluate } from "./expressions.ts";
import { supposing } from "./forks.ts";
import { deleteItem, getItem, setItem } from "./items.ts";
import { store } from "./mappings.ts";
import { inPlace } from "./operators.ts";
import { operateOn } from "./rivals.ts";
import type { Runtime } from "./runtime.ts";
import type { Scope } from "./scope.ts";
import { fail } from "./signals.ts";
import { Dict, type Known, List, Str, Unknown, type Value } from "./values.ts";

export function executeAssignment(py: Runtime, node: Assignment, scope: Scope): void {
  const [first] = node.targets;
  if (node.annotation && scope.kind === "class" && first?.kind === "name")
    annotate(py, first.id, node.annotation, scope);
  if (!node.value) return;
  const value = evaluate(py, node.value, scope);
  for (const target of node.targets) assign(py, target, value, scope, node.value);
}

/** `source` is the expression that gave the value. */
export function assign(py: Runtime, target: Expression, value: Value, scope: Scope, source: Span = target): void {
  if (target.kind === "name") scope.set(target.id, value);
  else assignInto(py, target, value, scope, source);
}

function assignInto(py: Runtime, target: Expression, value: Value, scope: Scope, source: Span): void {
  switch (target.kind) {
    case "attribute": {
      const object = evaluate(py, target.object, scope);
      return change(py, object, source, (owner) => setAttribute(py, owner, target.name, value));
    }
    case "subscript": {
      const [container, index] = [evaluate(py, target.object, scope), evaluate(py, target.index, scope)];
      return change(py, container, source, (owner) => setItem(py, owner, index, value, source));
    }
    case "list":
    case "tuple":
      py.site = target;
      return assignEach(py, target.items, value, scope);
    default:
      return undefined;
  }
}

export function executeAugmented(py: Runtime, node: AugmentedAssignment, scope: Scope): void {
  const { target, operator } = node;
  const combine = (read: () => Value): Value => {
    const left = py.settle(read);
    const right = evaluate(py, node.value, scope);
    py.site = node;
    const shift = { ...node, kind: "binary", left: target, right: node.value } as const;
    const linked = operator === ">>" || operator === "<<" ? py.host.shift(shift, left, right) : undefined;
    return linked === undefined ? py.settle(() => inPlace(py, operator, left, right)) : linked;
  };
  if (target.kind === "attribute") {
    const object = evaluate(py, target.object, scope);
    const value = combine(() => getAttribute(py, object, target.name));
    change(py, object, node, (owner) => setAttribute(py, owner, target.name, value));
  } else if (target.kind === "subscript") {
    const [container, index] = [evaluate(py, target.object, scope), evaluate(py, target.index, scope)];
    const value = combine(() => getItem(py, container, index));
    change(py, container, node, (owner) => setItem(py, owner, index, value));
  } else {
    const value = combine(() => evaluate(py, target, scope));
    assign(py, target, value, scope);
  }
}

export function executeDelete(py: Runtime, target: Expression, scope: Scope): void {
  if (target.kind === "name") scope.delete(target.id);
  else if (target.kind === "attribute") {
    change(py, evaluate(py, target.object, scope), target, (owner) => deleteAttribute(py, owner, target.name));
  } else if (target.kind === "subscript") {
    const [container, index] = [evaluate(py, target.object, scope), evaluate(py, target.index, scope)];
    change(py, container, target, (owner) => deleteItem(py, owner, index));
  } else if (target.kind === "tuple" || target.kind === "list") {
    for (const item of target.items) executeDelete(py, item, scope);
  }
}

/** Changes an object, or in doubt those that an unknown may be. */
export function change(py: Runtime, object: Value, site: Span, apply: (owner: Known) => unknown): void {
  py.site = site;
  operateOn(py, object, changeOne, apply);
}

function changeOne(py: Runtime, owner: Value, apply: (owner: Known) => unknown): Value {
  if (!(owner instanceof Unknown)) apply(owner);
  else if (owner.guess !== undefined) supposing(py, owner, () => apply(owner.guess ?? null));
  return owner;
}

function assignEach(py: Runtime, targets: readonly Expression[], iterable: Value, scope: Scope): void {
  const { values, doubt } = unpack(py, iterable);
  const star = targets.findIndex((target) => target.kind === "starred");
  const spare = values.length - targets.length;
  const fits = star < 0 ? spare === 0 : spare >= -1;
  const failure = fits ? doubt : (doubt ?? py.settle(() => fail("ValueError", "wrong number of values to unpack")));
  for (const [index, target] of targets.entries()) {
    const inner = target.kind === "starred" ? target.value : target;
    if (!fits && failure instanceof Unknown) assign(py, inner, new Unknown(failure.cause), scope);
    else if (index === star) {
      const rest = new List(values.slice(index, index + spare + 1));
      rest.doubt = doubt;
      assign(py, inner, rest, scope);
    } else assign(py, inner, values[star >= 0 && index > star ? index + spare : index] ?? null, scope);
  }
}

function annotate(py: Runtime, name: string, node: Expression, scope: Scope): void {
  const existing = scope.variables.get("__annotations__");
  const annotations = existing instanceof Dict ? existing : new Dict();
  const annotation = new Annotation(node, py.files.textAt(node), (part) => evaluate(py, part, scope));
  store(py, annotations, new Str(name), annotation);
  scope.set("__annotations__", annotations);
}
