import type { Expression, Pattern } from "../syntax.ts";
import { child, childOfType, type Concrete } from "./concrete.ts";
import { expression, name } from "./expressions.ts";
import { InvalidSyntax } from "./limits.ts";
import { endOf, identifier, type Origin, startOf } from "./origin.ts";

/** What follows `case`, up to its guard. */
export function casePattern(clause: Concrete, origin: Origin): Pattern {
  const nodes = clause.children.filter((node) => node.type === "case_pattern");
  return clause.hasComma
    ? { kind: "sequence", items: nodes.map((node) => pattern([node], origin)) }
    : pattern(nodes, origin);
}

/** A negative number is two nodes, so a pattern is a list of them. */
function pattern(nodes: readonly Concrete[], origin: Origin): Pattern {
  const [node] = nodes;
  if (!node) throw new InvalidSyntax();
  switch (node.type) {
    case "case_pattern":
      return pattern(node.children, origin);
    case "as_pattern":
      return { kind: "capture", name: identifier(child(node, -1), origin), pattern: pattern(node.children, origin) };
    case "union_pattern":
      return { kind: "or", options: splitAt(node.children, "|").map((option) => pattern(option, origin)) };
    case "splat_pattern":
      return { kind: "star", name: capturedName(child(node, -1), origin) };
    case "tuple_pattern":
    case "list_pattern":
      if (node.type === "tuple_pattern" && node.children.length === 1 && !node.hasComma)
        return pattern(node.children, origin);
      return { kind: "sequence", items: node.children.map((item) => pattern([item], origin)) };
    case "dict_pattern":
      return mappingPattern(node, origin);
    case "class_pattern":
      return classPattern(node, origin);
    default:
      if (node.type !== "dotted_name" || node.children.length > 1)
        return { kind: "value", value: value(nodes, origin) };
      return { kind: "capture", name: capturedName(node, origin), pattern: undefined };
  }
}

function mappingPattern(node: Concrete, origin: Origin): Pattern {
  const entries = [];
  let key: Concrete[] = [];
  for (const part of node.children) {
    if (part.type !== "case_pattern") key.push(part);
    else {
      entries.push({ key: value(key, origin), pattern: pattern([part], origin) });
      key = [];
    }
  }
  const rest = childOfType(node, "splat_pattern");
  return { kind: "mapping", entries, rest: rest && capturedName(child(rest, -1), origin) };
}

function classPattern(node: Concrete, origin: Origin): Pattern {
  const positional = [];
  const keywords = [];
  for (const argument of node.children.slice(1)) {
    // The grammar reads `x=p as y` as `(x=p) as y`.
    const outer = child(argument, 0);
    const inner = outer.type === "as_pattern" ? child(child(outer, 0), 0) : outer;
    if (inner.type !== "keyword_pattern") {
      positional.push(pattern([argument], origin));
      continue;
    }
    let found = pattern(inner.children.slice(2), origin);
    if (inner !== outer) found = { kind: "capture", name: identifier(child(outer, -1), origin), pattern: found };
    keywords.push({ name: identifier(child(inner, 0), origin), pattern: found });
  }
  return { kind: "class", type: value(node.children, origin), positional, keywords };
}

function value([node, next]: readonly Concrete[], origin: Origin): Expression {
  const { file, text } = origin;
  if (node?.type === "-" && next) {
    const operand = expression(next, origin);
    return {
      kind: "unary",
      file,
      start: text.lastIndexOf("-", operand.start),
      end: operand.end,
      operator: "-",
      operand,
    };
  }
  if (!node) throw new InvalidSyntax();
  const start = startOf(node, origin);
  if (node.type === "complex_pattern")
    return { kind: "opaque", file, start, end: endOf(node, origin), description: "a complex number" };
  if (node.type !== "dotted_name") return expression(node, origin);
  let object: Expression = name(child(node, 0), origin);
  for (const part of node.children.slice(1)) {
    object = { kind: "attribute", file, start, end: endOf(part, origin), object, name: identifier(part, origin) };
  }
  return object;
}

function capturedName(node: Concrete, origin: Origin): string | undefined {
  const id = identifier(node, origin);
  return id === "_" ? undefined : id;
}

function splitAt(nodes: readonly Concrete[], token: string): Concrete[][] {
  const groups: Concrete[][] = [[]];
  for (const node of nodes) {
    if (node.type === token) groups.push([]);
    else if (node.type === "union_pattern") groups.splice(-1, 1, ...splitAt(node.children, token));
    else groups.at(-1)?.push(node);
  }
  return groups;
}
