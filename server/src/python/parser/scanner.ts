import {
  BACKSLASH,
  COLON,
  FORM_FEED,
  HASH,
  isCloser,
  isLineBreak,
  isOpener,
  isQuote,
  lineEnd,
  matchEnd,
  SPACE,
  TAB,
} from "./characters.ts";
import { MAX_BRACKET_DEPTH } from "./limits.ts";
import { quoteLength, stringEnd } from "./quotes.ts";

/** What Python reads as one line: it runs on through brackets, strings and backslashes. */
export interface LogicalLine {
  readonly start: number;
  /** Before any comment at its end. */
  readonly end: number;
  readonly indent: number;
  /** Why it cannot be a statement, if its brackets and strings already tell. */
  readonly fault: string | undefined;
}

/** Each open bracket or string may be followed to the end of the file, which a file full of them must not multiply. */
const MAX_FRUITLESS_SEARCHES = 50;

const PLAIN_CODE = /(?:[^"'#\\()[\]{}\r\n]*[^"'#\\()[\]{}\s])?/y;
const HEADER = /(?:async|def|class|with|if|elif|for|while|except)\b/y;
const ENDS_IN_OPERAND = /(?<=[\w"')\]}])(?<!\b(?:and|or|not|in|is|if|else))/y;
const STARTS_WITH_OPERAND = /(?!(?:and|or|not|in|is|if|else|for|as)\b)(?:@|\w+\b(?!["']))/y;
const LOOKS_LIKE_OPENING =
  /(?<=[=(] ?[rfb]{0,2}|\):\r?\n[ \t]+|(?:class|->) \w+:\r?\n[ \t]+|\(\r?\n[ \t]+[rfb]{0,2})...|...\w/iy;

/** Splits a text into logical lines. One whose bracket or string is left open is cut where the next one likely starts. */
export function scanLines(text: string): LogicalLine[] {
  const scanner = new Scanner(text, undefined);
  const lines = scanner.lines();
  // An open triple quote pairs up with the next string's opening, and turns the rest of the file inside out.
  if (scanner.suspectQuote === undefined || faultCount(lines) === 0) return lines;
  const rescanned = new Scanner(text, scanner.suspectQuote).lines();
  return faultCount(rescanned) <= faultCount(lines) ? rescanned : lines;
}

function faultCount(lines: readonly LogicalLine[]): number {
  return lines.filter((line) => line.fault).length;
}

class Scanner {
  /** The first triple quote whose closing quote looks like an opening one. */
  suspectQuote: number | undefined;
  private readonly text: string;
  private readonly unclosedQuote: number | undefined;
  private position = 0;
  private fault: string | undefined;
  private fruitlessSearches = 0;

  constructor(text: string, unclosedQuote: number | undefined) {
    this.text = text;
    this.unclosedQuote = unclosedQuote;
  }

  lines(): LogicalLine[] {
    const lines: LogicalLine[] = [];
    for (let indent = this.skipBlankLines(); this.position < this.text.length; indent = this.skipBlankLines()) {
      lines.push(this.line(indent));
    }
    return lines;
  }

  /** Moves to the next code, and gives its column. */
  private skipBlankLines(): number {
    const { text } = this;
    for (let column = 0; ; this.position++) {
      const code = text.charCodeAt(this.position);
      if (code === SPACE) column++;
      else if (code === TAB) column += 8 - (column % 8);
      else if (isLineBreak(code) || code === FORM_FEED) column = 0;
      else if (code === HASH) this.position = lineEnd(text, this.position) - 1;
      else if (code !== BACKSLASH || !isLineBreak(text.charCodeAt(this.position + 1))) return column;
    }
  }

  private line(indent: number): LogicalLine {
    const { text } = this;
    const start = this.position;
    const isHeader = matchEnd(HEADER, text, start) >= 0;
    let end = start;
    let depth = 0;
    let deepest = 0;
    let startsWithCloser = false;
    let cut: LogicalLine | undefined;
    this.fault = undefined;
    while (this.position < text.length) {
      const code = text.charCodeAt(this.position);
      if (code === SPACE || code === TAB || code === FORM_FEED) this.position++;
      else if (code === HASH) this.position = lineEnd(text, this.position);
      else if (isLineBreak(code)) {
        if (depth === 0) break;
        const isOutdented = this.skipBlankLines() <= indent;
        const isClosing = isCloser(text.charCodeAt(this.position));
        if (!cut && (startsWithCloser || (isOutdented && !isClosing) || (isHeader && this.endsHeader(end, depth)))) {
          cut = { start, end, indent, fault: this.faultOf(deepest, depth) };
        }
        startsWithCloser = isOutdented && isClosing;
        if (cut && (this.fault || this.fruitlessSearches > MAX_FRUITLESS_SEARCHES)) break;
      } else {
        if (isQuote(code)) this.skipString();
        else if (code === BACKSLASH && text.startsWith("\r\n", this.position + 1)) this.position += 3;
        else this.position += code === BACKSLASH ? 2 : 1;
        if (isOpener(code)) deepest = Math.max(deepest, ++depth);
        else if (isCloser(code) && depth > 0) depth--;
        end = this.position = matchEnd(PLAIN_CODE, text, Math.min(this.position, text.length));
      }
    }
    if (depth === 0 || !cut) return { start, end, indent, fault: this.faultOf(deepest, depth) };
    if (this.position >= text.length) this.fruitlessSearches++;
    this.position = cut.end;
    return cut;
  }

  private faultOf(deepest: number, depth: number): string | undefined {
    if (deepest > MAX_BRACKET_DEPTH) return `brackets are nested over the limit of ${MAX_BRACKET_DEPTH}`;
    return this.fault ?? (depth > 0 ? "a bracket is never closed" : undefined);
  }

  /** A header's block is indented as its continuation would be, so only the words around the line break tell. */
  private endsHeader(end: number, depth: number): boolean {
    const { text } = this;
    if (text.charCodeAt(end - 1) === COLON) return true;
    return (
      depth === 1 &&
      matchEnd(ENDS_IN_OPERAND, text, end) >= 0 &&
      matchEnd(STARTS_WITH_OPERAND, text, this.position) >= 0
    );
  }

  private skipString(): void {
    const { text, position: start } = this;
    const isTriple = quoteLength(text, start) === 3;
    const end = start === this.unclosedQuote ? -1 : stringEnd(text, start);
    if (end >= 0) {
      if (isTriple && matchEnd(LOOKS_LIKE_OPENING, text, end - 3) >= 0) this.suspectQuote ??= start;
      this.position = end;
      return;
    }
    this.fault ??= "a string is never closed";
    this.position = ++this.fruitlessSearches > MAX_FRUITLESS_SEARCHES ? text.length : lineEnd(text, start);
  }
}
