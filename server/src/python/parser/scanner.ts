import { MAX_BRACKET_DEPTH } from "./limits.ts";

/** What Python reads as one line: it runs on through brackets, strings and backslashes. */
export interface LogicalLine {
  readonly start: number;
  /** Before any comment at its end. */
  readonly end: number;
  readonly indent: number;
  /** Why it cannot be a statement, if its brackets and strings already tell. */
  readonly fault: string | undefined;
}

const [TAB, LF, FORM_FEED, CR, SPACE, QUOTE, HASH, APOSTROPHE] = [9, 10, 12, 13, 32, 34, 35, 39];
const [OPEN_ROUND, CLOSE_ROUND, COLON, OPEN_SQUARE, BACKSLASH, CLOSE_SQUARE] = [40, 41, 58, 91, 92, 93];
const [OPEN_CURLY, CLOSE_CURLY] = [123, 125];

const UNCLOSED_BRACKET = "a bracket is never closed";
const TOO_DEEP = `brackets are nested over the limit of ${MAX_BRACKET_DEPTH}`;
const HEADER = /(?:async|def|class|with|if|elif|for|while|except)\b/y;
const ENDS_IN_OPERAND = /(?<=[\w"')\]}])(?<!\b(?:and|or|not|in|is|if|else))/y;
const STARTS_WITH_OPERAND = /(?!(?:and|or|not|in|is|if|else|for|as)\b)(?:@|\w+\b(?!["']))/y;
const FIELD_PREFIX = /(?<=(?<!\w)(?:[ft]r?|r[ft]))/iy;

/** Splits a text into logical lines. One whose bracket or string is left open is cut where the next one likely starts. */
export function scanLines(text: string): LogicalLine[] {
  const scanner = new Scanner(text, -1);
  const lines = scanner.lines();
  // An open triple quote pairs up with the next string's opening, and turns the rest of the file inside out.
  if (!scanner.endsInString || scanner.suspectQuote < 0) return lines;
  return new Scanner(text, scanner.suspectQuote).lines();
}

class Scanner {
  endsInString = false;
  /** The first triple quote whose closing quote looks like an opening one. */
  suspectQuote = -1;
  private readonly text: string;
  private readonly unclosedQuote: number;
  private position = 0;
  private fault: string | undefined;

  constructor(text: string, unclosedQuote: number) {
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
    for (let column = 0; ; this.position++) {
      const code = this.text.charCodeAt(this.position);
      if (code === SPACE) column++;
      else if (code === TAB) column += 8 - (column % 8);
      else if (code === LF || code === CR || code === FORM_FEED) column = 0;
      else if (code === HASH) this.position = this.lineEnd(this.position) - 1;
      else if (code !== BACKSLASH || this.lineEnd(this.position) !== this.position + 1) return column;
    }
  }

  private line(indent: number): LogicalLine {
    const { text } = this;
    const start = this.position;
    let [end, depth, cut] = [start, 0, -1];
    let startsWithCloser = false;
    this.fault = undefined;
    while (this.position < text.length) {
      const code = text.charCodeAt(this.position);
      if (code === SPACE || code === TAB || code === FORM_FEED) this.position++;
      else if (code === HASH) this.position = this.lineEnd(this.position);
      else if (code === LF || code === CR) {
        if (depth === 0) break;
        const column = this.skipBlankLines();
        const next = text.charCodeAt(this.position);
        if (cut < 0 && (startsWithCloser || (column <= indent && !isCloser(next)))) cut = end;
        if (cut < 0 && this.matches(HEADER, start) && this.endsHeader(end, depth)) cut = end;
        startsWithCloser = column <= indent && isCloser(next);
        if (cut >= 0 && this.fault) break;
      } else {
        if (code === QUOTE || code === APOSTROPHE) this.string(0);
        else if (code === BACKSLASH) this.skipEscape();
        else {
          this.position++;
          if (isOpener(code) && ++depth > MAX_BRACKET_DEPTH) this.fault ??= TOO_DEEP;
          else if (isCloser(code) && depth > 0) depth--;
        }
        end = this.position;
      }
    }
    if (depth === 0) return { start, end, indent, fault: this.fault };
    if (cut >= 0) this.position = end = cut;
    const isTooDeep = this.fault === TOO_DEEP;
    const fault = isTooDeep && cut >= 0 && cut - start < MAX_BRACKET_DEPTH ? undefined : this.fault;
    return { start, end, indent, fault: fault ?? UNCLOSED_BRACKET };
  }

  /** A header's block is indented as its continuation would be, so only the words around the line break tell. */
  private endsHeader(end: number, depth: number): boolean {
    if (this.text.charCodeAt(end - 1) === COLON) return true;
    return depth === 1 && this.matches(ENDS_IN_OPERAND, end) && this.matches(STARTS_WITH_OPERAND, this.position);
  }

  private string(nesting: number): void {
    const { text } = this;
    const start = this.position;
    const quote = text.charCodeAt(start);
    const isTriple = this.isTripleQuote(start, quote);
    const hasFields = text.charCodeAt(start - 1) > 64 && this.matches(FIELD_PREFIX, start);
    this.position += isTriple ? 3 : 1;
    while (this.position < text.length && start !== this.unclosedQuote) {
      const code = text.charCodeAt(this.position);
      if (code === quote && (!isTriple || this.isTripleQuote(this.position, quote))) {
        if (isTriple && this.suspectQuote < 0 && this.looksLikeOpening(this.position)) this.suspectQuote = start;
        this.position += isTriple ? 3 : 1;
        return;
      }
      if (!isTriple && (code === LF || code === CR)) break;
      if (code === BACKSLASH && text.charCodeAt(this.position + 1) !== OPEN_CURLY) this.skipEscape();
      else if (code !== OPEN_CURLY || !hasFields) this.position++;
      else if (text.charCodeAt(this.position + 1) === OPEN_CURLY) this.position += 2;
      else if (!this.field(nesting + 1)) break;
    }
    this.endsInString ||= isTriple;
    if (nesting > 0) this.position = Math.min(this.position, text.length);
    else this.position = this.lineEnd(start);
    this.fault ??= "a string is never closed";
  }

  /** Skips `{…}` in an f-string, which may hold any quote. False if it is left open. */
  private field(nesting: number): boolean {
    if (nesting > MAX_BRACKET_DEPTH) this.fault ??= TOO_DEEP;
    const { text } = this;
    const faultBefore = this.fault === TOO_DEEP ? undefined : this.fault;
    let [depth, inSpec] = [0, false];
    while (this.position < text.length && this.fault === faultBefore) {
      const code = text.charCodeAt(this.position);
      const isCode = !inSpec || depth > 1;
      if (isCode && (code === QUOTE || code === APOSTROPHE)) this.string(nesting);
      else if (!inSpec && code === HASH) this.position = this.lineEnd(this.position);
      else {
        this.position++;
        if (code === OPEN_CURLY || (isCode && isOpener(code))) depth++;
        else if ((code === CLOSE_CURLY || (isCode && isCloser(code))) && --depth === 0) return code === CLOSE_CURLY;
        else if (code === COLON && depth === 1) inSpec = true;
        if (depth > MAX_BRACKET_DEPTH) this.fault ??= TOO_DEEP;
      }
    }
    return false;
  }

  private looksLikeOpening(quote: number): boolean {
    const before = this.text.slice(Math.max(0, quote - 80), quote);
    return /[=(] ?[rfb]{0,2}$|:\r?\n\s+$/i.test(before) || /\w/.test(this.text.charAt(quote + 3));
  }

  private isTripleQuote(at: number, quote: number): boolean {
    return this.text.charCodeAt(at + 1) === quote && this.text.charCodeAt(at + 2) === quote;
  }

  private skipEscape(): void {
    const length = this.text.startsWith("\r\n", this.position + 1) ? 3 : 2;
    this.position = Math.min(this.position + length, this.text.length);
  }

  private lineEnd(from: number): number {
    let at = from;
    while (at < this.text.length && this.text.charCodeAt(at) !== LF && this.text.charCodeAt(at) !== CR) at++;
    return at;
  }

  private matches(pattern: RegExp, at: number): boolean {
    pattern.lastIndex = at;
    return pattern.test(this.text);
  }
}

function isOpener(code: number): boolean {
  return code === OPEN_ROUND || code === OPEN_SQUARE || code === OPEN_CURLY;
}

function isCloser(code: number): boolean {
  return code === CLOSE_ROUND || code === CLOSE_SQUARE || code === CLOSE_CURLY;
}
