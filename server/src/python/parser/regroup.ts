import type { Concrete } from "./concrete.ts";

// Where tree-sitter's grammar groups an expression otherwise than Python.

const STARTS_WITH_OPERAND = new Set([
  "attribute",
  "call",
  "subscript",
  "binary_operator",
  "boolean_operator",
  "comparison_operator",
  "conditional_expression",
]);

/** The grammar binds `^` tighter than `&`, so each is written as the other in a skeleton, and swapped back after. */
export function swapBitwise(token: string): string {
  return token.startsWith("&") ? `^${token.slice(1)}` : token.startsWith("^") ? `&${token.slice(1)}` : token;
}

/** The grammar reads `*a.b` as `(*a).b`, and `x := a if b else c` as `(x := a) if b else c`. Apply from the leaves up. */
export function regroup(node: Concrete): Concrete {
  const prefix = node.children[0];
  if (prefix?.type !== "list_splat" && prefix?.type !== "named_expression") return node;
  const operand = prefix.children.at(-1);
  if (!operand || !STARTS_WITH_OPERAND.has(node.type)) return node;
  const inner = { ...node, start: operand.start, children: node.children.with(0, operand) };
  return { ...prefix, end: node.end, children: prefix.children.with(-1, inner) };
}
