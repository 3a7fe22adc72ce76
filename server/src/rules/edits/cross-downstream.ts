import type { Binary, Expression, SourceFile } from "../../python/syntax.ts";
import { nodesAround } from "../../python/walk.ts";
import { type Span, spanContains, type TextEdit } from "../../text/span.ts";
import type { EditContext } from "./arguments.ts";
import { importedName } from "./imports.ts";
import { indentationAt, lineEnding, replaceRange, startsLine, textAt } from "./style.ts";

/** Splits a statement such as `a >> [b, c] >> [d, e] >> f` into shifts and calls of `cross_downstream`. */
export function crossDownstream(context: EditContext, shift: Span): TextEdit[] | undefined {
  const source = context.source(shift.file);
  const statement = source && nodesAround(source.body, shift).findLast((node) => node.kind === "expression");
  if (!source || !statement || !startsLine(source, statement.start)) return undefined;
  const links = linksOf(statement.value);
  const faults = context.reading.faults.filter((fault) => fault.kind === "list-to-list");
  const isFaulty = (link: Binary): boolean =>
    faults.some(
      ({ span, right }) =>
        spanContains(link, span) && spanContains(link.right, right) && !spanContains(link.right, span),
    );
  const operandBefore = (link: Binary): Expression => (isShift(link.left) ? link.left.right : link.left);
  if (!links.some(isFaulty) || links.some((link) => hasComment(source, link))) return undefined;

  const { code: name, imports } = importedName(source, statement.start, "cross_downstream", context.reading.version);
  const lines: string[] = [];
  for (const [index, link] of links.entries()) {
    const previous = links[index - 1];
    const [left, right] = [textAt(source, operandBefore(link)), operandText(source, link.right)];
    if (previous && !isFaulty(previous) && !isFaulty(link)) {
      lines.push(`${lines.pop()} ${link.operator} ${right}`);
      continue;
    }
    // The operand between two lines is written in both, so it must not make tasks.
    if (previous && !isRepeatable(previous.right)) return undefined;
    if (!isFaulty(link)) lines.push(`${operandText(source, operandBefore(link))} ${link.operator} ${right}`);
    else lines.push(link.operator === ">>" ? `${name}(${left}, ${right})` : `${name}(${right}, ${left})`);
  }
  const text = lines.join(lineEnding(source) + indentationAt(source, statement.start));
  return [...imports, replaceRange(source, statement.start, statement.end, text)];
}

function isShift(expression: Expression): expression is Binary {
  return expression.kind === "binary" && (expression.operator === ">>" || expression.operator === "<<");
}

/** The shifts of a chain, from left to right. */
function linksOf(chain: Expression): Binary[] {
  const links: Binary[] = [];
  for (let link = chain; isShift(link); link = link.left) links.unshift(link);
  return links;
}

function hasComment(source: SourceFile, link: Binary): boolean {
  return source.text.slice(link.left.end, link.right.start).includes("#");
}

function operandText(source: SourceFile, operand: Expression): string {
  const needsParentheses = ["binary", "conditional", "and", "or", "walrus"].includes(operand.kind);
  return needsParentheses ? `(${textAt(source, operand)})` : textAt(source, operand);
}

function isRepeatable(operand: Expression): boolean {
  if (operand.kind === "list" || operand.kind === "tuple") return operand.items.every(isRepeatable);
  if (operand.kind === "attribute" || operand.kind === "subscript") return isRepeatable(operand.object);
  return operand.kind === "name" || (operand.kind === "starred" && isRepeatable(operand.value));
}
