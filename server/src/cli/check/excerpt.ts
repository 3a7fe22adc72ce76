import type { Lines } from "../../text/lines.ts";
import type { Span } from "../../text/span.ts";
import { displayWidth } from "../table.ts";
import { paint, safe, type Style } from "../terminal.ts";

export interface Mark {
  readonly span: Span;
  readonly label: string;
  readonly symbol: "^" | "-";
  readonly style: Style;
}

/** A generated file can have lines of any length. */
const MAX_LINE = 160;
const LEAD = 60;

/** The marked lines of one file, each with its marks below it. A span of several lines is marked on its first. */
export function excerpt(lines: Lines, marks: readonly Mark[], gutterWidth: number): string[] {
  const gutter = (text: string): string => paint("blue", `${text.padStart(gutterWidth)} |`);
  const byLine = Map.groupBy(marks, (mark) => lines.position(mark.span.start).line);
  const rows: string[] = [];
  let previous: number | undefined;
  for (const [line, own] of [...byLine].sort(([a], [b]) => a - b)) {
    const text = lines.lineText(line);
    const column = (offset: number): number => Math.min(offset - lines.start(line), text.length);
    const from = text.length > MAX_LINE ? Math.max(0, column(own[0]!.span.start) - LEAD) : 0;
    const visible = (start: number, end: number): string =>
      printable(text.slice(start, Math.min(end, from + MAX_LINE)));
    const [before, after] = [from > 0 ? "…" : "", text.length > from + MAX_LINE ? "…" : ""];

    const between = line === (previous ?? NaN) + 2 ? lines.lineText(line - 1) : undefined;
    if (between !== undefined && between.length <= MAX_LINE)
      rows.push(`${gutter(String(line))} ${printable(between)}`.trimEnd());
    else if (previous !== undefined && line > previous + 1) rows.push(paint("blue", "…".padStart(gutterWidth)));
    rows.push(`${gutter(String(line + 1))} ${before}${visible(from, Infinity)}${after}`.trimEnd());
    for (const { span, label, symbol, style } of own) {
      const start = Math.max(from, column(span.start));
      const indentation = " ".repeat(displayWidth(before + visible(from, start)));
      const underline = symbol.repeat(Math.max(1, displayWidth(visible(start, column(span.end)))));
      rows.push(`${gutter("")} ${indentation}${paint(style, `${underline} ${safe(label)}`.trimEnd())}`);
    }
    previous = line;
  }
  return [gutter(""), ...rows, gutter("")];
}

function printable(text: string): string {
  return safe(text.toWellFormed().replaceAll("\t", "    "));
}
