import type { Task } from "../../dag/model.ts";
import type { Expression, SourceFile, Statement } from "../../python/syntax.ts";
import { childrenOf, type SyntaxNode } from "../../python/walk.ts";
import type { Span, TextEdit } from "../../text/span.ts";
import { locate, type Located, type Sources } from "./locate.ts";
import { indentationAt, insertAt, lineEnd, lineEnding, startsLine } from "./style.ts";

/** Adds lines after a statement, at its indentation. There is no room after one that shares its line. */
export function insertAfter(source: SourceFile, statement: Statement, lines: readonly string[]): TextEdit | undefined {
  if (!startsLine(source, statement.start)) return undefined;
  const indentation = indentationAt(source, statement.start);
  const text = lines.map((line) => lineEnding(source) + (line && indentation + line)).join("");
  return insertAt(source, lineEnd(source, statement.end), text);
}

/** The expression whose value is the task: its call, with any `.expand(...)` or `.as_setup()` that follows. */
export function taskExpression(sources: Sources, call: Span): Located<Expression> | undefined {
  const found = locate(sources, call, "call");
  if (!found) return undefined;
  const parents = [...found.parents];
  let node = found.node;
  for (;;) {
    const [outer, method] = parents.slice(-2);
    const isChained = method?.kind === "attribute" && outer?.kind === "call" && outer.callee === method;
    if (!isChained || !/^(?:expand|as_)/.test(method.name)) return { source: found.source, node, parents };
    node = outer;
    parents.length -= 2;
  }
}

/** Writes `from >> to` where both tasks are held by variables of one block. */
export function addEdge(sources: Sources, from: Task, to: Task): TextEdit[] | undefined {
  const [first, second] = [variableOf(sources, from), variableOf(sources, to)];
  if (!first || !second || first.source.file !== second.source.file || first.block !== second.block) return undefined;
  const later = first.statement.start < second.statement.start ? second.statement : first.statement;
  const siblings = first.block ? childrenOf(first.block) : first.source.body;
  const wiring = siblings.findLast((each) => each.kind === "expression" && each.value.kind === "binary");
  const last = wiring?.kind === "expression" && wiring.start > later.start ? wiring : later;
  const edit = insertAfter(first.source, last, [`${first.name} >> ${second.name}`]);
  return edit && [edit];
}

interface Variable {
  readonly source: SourceFile;
  readonly name: string;
  readonly statement: Statement;
  readonly block: SyntaxNode | undefined;
}

function variableOf(sources: Sources, task: Task): Variable | undefined {
  const found = taskExpression(sources, task.definition.call);
  const [statement, block] = found?.parents.toReversed() ?? [];
  if (!found || statement?.kind !== "assignment" || statement.targets[0]?.kind !== "name") return undefined;
  return { source: found.source, name: statement.targets[0].id, statement, block };
}
