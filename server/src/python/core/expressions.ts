import { formatValue } from "../builtins/format.ts";
import { CONVERSIONS } from "../builtins/repr.ts";
import type {
  Binary,
  Call,
  Conditional,
  DictDisplay,
  Expression,
  FormatPart,
  Logical,
  Name,
  Sequence,
  Yield,
} from "../syntax.ts";
import { isFilledText, surelyText } from "./alternatives.ts";
import { evaluateArguments, spread } from "./arguments.ts";
import { attributeOfUnknown, getAttribute } from "./attributes.ts";
import { call } from "./calls.ts";
import { answerAsValue, evaluateComparison, test } from "./conditions.ts";
import { ask, branch } from "./forks.ts";
import { defineFunction } from "./functions.ts";
import { getItem } from "./items.ts";
import { evaluateComprehension, forEachItem } from "./loops.ts";
import { absorb, store } from "./mappings.ts";
import { mergeValues } from "./merging.ts";
import { binary, unary } from "./operators.ts";
import { operateOn, readFrom } from "./rivals.ts";
import type { Runtime } from "./runtime.ts";
import type { Scope } from "./scope.ts";
import { fail } from "./signals.ts";
import { Bytes, Dict, type Doubt, doubted, List, PySet, Slice, Str, Tuple, Unknown, type Value } from "./values.ts";

/** No closure may stand in this function: V8 would allocate its context for every node. */
export function evaluate(py: Runtime, node: Expression, scope: Scope): Value {
  py.step();
  switch (node.kind) {
    case "name":
      return lookUpName(py, node, scope);
    case "string":
      return node.isBytes ? new Bytes(node.value) : new Str(node.value, node);
    case "call":
      return evaluateCall(py, node, scope);
    case "attribute": {
      const object = evaluate(py, node.object, scope);
      py.site = node;
      if (object instanceof Unknown && object.guess === undefined && !object.rivals && !object.alternatives)
        return attributeOfUnknown(py, object, node.name);
      return readFrom(py, object, getAttribute, node.name);
    }
    case "constant":
      return node.value;
    case "subscript": {
      const container = evaluate(py, node.object, scope);
      const index = evaluate(py, node.index, scope);
      py.site = node;
      return readFrom(py, container, getItem, index);
    }
    case "f-string": {
      const text = py.settle(formatted, node.parts, scope);
      return text instanceof Str ? text : surelyText(text, node.parts.some(isFilledPart));
    }
    case "list":
    case "tuple":
    case "set":
      return evaluateSequence(py, node, scope);
    case "dict":
      return evaluateDict(py, node, scope);
    case "comprehension":
      return evaluateComprehension(py, node, scope);
    case "binary":
      return evaluateBinary(py, node, scope);
    case "unary":
      if (node.operator === "not") return answerAsValue(test(py, node, scope));
      return py.settle(unary, node.operator, evaluate(py, node.operand, scope));
    case "and":
    case "or":
      return evaluateLogical(py, node, scope);
    case "comparison":
      return evaluateComparison(py, node, scope, evaluate(py, node.left, scope));
    case "conditional":
      return evaluateConditional(py, node, scope);
    case "slice":
      return new Slice(orNone(py, node.lower, scope), orNone(py, node.upper, scope), orNone(py, node.step, scope));
    case "lambda":
      return defineFunction(py, node, scope);
    case "walrus": {
      const value = evaluate(py, node.value, scope);
      scope.enclosing(({ kind }) => kind !== "comprehension")?.set(node.target.id, value);
      return value;
    }
    case "yield":
    case "yield from":
      return evaluateYield(py, node, scope);
    case "starred":
      return evaluate(py, node.value, scope);
    case "opaque":
      py.site = node;
      return new Unknown(py.cause("outside", node.description));
  }
}

function orNone(py: Runtime, node: Expression | undefined, scope: Scope): Value {
  return node ? evaluate(py, node, scope) : null;
}

function evaluateLogical(py: Runtime, node: Logical, scope: Scope): Value {
  const left = evaluate(py, node.left, scope);
  const short = (): Value => left;
  const long = (): Value => evaluate(py, node.right, scope);
  return node.kind === "or"
    ? branch(py, ask(py, left), short, long, mergeValues)
    : branch(py, ask(py, left), long, short, mergeValues);
}

function evaluateConditional(py: Runtime, node: Conditional, scope: Scope): Value {
  const arm = (expression: Expression) => (): Value => evaluate(py, expression, scope);
  return branch(py, test(py, node.test, scope), arm(node.whenTrue), arm(node.whenFalse), mergeValues);
}

