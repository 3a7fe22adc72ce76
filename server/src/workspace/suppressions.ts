import { remember } from "../collections/remember.ts";
import type { SourceFile } from "../python/syntax.ts";
import { nodesAt, type SyntaxNode } from "../python/walk.ts";
import { insertAt, lineEnding } from "../rules/edits/style.ts";
import type { Finding, Fix } from "../rules/rule.ts";
import { Lines } from "../text/lines.ts";

/** One `# dagsight: ignore[…]`. */
export interface Suppression {
  /** Absent for all rules. */
  readonly rules?: readonly string[];
  /** Where the comment stands. */
  readonly offset: number;
  readonly covers: "file" | { readonly start: number; readonly end: number };
}

const known = new WeakMap<SourceFile, readonly Suppression[]>();

export function suppressionsOf(source: SourceFile): readonly Suppression[] {
  return remember(known, source, findSuppressions);
}

export function isSuppressed(source: SourceFile, rule: string, offset: number): boolean {
  return suppressionsOf(source).some(
    ({ rules, covers }) =>
      (covers === "file" || (covers.start <= offset && offset <= covers.end)) && (rules?.includes(rule) ?? true),
  );
}

/** The edits that silence a finding: for its statement, and for its file. */
export function suppressionFixes({ rule, span }: Finding, source: SourceFile): Fix[] {
  const lines = new Lines(source.text);
  const lineEnd = lineEnding(source);
  const comment = `# dagsight: ignore[${rule}]${lineEnd}`;
  const insert = (title: string, line: number, text: string): Fix => ({
    title,
    edits: [insertAt(source, lines.start(line), text)],
  });

  // A comment can only go above a statement that begins its line, which the body of `if x: y` does not.
  let line = lines.position(span.start).line;
  for (let start = span.start; ; start = codeStart(lines, line)) {
    const first = lines.position(statementAt(source, start)?.start ?? start).line;
    if (first === line && start === codeStart(lines, line)) break;
    line = first;
  }
  const indentation = source.text.slice(lines.start(line), codeStart(lines, line));

  // Python reads a shebang and an encoding only on the first two lines.
  const top = [0, 1].findLastIndex((index) => /^#!|^#.*coding[:=]/.test(lines.lineText(index))) + 1;
  return [
    insert(`Ignore ${rule} for this statement`, line, indentation + comment),
    insert(`Ignore ${rule} for this file`, top, comment + lineEnd),
  ];
}

const COMMENT = /#[ \t]*dagsight:[ \t]*ignore(?:[ \t]*\[([^\]\r\n]*)\]|(?![\w-]|[ \t]*[[(=]))/g;

function findSuppressions(source: SourceFile): Suppression[] {
  const matches = source.text.includes("dagsight") ? [...source.text.matchAll(COMMENT)] : [];
  const lines = matches.length > 0 ? new Lines(source.text) : undefined;
  return matches.flatMap(({ index: offset, 1: ids }) => {
    const covers = isInString(source, offset) ? undefined : coverage(source, lines!, offset);
    return covers ? { offset, covers, rules: ids?.split(/[\s,]+/).filter(Boolean) } : [];
  });
}

function coverage(source: SourceFile, lines: Lines, offset: number): Suppression["covers"] | undefined {
  let { line } = lines.position(offset);
  const hasCode = (): boolean => /^\s*[^\s#]/.test(lines.lineText(line));
  let isSetApart = false;
  const standsAlone = !hasCode();
  for (; line < lines.count && !hasCode(); line++) isSetApart ||= lines.lineText(line).trim() === "";

  const statement = statementAt(source, codeStart(lines, line));
  const first = source.body.find((node) => !isDocstring(node));
  const isAtTop = standsAlone && offset < (first?.start ?? Infinity);
  if (isAtTop && (isSetApart || !statement || isDocstring(statement) || /^(import|from)$/.test(statement.kind)))
    return "file";
  return statement && { start: statement.start, end: Math.max(statement.end, lines.start(line + 1) - 1) };
}

function isDocstring(node: SyntaxNode): boolean {
  return node.kind === "expression" && node.value.kind === "string";
}

function isInString(source: SourceFile, offset: number): boolean {
  const node = nodesAt(source.body, offset).at(-1);
  return (node?.kind === "string" || node?.kind === "f-string") && offset < node.end;
}

function codeStart(lines: Lines, line: number): number {
  return lines.start(line) + Math.max(0, lines.lineText(line).search(/\S/));
}

const STATEMENTS =
  /^(expression|assignment|augmented|return|raise|assert|del|import|from|if|for|while|with|try|match|def|class)$/;

function statementAt(source: SourceFile, offset: number): SyntaxNode | undefined {
  return nodesAt(source.body, offset).findLast((node) => STATEMENTS.test(node.kind));
}
