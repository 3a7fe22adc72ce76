import type { RE2JS } from "re2js" with { "resolution-mode": "require" };
import type { Runtime } from "../core/runtime.ts";
import { loadRe2 } from "./heavy.cjs";

export const FLAGS = { IGNORECASE: 2, MULTILINE: 8, DOTALL: 16, UNICODE: 32, VERBOSE: 64, ASCII: 256 } as const;

const MAX_PATTERN_LENGTH = 10_000;
const MAX_CACHED_PATTERNS = 200;
const INLINE_FLAGS: Readonly<Record<string, number>> = { i: 2, m: 8, s: 16, u: 32, x: 64, a: 256 };
const TOKEN = /\\(?:u[\da-fA-F]{4}|U[\da-fA-F]{8}|[^])|\[\^?\]?|\{,(?=\d*\})|[^]/gu;

/** RE2's classes are ASCII, and its `\s` lacks a few of Python's spaces. */
const ASCII_CLASSES: Readonly<Record<string, string>> = { w: String.raw`\w`, d: String.raw`\d`, s: String.raw`\t-\r ` };
const UNICODE_CLASSES: Readonly<Record<string, string>> = {
  w: String.raw`\pL\pN_`,
  d: String.raw`\p{Nd}`,
  s: String.raw`\t-\r\x1c-\x1f\x85\pZ`,
};

const compiled = new Map<string, RE2JS>();

/** A Python pattern for RE2, which takes linear time. Where it would not match as Python does on this text, gives up. */
export function compilePattern(py: Runtime, source: string, givenFlags: number, text: string): RE2JS {
  if (source.length > MAX_PATTERN_LENGTH)
    py.giveUp(`a regular expression over the limit of ${MAX_PATTERN_LENGTH} characters`);
  py.step(source.length >> 2);
  const [rest, flags] = withoutInlineFlags(source, givenFlags);
  const modes = ["i", "m", "s"].filter((letter) => flags & (INLINE_FLAGS[letter] ?? 0)).join("");
  const pattern = (modes && `(?${modes})`) + translate(py, rest, flags, text);
  let program = compiled.get(pattern);
  if (!program) {
    const { RE2JS } = loadRe2();
    try {
      program = RE2JS.compile(pattern, /\(\?<[=!]/.test(pattern) ? RE2JS.LOOKBEHINDS : 0);
    } catch {
      return py.giveUp("a regular expression that needs backtracking");
    }
    if (compiled.size >= MAX_CACHED_PATTERNS) compiled.clear();
    compiled.set(pattern, program);
  }
  py.step(program.programSize() >> 2);
  return program;
}

export function withoutInlineFlags(source: string, flags: number): [source: string, flags: number] {
  const [inline = "", letters = ""] = /^\(\?([imsuxa]+)\)/.exec(source) ?? [];
  return [source.slice(inline.length), letters.split("").reduce((all, each) => all | (INLINE_FLAGS[each] ?? 0), flags)];
}

function translate(py: Runtime, source: string, flags: number, text: string): string {
  const isUnicode = !(flags & FLAGS.ASCII) && /[^\t-\r -~]/.test(text);
  const unsupported = (token: string): never => py.giveUp(`\`${token}\` in a regular expression, on this text`);
  let [inClass, inComment] = [false, false];
  return source.replaceAll(TOKEN, (token) => {
    if (flags & FLAGS.VERBOSE && !inClass) {
      inComment = token === "#" || (inComment && token !== "\n");
      if (inComment || /^\s$/.test(token)) return "";
    }
    if (token.startsWith("[")) {
      if (inClass && token.endsWith("]")) inClass = false;
      else if (!inClass) return ((inClass = true), token);
      return `\\${token}`;
    }
    if (token === "]") inClass = false;
    if (token === "{," && !inClass) return "{0,";
    // Python's `$` also matches before a last line end.
    if (token === "$" && !inClass && !(flags & FLAGS.MULTILINE) && text.endsWith("\n")) unsupported(token);
    if (!token.startsWith("\\")) return token;
    const letter = token.charAt(1);
    const members = (isUnicode ? UNICODE_CLASSES : ASCII_CLASSES)[letter.toLowerCase()];
    if (members && letter >= "a") return inClass ? members : `[${members}]`;
    if (members) return !inClass ? `[^${members}]` : isUnicode ? unsupported(token) : token;
    if (/[pPQC1-9]/.test(letter) || (/[bB]/.test(letter) && (isUnicode || inClass))) unsupported(token);
    if (token.length > 3) return `\\x{${token.slice(2)}}`;
    return letter === "Z"
      ? String.raw`\z`
      : /[!-~]/.test(letter)
        ? token
        : `\\x{${token.codePointAt(1)?.toString(16)}}`;
  });
}