function lookUpName(py: Runtime, node: Name, scope: Scope): Value {
  const found = scope.get(node.id);
  if (found !== undefined) return found;
  const builtIn = py.importer.builtIn(node.id);
  if (builtIn !== undefined) return builtIn;
  py.site = node;
  const imported = py.importer.fromStarImport(scope.module, node.id);
  if (imported !== undefined) return imported;
  if (py.catching > 0) fail("NameError", `name '${node.id}' is not defined`);
  return new Unknown(py.cause("error", `the undefined name \`${node.id}\``));
}

function evaluateCall(py: Runtime, node: Call, scope: Scope): Value {
  const callee = evaluate(py, node.callee, scope);
  const args = evaluateArguments(py, node.args, scope);
  py.site = node;
  py.scope = scope;
  return operateOn(py, callee, call, args);
}

function evaluateBinary(py: Runtime, node: Binary, scope: Scope): Value {
  // `a >> b >> c >> …` leans to the left, and can be far longer than the host's stack is deep.
  const spine = [node];
  let first = node.left;
  for (; first.kind === "binary"; first = first.left) spine.push(first);
  let value = evaluate(py, first, scope);
  for (let link = spine.pop(); link; link = spine.pop())
    value = applyBinary(py, link, value, evaluate(py, link.right, scope));
  return value;
}

function applyBinary(py: Runtime, link: Binary, left: Value, right: Value): Value {
  py.site = link;
  const linked = link.operator === ">>" || link.operator === "<<" ? py.host.shift(link, left, right) : undefined;
  const value = linked === undefined ? py.settle(() => binary(py, link.operator, left, right)) : linked;
  return value instanceof Unknown && givesFilledText(link, left, right) ? surelyText(value, true) : value;
}

function givesFilledText({ operator }: Binary, left: Value, right: Value): boolean {
  if (operator === "%") return left instanceof Str && /^(?:%s)*[^%]/.test(left.text);
  return operator === "+" && (isFilledText(left) || isFilledText(right));
}

function evaluateSequence(py: Runtime, node: Sequence, scope: Scope): Value {
  const items: Value[] = [];
  let doubt: Doubt | undefined;
  for (const item of node.items) {
    if (item.kind === "starred") doubt = spread(py, item.value, scope, items) ?? doubt;
    else items.push(evaluate(py, item, scope));
  }
  if (node.kind === "tuple") return doubt ? doubted(new Tuple(items, node), doubt) : new Tuple(items, node);
  const container = node.kind === "list" ? new List(items, node) : new PySet();
  if (container instanceof PySet) for (const item of items) store(py, container, item, null);
  container.doubt ??= doubt;
  return container;
}

function evaluateDict(py: Runtime, node: DictDisplay, scope: Scope): Dict {
  const dict = new Dict();
  for (const { key, value } of node.entries) {
    if (key) store(py, dict, evaluate(py, key, scope), evaluate(py, value, scope), value);
    else absorb(py, dict, evaluate(py, value, scope));
  }
  return dict;
}

function formatted(py: Runtime, parts: readonly FormatPart[], scope: Scope): Str {
  return new Str(interpolate(py, parts, scope));
}

function isFilledPart(part: FormatPart): boolean {
  return typeof part === "string" && part !== "";
}

function interpolate(py: Runtime, parts: readonly FormatPart[], scope: Scope): string {
  let text = "";
  for (const part of parts) {
    if (typeof part === "string") {
      text += part;
      continue;
    }
    // What earlier fields had to assume does not put this one's evaluation in doubt.
    const { assumption } = py;
    py.assumption = undefined;
    const value = evaluate(py, part.value, scope);
    py.assumption = assumption;
    py.site = part.value;
    const converted = part.conversion ? new Str(CONVERSIONS[part.conversion](py, value)) : value;
    text += formatValue(py, converted, part.spec ? interpolate(py, part.spec, scope) : "");
  }
  py.allocate(text.length, "characters");
  return text;
}

function evaluateYield(py: Runtime, node: Yield, scope: Scope): Value {
  const value = orNone(py, node.value, scope);
  const emit = (item: Value): undefined => {
    scope.onYield?.(item);
  };
  if (node.kind === "yield") emit(value);
  else forEachItem(py, value, emit);
  return node.kind === "yield" ? null : new Unknown(py.cause("outside", "what a generator returns"));
}
