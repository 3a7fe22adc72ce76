// Completion is asked for in the middle of typing, when the statement often does not parse. This file works on the
// bare text: it finds the word at the cursor, and closes whatever the user has not closed yet.

/** The word being typed at the start of a string. */
export interface OpenString {
  readonly start: number;
  readonly end: number;
  /** The code before the opening quote. For a string in a template, that includes the template's own text. */
  readonly before: string;
  /** The file with `word` in its place, and with its quotes, brackets and comma. */
  repaired(word: string): string;
}

const LOOK_BEHIND = 400;
const WORD = /[\p{L}\p{N}_.-]*/uy;
const CLOSERS: Readonly<Record<string, string>> = { "(": ")", "[": "]", "{": "}" };

/** A comment, a bracket, a long string (closed by group 2) or a short one (closed by group 4). */
const TOKEN = /#[^\r\n]*|[()[\]{}]|("""|''')(?:\\[^]|(?!\1)[^\\])*(\1)?|(["'])(?:\\\r\n|\\[^]|(?!\3)[^\\\r\n])*(\3)?/g;

export function openStringAt(text: string, offset: number): OpenString | undefined {
  const lead = text.slice(Math.max(0, offset - LOOK_BEHIND), offset);
  const typed = /(\\?["'])([\p{L}\p{N}_.-]*)$/u.exec(lead);
  if (!typed) return undefined;
  const [, quote = "", letters = ""] = typed;
  const start = offset - letters.length;
  const outer = tokenAround(text, start);
  if (!outer) return undefined;

  WORD.lastIndex = offset;
  const end = offset + (WORD.exec(text)?.[0].length ?? 0);
  const before = lead.slice(0, typed.index);
  const isNested = outer.contentStart < start;
  if (isNested && !/\{[{%](?:(?![}%]\})[^])*$/.test(text.slice(outer.contentStart, start))) return undefined;

  const repaired = (word: string): string => {
    const rest = text.slice(end);
    const inner = isNested ? closeTemplate(text.slice(outer.contentStart, start), quote, rest) : "";
    const head = text.slice(0, start) + word + inner;
    const comma = /^[ \t]+\w+=/.test(rest) ? "," : "";
    return closeLine(head + (isClosed(outer.quote, rest) ? "" : outer.quote + comma) + rest, start);
  };
  return { start, end, before, repaired };
}

/** The Python string whose content takes in `offset`. */
function tokenAround(text: string, offset: number): { quote: string; contentStart: number } | undefined {
  for (const token of text.matchAll(TOKEN)) {
    if (token.index >= offset) return undefined;
    const quote = token[1] ?? token[3];
    const contentEnd = token.index + token[0].length - (token[2] ?? token[4] ?? "").length;
    if (quote && token.index + quote.length <= offset && offset <= contentEnd) {
      return { quote, contentStart: token.index + quote.length };
    }
  }
  return undefined;
}

/** The next quote may open another string, as in `"a if late else "b"`. Then the line has an even number left. */
function isClosed(quote: string, rest: string): boolean {
  if (quote.length > 1) return rest.includes(quote);
  if (rest.startsWith(quote)) return true;
  const line = /^[^\r\n]*/.exec(rest)?.[0] ?? "";
  return line.replaceAll(/\\./g, "").split(quote).length % 2 === 0;
}

function closeTemplate(template: string, quote: string, rest: string): string {
  if (rest.startsWith(quote)) return "";
  const call = template.slice(Math.max(template.lastIndexOf("{{"), template.lastIndexOf("{%")));
  const tail = /^.*?[}%]\}/.exec(rest)?.[0];
  const open = unclosedBrackets(`${call.slice(2)}${quote}${tail?.slice(0, -2) ?? ""}`.replaceAll("\\", ""));
  return quote + closersOf(open) + (tail === undefined ? (call.startsWith("{{") ? " }}" : " %}") : "");
}

/** Adds, at the end of the line's code, the brackets that are never closed and the comma that the next line needs. */
function closeLine(text: string, offset: number): string {
  const end = endOfCode(text, offset);
  const [left, right] = [text.slice(0, end), text.slice(end)];
  const open = unclosedBrackets(left);
  const missing = Math.min(open.length, unclosedBrackets(text).length);
  const startsItem = /^(?:\s|#[^\r\n]*[\r\n])*(?!(?:if|else|for|and|or)\b)[\p{L}_*]/u.test(right);
  const comma = open.length > missing && startsItem && /["')\]]$/.test(left) ? "," : "";
  return left + closersOf(open.slice(open.length - missing)) + comma + right;
}

/** The end of the line at `offset`, before its comment and past any string that runs on. */
function endOfCode(text: string, offset: number): number {
  let from = offset;
  for (const token of text.matchAll(TOKEN)) {
    const end = token.index + token[0].length;
    if (end <= from) continue;
    if (token[0].startsWith("#") || /[\r\n]/.test(text.slice(from, token.index))) break;
    from = end;
  }
  return from + (/^[^#\r\n]*/.exec(text.slice(from))?.[0].trimEnd().length ?? 0);
}

function unclosedBrackets(code: string): string[] {
  const open: string[] = [];
  for (const [token] of code.matchAll(TOKEN)) {
    if ("([{".includes(token)) open.push(token);
    else if (")]}".includes(token)) open.pop();
  }
  return open;
}

function closersOf(open: readonly string[]): string {
  return open.reduceRight((closers, bracket) => closers + CLOSERS[bracket], "");
}
