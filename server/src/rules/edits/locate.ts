import type { Expression, FunctionDefinition, SourceFile } from "../../python/syntax.ts";
import { nodesAround, type SyntaxNode } from "../../python/walk.ts";
import { sameSpan, type Span } from "../../text/span.ts";
import type { RuleContext } from "../rule.ts";

export type Sources = Pick<RuleContext, "source">;

export interface Located<Node> {
  readonly source: SourceFile;
  readonly node: Node;
  /** The nodes around it, outermost first. */
  readonly parents: readonly SyntaxNode[];
}

/** The node of one of these kinds that has exactly this span. */
export function locate<Kind extends SyntaxNode["kind"]>(
  sources: Sources,
  span: Span,
  ...kinds: Kind[]
): Located<SyntaxNode & { kind: Kind }> | undefined {
  const found = locateExpression(sources, span);
  const hasKind = (node: SyntaxNode): node is SyntaxNode & { kind: Kind } => kinds.some((kind) => kind === node.kind);
  return found && hasKind(found.node) ? { ...found, node: found.node } : undefined;
}

/** `span` must be that of an expression, which is the innermost node to have it. */
export function locateExpression(sources: Sources, span: Span): Located<Expression> | undefined {
  const source = sources.source(span.file);
  const parents = source ? nodesAround(source.body, span) : [];
  const node = parents.pop();
  return source && node && sameSpan(node, span) ? { source, node: node as Expression, parents } : undefined;
}

export function enclosingFunction(source: SourceFile, span: Span): FunctionDefinition | undefined {
  return nodesAround(source.body, span).findLast((node) => node.kind === "def");
}
