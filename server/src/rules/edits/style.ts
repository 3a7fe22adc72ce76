import type { SourceFile } from "../../python/syntax.ts";
import type { Span, TextEdit } from "../../text/span.ts";

export function textAt(source: SourceFile, span: Span): string {
  return source.text.slice(span.start, span.end);
}

export function insertAt(source: SourceFile, offset: number, text: string): TextEdit {
  return replaceRange(source, offset, offset, text);
}

/** Takes the offsets alone, so that an edit never carries a syntax node as its span. */
export function replaceRange(source: SourceFile, start: number, end: number, text: string): TextEdit {
  return { span: { file: source.file, start, end }, text };
}

export function lineEnding(source: SourceFile): string {
  return /\r\n?|\n/.exec(source.text)?.[0] ?? "\n";
}

function lineStart(source: SourceFile, offset: number): number {
  let start = offset;
  while (start > 0 && !"\r\n".includes(source.text.charAt(start - 1))) start--;
  return start;
}

/** The offset of the line's own ending. */
export function lineEnd(source: SourceFile, offset: number): number {
  let end = offset;
  while (end < source.text.length && !"\r\n".includes(source.text.charAt(end))) end++;
  return end;
}

export function indentationAt(source: SourceFile, offset: number): string {
  return /^[ \t]*/.exec(source.text.slice(lineStart(source, offset), offset))?.[0] ?? "";
}

export function startsLine(source: SourceFile, offset: number): boolean {
  return source.text.slice(lineStart(source, offset), offset).trim() === "";
}

/** One level of the file's indentation. */
export function indentationUnit(source: SourceFile): string {
  return /^(?:def|with|class|if|for)\b.*:\s*[\r\n]([ \t]+)\S/m.exec(source.text)?.[1] ?? "    ";
}

/** The quote of the first short string within `near`, or else in the file. */
export function quoteNear(source: SourceFile, near: Span): string {
  const shortString = /[=(,[]\s*[a-z]?(["'])(?!\1\1)/;
  return (shortString.exec(textAt(source, near)) ?? shortString.exec(source.text))?.[1] ?? '"';
}

export function stringLiteral(value: string, quote: string): string {
  const escaped = JSON.stringify(value).slice(1, -1);
  return quote + (quote === '"' ? escaped : escaped.replaceAll('\\"', '"').replaceAll("'", "\\'")) + quote;
}
