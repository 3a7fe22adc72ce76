import {
  BACKSLASH,
  BACKTICK,
  COMMA,
  DOT,
  HASH,
  isCloser,
  isDigit,
  isLineBreak,
  isNamePart,
  isOpener,
  isQuote,
  lineEnd,
  matchEnd,
  OPEN_SQUARE,
  SPACE,
} from "./characters.ts";
import { InvalidSyntax, MAX_SKELETON_LENGTH } from "./limits.ts";
import { stringEnd } from "./quotes.ts";
import { swapBitwise } from "./regroup.ts";

/**
 * A line with every name, string and number replaced by the same short one, and no layout: `x=x(x="",x=0 )`.
 * Real code repeats a few shapes so often that few lines ever reach tree-sitter.
 */
export interface Skeleton {
  readonly code: string;
  /** For each character of `code`, where its token starts and ends in the file. */
  readonly starts: readonly number[];
  readonly ends: readonly number[];
}

const KEYWORDS = new Set(
  `False None True and as assert async await break class continue def del elif else except finally for from global if
   import in is lambda nonlocal not or pass raise return try while with yield`.split(/\s+/),
);
const LONGEST_KEYWORD = 8;
const NUMBER = /0[box](?:_?[\da-f])+|(?:\d(?:_?\d)*(?:\.(?:\d(?:_?\d)*)?)?|\.\d(?:_?\d)*)(?:e[-+]?\d(?:_?\d)*)?j?/iy;
const STRING_PREFIX = /^(?:[rubft]|r[bft]|[bft]r)$/i;

/** `before` and `after` are put around it. With `opensWithKeyword`, the first word is kept even if it is a soft keyword. */
export function skeletonOf(
  text: string,
  from: number,
  to: number,
  before: string,
  after: string,
  opensWithKeyword: boolean,
): Skeleton {
  let code = "";
  const starts: number[] = [];
  const ends: number[] = [];
  let previous = "";
  let beforePrevious = "";
  const emit = (token: string, start: number, end: number): void => {
    code += token;
    for (let count = token.length; count > 0; count--) {
      starts.push(start);
      ends.push(end);
    }
    beforePrevious = previous;
    previous = token;
  };
  const emitApart = (token: string, start: number, end: number): void => {
    if (previous && wouldJoin(previous.charCodeAt(previous.length - 1), token.charCodeAt(0), ends.at(-1) === start)) {
      code += " ";
      starts.push(start);
      ends.push(start);
    }
    emit(token, start, end);
  };

  emit(before, from, from);
  for (let at = from, end = from; at < to; at = end) {
    if (starts.length > MAX_SKELETON_LENGTH)
      throw new InvalidSyntax(`a statement has over the limit of ${MAX_SKELETON_LENGTH.toLocaleString("en")} tokens`);
    const first = text.charCodeAt(at);
    end = at + 1;
    if (first <= SPACE || (first === BACKSLASH && isLineBreak(text.charCodeAt(end)))) continue;
    if (first === HASH) end = lineEnd(text, at);
    // The grammar takes Python 2's backticks for quotes.
    else if (first === BACKTICK) throw new InvalidSyntax();
    else if (isQuote(first)) emitApart('""', at, (end = closed(text, at)));
    else if (isDigit(first) || (first === DOT && isDigit(text.charCodeAt(end))))
      emitApart("0 ", at, (end = matchEnd(NUMBER, text, at)));
    else if (isNamePart(first)) {
      while (isNamePart(text.charCodeAt(end))) end++;
      const next = text.charCodeAt(end);
      const word = end - at <= LONGEST_KEYWORD ? text.slice(at, end) : "";
      if (isQuote(next) && STRING_PREFIX.test(word)) emitApart('""', at, (end = closed(text, end)));
      else if (KEYWORDS.has(word) || (at === from && opensWithKeyword)) emitApart(word, at, end);
      // The grammar of annotations cannot go on after `name[…]`, but it can after any other subscript.
      else emitApart(next === OPEN_SQUARE && /[:>|*]/.test(previous) ? "None" : "x", at, end);
    } else if (first === OPEN_SQUARE && previous === "x" && /^(?:def|class|type)$/.test(beforePrevious)) {
      // Type parameters bind nothing that is evaluated, and the grammar lacks their defaults.
      end = bracketEnd(text, at, to);
    } else emitApart(swapBitwise(text.charAt(at)), at, end);
  }
  emit(after, to, to);
  return { code, starts, ends };
}

/** Whether two tokens would read as one. Signs that touch in the file, such as `>>`, are one. */
function wouldJoin(left: number, right: number, touches: boolean): boolean {
  if (isNamePart(left)) return isNamePart(right);
  if (isQuote(left)) return isQuote(right);
  return !touches && isSign(left) && isSign(right);
}

function isSign(code: number): boolean {
  return code > SPACE && code !== COMMA && !isNamePart(code) && !isQuote(code) && !isOpener(code) && !isCloser(code);
}

function closed(text: string, quote: number): number {
  const end = stringEnd(text, quote);
  if (end < 0) throw new InvalidSyntax();
  return end;
}

function bracketEnd(text: string, start: number, limit: number): number {
  for (let at = start, depth = 0; at < limit; at++) {
    const code = text.charCodeAt(at);
    if (isQuote(code)) at = closed(text, at) - 1;
    else if (code === HASH) at = lineEnd(text, at);
    else if (isOpener(code)) depth++;
    else if (isCloser(code) && --depth === 0) return at + 1;
  }
  throw new InvalidSyntax();
}
