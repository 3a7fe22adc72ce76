export const TAB = 9;
export const FORM_FEED = 12;
export const SPACE = 32;
export const HASH = 35;
export const COMMA = 44;
export const DOT = 46;
export const COLON = 58;
export const OPEN_SQUARE = 91;
export const BACKSLASH = 92;
export const BACKTICK = 96;
export const OPEN_CURLY = 123;
export const CLOSE_CURLY = 125;

const REST_OF_LINE = /[^\r\n]*/y;

export function isOpener(code: number): boolean {
  return code === 40 || code === OPEN_SQUARE || code === OPEN_CURLY;
}

export function isCloser(code: number): boolean {
  return code === 41 || code === 93 || code === CLOSE_CURLY;
}

export function isQuote(code: number): boolean {
  return code === 34 || code === 39;
}

export function isLineBreak(code: number): boolean {
  return code === 10 || code === 13;
}

export function isDigit(code: number): boolean {
  return code >= 48 && code <= 57;
}

/** All that lies beyond ASCII counts; names are checked once they are read. */
export function isNamePart(code: number): boolean {
  return (code >= 97 && code <= 122) || code === 95 || (code >= 65 && code <= 90) || isDigit(code) || code > 127;
}

export function lineEnd(text: string, from: number): number {
  return matchEnd(REST_OF_LINE, text, from);
}

/** Where a sticky pattern's match at `at` ends, or -1. */
export function matchEnd(pattern: RegExp, text: string, at: number): number {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : -1;
}
