import { child, type Concrete } from "./concrete.ts";

const STARTS_WITH_OPERAND = new Set([
  "attribute",
  "call",
  "subscript",
  "binary_operator",
  "boolean_operator",
  "comparison_operator",
  "conditional_expression",
]);

/** Mends the places where tree-sitter's grammar groups an expression otherwise than Python. */
export function regroup(node: Concrete): Concrete {
  if (!STARTS_WITH_OPERAND.has(node.type)) return node;
  const prefix = loosePrefix(node);
  if (prefix) return { ...prefix, end: node.end, children: prefix.children.with(-1, without(prefix, node)) };
  return node.type === "binary_operator" ? regroupBitwise(node) : node;
}

/** The grammar reads `*a.b()` as `(*a.b)()`, and `x := a if b else c` as `(x := a) if b else c`. */
function loosePrefix(node: Concrete): Concrete | undefined {
  let first = node;
  while (STARTS_WITH_OPERAND.has(first.type)) first = child(first, 0);
  return first.type === "list_splat" || first.type === "named_expression" ? first : undefined;
}

function without(prefix: Concrete, node: Concrete): Concrete {
  if (node === prefix) return child(prefix, -1);
  const first = without(prefix, child(node, 0));
  return { ...node, start: first.start, children: node.children.with(0, first) };
}

/** The grammar binds `^` tighter than `&`. */
function regroupBitwise(node: Concrete): Concrete {
  if (child(node, 1).type !== "&") return node;
  const sequence = bitwiseSequence(node);
  const last = sequence.findLastIndex((each) => each.type === "^");
  return last < 0 ? node : grouped(sequence);
}

function bitwiseSequence(node: Concrete): Concrete[] {
  if (node.type !== "binary_operator" || !/^[&^]$/.test(child(node, 1).type)) return [node];
  return [...bitwiseSequence(child(node, 0)), child(node, 1), ...bitwiseSequence(child(node, 2))];
}

function grouped(sequence: readonly Concrete[]): Concrete {
  const [first] = sequence;
  if (first && sequence.length === 1) return first;
  const xor = sequence.findLastIndex((each) => each.type === "^");
  const split = xor < 0 ? sequence.length - 2 : xor;
  const [left, right] = [grouped(sequence.slice(0, split)), grouped(sequence.slice(split + 1))];
  const children = [left, ...sequence.slice(split, split + 1), right];
  return { type: "binary_operator", start: left.start, end: right.end, children, hasComma: false };
}
