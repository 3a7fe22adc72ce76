import { UNKNOWN_PART } from "../text/unknown-part.ts";

/** Neither a template nor partly unknown. */
export function isFixed(text: string): boolean {
  return !text.includes(UNKNOWN_PART) && !/\{[{%]/.test(text);
}

/** Whether a template or partly unknown id can come out as `id`. */
export function mayMatch(pattern: string, id: string): boolean {
  const [first = "", ...rest] = pattern.split(/\{\?\}|\{\{.*?\}\}|\{%.*%\}/s);
  const last = rest.pop();
  if (last === undefined) return pattern === id;
  let position = first.length;
  for (const part of rest) {
    const index = id.indexOf(part, position);
    if (index < 0) return false;
    position = index + part.length;
  }
  return id.startsWith(first) && id.endsWith(last) && position <= id.length - last.length;
}
