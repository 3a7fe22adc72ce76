import type { Runtime } from "../core/runtime.ts";

// RE2 cannot look ahead, which the usual ways to turn `CamelCase` into an id need. JavaScript can, but backtracks, so
// it gets only what it matches as Python does, in a number of steps that is known to be small.

const MAX_ATTEMPTS = 10_000_000;

/** An escape that both languages share, a plain class, the start of a group, or any other character of ASCII. */
const TOKEN = /\\[dDwWsSbB\W]|\[\^?(?:\\[dws\W]|[^\\[\]])+\]|\((?:\?(?::|<?[=!])|(?!\?))|\{\d+(?:,\d*)?\}|[^\\[({]/gy;

export function backtrackingPattern(py: Runtime, source: string, flags: number, text: string): RegExp | undefined {
  if (flags !== 0 || !/\(\?[=!]/.test(source) || /[^ -~]/.test(source + text)) return undefined;
  const tokens = source.match(TOKEN) ?? [];
  const isRepeat = (token: string | undefined): boolean => /^[*+?{]/.test(token ?? "");
  const repeatsMore = tokens.some((token, at) => isRepeat(tokens[at + 1]) && (token === ")" || isRepeat(token)));
  const choices = tokens.reduce((all, token) => all * (isRepeat(token) ? text.length + 1 : token === "|" ? 2 : 1), 1);
  const attempts = choices * (text.length + 1) * tokens.length;
  if (tokens.join("") !== source || repeatsMore || attempts > MAX_ATTEMPTS) return undefined;
  py.step(attempts >> 8);
  try {
    return new RegExp(source, "dg");
  } catch {
    return undefined;
  }
}
