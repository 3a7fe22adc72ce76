import {
  BACKSLASH,
  CLOSE_CURLY,
  COLON,
  HASH,
  isCloser,
  isLineBreak,
  isOpener,
  isQuote,
  lineEnd,
  matchEnd,
  OPEN_CURLY,
} from "./characters.ts";
import { MAX_BRACKET_DEPTH } from "./limits.ts";

/** `{…}` in an f-string. */
export interface Field {
  /** The offset of the colon before the format spec, if there is one. */
  readonly colon: number | undefined;
  readonly end: number;
}

const PLAIN_TEXT = /[^"'\\{\r\n]*/y;
const FIELD_PREFIX = /(?<=(?<!\w)(?:[ft]r?|r[ft]))/iy;

export function quoteLength(text: string, at: number): 1 | 3 {
  const quote = text.charCodeAt(at);
  return text.charCodeAt(at + 1) === quote && text.charCodeAt(at + 2) === quote ? 3 : 1;
}

/** The end of the string whose first quote is at `start`, or -1 if it is never closed. */
export function stringEnd(text: string, start: number, nesting = 0): number {
  const quote = text.charCodeAt(start);
  const length = quoteLength(text, start);
  const hasFields = text.charCodeAt(start - 1) > 64 && matchEnd(FIELD_PREFIX, text, start) >= 0;
  for (let at = start + length; at < text.length;) {
    at = matchEnd(PLAIN_TEXT, text, at);
    const code = text.charCodeAt(at);
    if (code === quote && (length === 1 || quoteLength(text, at) === 3)) return at + length;
    if (length === 1 && isLineBreak(code)) break;
    if (code === BACKSLASH && text.charCodeAt(at + 1) !== OPEN_CURLY) at += text.startsWith("\r\n", at + 1) ? 3 : 2;
    else if (code !== OPEN_CURLY || !hasFields) at++;
    else if (text.charCodeAt(at + 1) === OPEN_CURLY) at += 2;
    else at = fieldAt(text, at, nesting + 1)?.end ?? text.length;
  }
  return -1;
}

/** A field holds code, so any quote may stand in it, even the string's own. */
export function fieldAt(text: string, start: number, nesting = 0): Field | undefined {
  let colon: number | undefined;
  for (let at = start + 1, depth = 1; at >= 0 && at < text.length && nesting + depth <= MAX_BRACKET_DEPTH;) {
    const code = text.charCodeAt(at);
    if (code === CLOSE_CURLY && depth === 1) return { colon, end: at + 1 };
    if (colon !== undefined) {
      if (isLineBreak(code)) break;
      at = code === OPEN_CURLY ? (fieldAt(text, at, nesting + 1)?.end ?? -1) : at + 1;
    } else if (isQuote(code)) at = stringEnd(text, at, nesting + depth);
    else if (code === HASH) at = lineEnd(text, at);
    else {
      if (isOpener(code)) depth++;
      else if (isCloser(code) && --depth === 0) break;
      else if (code === COLON && depth === 1) colon = at;
      at++;
    }
  }
  return undefined;
}
