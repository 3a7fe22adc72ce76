import type { Data } from "../../dag/data.ts";
import type { SourceFile } from "../../python/syntax.ts";
import type { Span, TextEdit } from "../../text/span.ts";
import { locate, type Sources } from "./locate.ts";
import {
  indentationAt,
  insertAt,
  lineEnd,
  lineEnding,
  quoteNear,
  replaceRange,
  startsLine,
  stringLiteral,
  textAt,
} from "./style.ts";

/** Adds a string to a list, tuple or set where it is written out. */
export function addToList(sources: Sources, list: Data, value: string): TextEdit[] | undefined {
  const found = list.kind === "list" && list.span ? locate(sources, list.span, "list", "tuple", "set") : undefined;
  if (!found) return undefined;
  const { source, node } = found;
  const last = node.items.at(-1);
  const code =
    last?.kind === "attribute" && last.name === last.name.toUpperCase()
      ? `${textAt(source, last.object)}.${value.toUpperCase()}`
      : stringLiteral(value, quoteNear(source, node));
  const isBare = node.items[0]?.start === node.start;
  if (isBare) return [insertAt(source, node.end, `${textAt(source, node).endsWith(",") ? "" : ","} ${code}`)];
  return appendItem(source, node.items, node.end - 1, node.kind === "tuple" && !last ? `${code},` : code);
}

/** Adds `code` after the last of some comma-separated items, laid out as they are. `close` is the closing bracket. */
export function appendItem(source: SourceFile, items: readonly Span[], close: number, code: string): TextEdit[] {
  const last = items.at(-1);
  if (!last) return [insertAt(source, close, code)];
  const { end, comma } = tailOf(source, last, close);
  if (!isOnePerLine(source, items, close)) return [insertAt(source, end, `, ${code}`)];

  const newLine = lineEnding(source) + indentationAt(source, last.start) + code;
  const afterItem = comma === undefined ? end : comma + 1;
  // A comment stays with the item that it follows.
  const at = close < lineEnd(source, afterItem) ? afterItem : lineEnd(source, afterItem);
  if (comma !== undefined) return [insertAt(source, at, `${newLine},`)];
  return at === end
    ? [insertAt(source, at, `,${newLine}`)]
    : [insertAt(source, end, ","), insertAt(source, at, newLine)];
}

/** Removes one of some comma-separated items, with its comma, and its line if nothing else is on it. */
export function removeItem(source: SourceFile, items: readonly Span[], item: Span, close: number): TextEdit[] {
  const index = items.indexOf(item);
  const [previous, next] = [items[index - 1], items[index + 1]];
  const { end, comma } = tailOf(source, item, next?.start ?? close);
  const after = comma === undefined ? end : comma + 1;
  const rest = source.text.slice(after, lineEnd(source, after));
  if (startsLine(source, item.start) && rest.trim() === "") {
    const start = item.start - indentationAt(source, item.start).length - lineEnding(source).length;
    return [replaceRange(source, start, after + rest.length, "")];
  }
  const previousEnd = previous && tailOf(source, previous, item.start).end;
  const keepsItsLine = startsLine(source, item.start) && !rest.trimStart().startsWith(")");
  if (previousEnd !== undefined && !keepsItsLine && !source.text.slice(previousEnd, item.start).includes("#")) {
    return [replaceRange(source, previousEnd, end, "")];
  }
  return [replaceRange(source, item.start, after + rest.length - rest.trimStart().length, "")];
}

/** Where an item really ends, as its own parentheses leave no node, and the comma after it. */
function tailOf(source: SourceFile, item: Span, limit: number): { end: number; comma?: number } {
  let end = item.end;
  for (const match of source.text.slice(item.end, limit).matchAll(/#[^\r\n]*|[),]/g)) {
    if (match[0] === ",") return { end, comma: item.end + match.index };
    if (match[0] === ")") end = item.end + match.index + 1;
  }
  return { end };
}

function isOnePerLine(source: SourceFile, items: readonly Span[], close: number): boolean {
  const last = items.at(-1);
  return last !== undefined && startsLine(source, last.start) && (items.length > 1 || startsLine(source, close));
}
