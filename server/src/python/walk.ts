import { remember } from "../collections/remember.ts";
import { countWhile } from "../collections/sorted.ts";
import { type Span, spanContains } from "../text/span.ts";
import type { CallArgument, Expression, FormatPart, Parameter, Pattern, Statement } from "./syntax.ts";

export type SyntaxNode = Statement | Expression | CallArgument | Parameter;

/** Visits the nodes and all below them, parents first. Return `false` to leave out a node's children. */
export function walk(nodes: readonly SyntaxNode[], visit: (node: SyntaxNode) => boolean | void): void {
  const pending = nodes.toReversed();
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (visit(node) === false) continue;
    for (const each of childrenOf(node).reverse()) pending.push(each);
  }
}

/** The nodes that hold an offset, outermost first. A node's end counts as inside, unless another starts there. */
export function nodesAt(nodes: readonly SyntaxNode[], offset: number): SyntaxNode[] {
  const path: SyntaxNode[] = [];
  for (let level = nodes; ;) {
    const node = level[countWhile(level, ({ start }) => start <= offset) - 1];
    if (!node || node.end < offset) return path;
    path.push(node);
    level = remember(knownChildren, node, childrenOf);
  }
}

/** A block can have thousands of statements, and each be looked up. */
const knownChildren = new WeakMap<SyntaxNode, readonly SyntaxNode[]>();

/** The nodes that hold the whole of a span, outermost first. */
export function nodesAround(nodes: readonly SyntaxNode[], span: Span): SyntaxNode[] {
  return nodesAt(nodes, span.start).filter((node) => spanContains(node, span));
}

/** In source order. A function's children take in its body, which is parsed for it. */
export function childrenOf(node: SyntaxNode): SyntaxNode[] {
  return slotsOf(node).filter((each) => each !== undefined);
}

function slotsOf(node: SyntaxNode): readonly (SyntaxNode | undefined)[] {
  switch (node.kind) {
    case "name":
    case "constant":
    case "string":
    case "opaque":
    case "pass":
    case "break":
    case "continue":
    case "global":
    case "nonlocal":
    case "import":
    case "from":
      return [];
    case "f-string":
      return fieldsOf(node.parts);
    case "list":
    case "tuple":
    case "set":
      return node.items;
    case "dict":
      return node.entries.flatMap(({ key, value }) => [key, value]);
    case "comprehension":
      return [
        node.key,
        node.value,
        ...node.clauses.flatMap((each) => (each.kind === "if" ? [each.test] : [each.target, each.iterable])),
      ];
    case "attribute":
      return [node.object];
    case "subscript":
      return [node.object, node.index];
    case "slice":
      return [node.lower, node.upper, node.step];
    case "call":
      return [node.callee, ...node.args];
    case "positional":
    case "keyword":
    case "starred":
    case "yield":
    case "yield from":
    case "expression":
    case "return":
      return [node.value];
    case "*":
    case "**":
    case "positional-only":
    case "ordinary":
    case "keyword-only":
      return ["value" in node ? node.value : node.default];
    case "unary":
      return [node.operand];
    case "binary":
    case "and":
    case "or":
      return [node.left, node.right];
    case "comparison":
      return [node.left, ...node.links.map((link) => link.right)];
    case "conditional":
      return [node.whenTrue, node.test, node.whenFalse];
    case "lambda":
      return [...node.parameters, node.body];
    case "walrus":
    case "augmented":
      return [node.target, node.value];
    case "assignment":
      return [...node.targets, node.annotation, node.value];
    case "raise":
      return [node.error];
    case "assert":
      return [node.test];
    case "del":
      return node.targets;
    case "if":
    case "while":
      return [node.test, ...node.body, ...node.otherwise];
    case "for":
      return [node.target, node.iterable, ...node.body, ...node.otherwise];
    case "with":
      return [...node.items.flatMap(({ manager, target }) => [manager, target]), ...node.body];
    case "try":
      return [
        ...node.body,
        ...node.handlers.flatMap(({ type, body }) => [type, ...body]),
        ...node.otherwise,
        ...node.final,
      ];
    case "match":
      return [
        node.subject,
        ...node.cases.flatMap(({ pattern, guard, body }) => [...valuesOf(pattern), guard, ...body]),
      ];
    case "def":
      return [...node.decorators, node.name, ...node.parameters, node.returns, ...node.body().statements];
    case "class":
      return [...node.decorators, node.name, ...node.bases, ...node.body];
    case "broken":
      return node.body;
  }
}

function fieldsOf(parts: readonly FormatPart[]): Expression[] {
  return parts.flatMap((part) => (typeof part === "string" ? [] : [part.value, ...fieldsOf(part.spec ?? [])]));
}

function valuesOf(pattern: Pattern): Expression[] {
  switch (pattern.kind) {
    case "value":
      return [pattern.value];
    case "capture":
      return pattern.pattern ? valuesOf(pattern.pattern) : [];
    case "or":
      return pattern.options.flatMap(valuesOf);
    case "sequence":
      return pattern.items.flatMap(valuesOf);
    case "star":
      return [];
    case "mapping":
      return pattern.entries.flatMap((entry) => [entry.key, ...valuesOf(entry.pattern)]);
    case "class":
      return [
        pattern.type,
        ...[...pattern.positional, ...pattern.keywords.map((each) => each.pattern)].flatMap(valuesOf),
      ];
  }
}
