import type { FunctionDefinition, Lambda } from "../../python/syntax.ts";
import { nodesAt, type SyntaxNode, walk } from "../../python/walk.ts";
import { sameSpan, type Span, spanContains } from "../../text/span.ts";

/** Whether the function does no more with what `call` makes than drop it, wire it or return it. */
export function isLeftUnused(owner: FunctionDefinition | Lambda, call: Span): boolean {
  if (!spanContains(owner, call)) return false;
  const user = userOf(owner, call);
  if (user?.kind !== "assignment") return isIdle(user, owner);
  const [target] = user.targets;
  if (target?.kind !== "name") return false;
  let isUsed = false;
  walk([owner], (node) => {
    if (node.kind === "name" && node.id === target.id && node !== target)
      isUsed ||= !isIdle(userOf(owner, node), owner);
  });
  return !isUsed;
}

/** The nearest node around an expression that is more than a list or a shift of it. */
function userOf(owner: SyntaxNode, expression: Span): SyntaxNode | undefined {
  const around = nodesAt([owner], expression.start).filter((node) => spanContains(node, expression));
  const isInner = around.some((node) => node !== owner && (node.kind === "def" || node.kind === "lambda"));
  const passesOn = (node: SyntaxNode): boolean =>
    node.kind === "list" ||
    (node.kind === "binary" && (node.operator === ">>" || node.operator === "<<")) ||
    (sameSpan(node, expression) && (node.kind === "call" || node.kind === "name"));
  return isInner ? undefined : around.findLast((node) => !passesOn(node));
}

function isIdle(user: SyntaxNode | undefined, owner: SyntaxNode): boolean {
  return user?.kind === "expression" || user?.kind === "return" || user === owner;
}
