import { styleText } from "node:util";

export type Style = Parameters<typeof styleText>[0];

// Controls can move the cursor or retitle the window, and bidirectional marks can reorder a line.
// oxlint-disable-next-line no-control-regex
const UNSAFE = /[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]/g;

/** A user's text as one harmless line: what a terminal would obey is spelt out, as `\x1b`. */
export function safe(text: string): string {
  return text.replace(UNSAFE, (character) => {
    const code = character.charCodeAt(0);
    return code < 0x100 ? `\\x${code.toString(16).padStart(2, "0")}` : `\\u${code.toString(16)}`;
  });
}

/** Colours text if the stream is a terminal, minding `NO_COLOR` and `FORCE_COLOR`. Make users' text `safe` first. */
export function paint(style: Style, text: string, stream: NodeJS.WriteStream = process.stdout): string {
  return text && styleText(style, text, { stream });
}

/** Writes to standard output, and ends the last line. */
export function print(text: string): void {
  process.stdout.write(text.endsWith("\n") ? text : `${text}\n`);
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value, undefined, 2));
}

/** One line on standard error. */
export function printError(message: string): void {
  process.stderr.write(`${paint(["red", "bold"], "error", process.stderr)}: ${safe(message)}\n`);
}

/** One line on standard error that does not mean failure. */
export function printNote(message: string): void {
  process.stderr.write(`${safe(message)}\n`);
}
