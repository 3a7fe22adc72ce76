import { isCloser } from "./characters.ts";
import type { LogicalLine } from "./scanner.ts";

/** A line of a block, with the lines that are indented under it. */
export interface Entry {
  readonly line: LogicalLine;
  /** The word that makes the line a header, without `async`, or `@`. */
  readonly keyword: string | undefined;
  readonly block: readonly LogicalLine[];
  readonly end: number;
}

const KEYWORD =
  /(?:async\s+)?(@|(?:if|elif|else|for|while|with|try|except|finally|def|class|match|case)(?!\p{XID_Continue}))/uy;

/** Groups a block's lines by indentation. A line that is out of step with its block gets a fault. */
export function outline(lines: readonly LogicalLine[], text: string, isModule: boolean): Entry[] {
  const indent = isModule ? 0 : blockIndent(lines);
  const entries: Entry[] = [];
  let next = 0;
  for (let line = lines[0]; line; line = lines[next]) {
    const first = ++next;
    const keyword = keywordOf(line, text);
    const closer = !keyword && line.indent === indent && orphanedCloser(lines, first, indent, text);
    if (closer) {
      next = lines.indexOf(closer, first) + 1;
      entries.push({ line: { ...line, fault: "a bracket is never opened" }, keyword, block: [], end: closer.end });
      continue;
    }
    const floor = Math.max(indent, line.indent);
    if (keyword && keyword !== "@") {
      while ((lines[next]?.indent ?? -1) > floor) next++;
    } else if (line.indent > indent) {
      while ((lines[next]?.indent ?? -1) >= floor) next++;
    }
    const block = lines.slice(first, next);
    if (line.indent !== indent) line = { ...line, fault: line.fault ?? "unexpected indent" };
    entries.push({ line, keyword, block, end: (block.at(-1) ?? line).end });
  }
  return entries;
}

/** What is left of a call or list over several lines whose opening bracket is gone: indented lines, then a closing one. */
function orphanedCloser(
  lines: readonly LogicalLine[],
  from: number,
  indent: number,
  text: string,
): LogicalLine | undefined {
  let index = from;
  while ((lines[index]?.indent ?? -1) > indent) index++;
  const line = lines[index];
  return line && index > from && isCloser(text.charCodeAt(line.start)) && text[line.end - 1] !== ":" ? line : undefined;
}

function keywordOf(line: LogicalLine, text: string): string | undefined {
  KEYWORD.lastIndex = line.start;
  const keyword = KEYWORD.exec(text)?.[1];
  // These two are also ordinary names.
  if (keyword === "match" || keyword === "case") return text[line.end - 1] === ":" ? keyword : undefined;
  return keyword;
}

/** The first line's indent, unless the lines after it show that it is the stray one. */
function blockIndent(lines: readonly LogicalLine[]): number {
  const first = lines[0]?.indent ?? 0;
  const lower = lines.find((line) => line.indent < first)?.indent;
  if (lower === undefined) return first;
  const votes = (indent: number): number =>
    lines.filter((line) => line.indent === indent).length + (indent % 4 === 0 ? 0.5 : 0);
  return votes(lower) > votes(first) ? lower : first;
}
