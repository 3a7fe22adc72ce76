import { graphOf } from "../../dag/graph.ts";
import type { Dag } from "../../dag/model.ts";
import type { SourceFile, Statement } from "../../python/syntax.ts";
import { walk } from "../../python/walk.ts";
import type { TextEdit } from "../../text/span.ts";
import { importedName } from "./imports.ts";
import { enclosingFunction, locateExpression, type Sources } from "./locate.ts";
import { insertAfter } from "./statements.ts";
import { indentationUnit, quoteNear, stringLiteral } from "./style.ts";

/** Ends the DAG with a task that lies below all others, and fails if one of them does. */
export function addWatcher(sources: Sources, dag: Dag): TextEdit[] | undefined {
  const end = endOfDag(sources, dag);
  if (!end || graphOf(dag).task("watcher") || usesName(end.source, "watcher")) return undefined;
  const { source, last, variable } = end;
  const { code: operator, imports } = importedName(source, dag.definition.call.start, "BashOperator", dag.version);
  const quoted = (text: string): string => stringLiteral(text, quoteNear(source, dag.definition.call));
  const keywords = [
    `task_id=${quoted("watcher")}`,
    `bash_command=${quoted("exit 1")}`,
    `trigger_rule=${quoted("one_failed")}`,
    "retries=0",
    ...(variable ? [`dag=${variable}`] : []),
  ];
  const edit = insertAfter(source, last, [
    "",
    `watcher = ${operator}(`,
    ...keywords.map((keyword) => `${indentationUnit(source)}${keyword},`),
    ")",
    "[other for other in watcher.dag.tasks if other is not watcher] >> watcher",
  ]);
  return edit && [...imports, edit];
}

interface EndOfDag {
  readonly source: SourceFile;
  readonly last: Statement;
  /** Holds the DAG, where no context makes it the current one. */
  readonly variable?: string;
}

function endOfDag(sources: Sources, { definition }: Dag): EndOfDag | undefined {
  const found = locateExpression(sources, definition.decorated?.name ?? definition.call);
  const owner = found?.parents.at(-1);
  if (!found || !owner) return undefined;
  const { source } = found;
  const endOf = (block: readonly Statement[], variable?: string): EndOfDag | undefined => {
    const last = block.findLast((statement) => statement.kind !== "return" && !isMainGuard(statement));
    return last && { source, last, variable };
  };
  if (owner.kind === "with") return endOf(owner.body);
  if (owner.kind === "def") return endOf(owner.body().statements);
  if (owner.kind !== "assignment" || owner.targets[0]?.kind !== "name") return undefined;
  const block = enclosingFunction(source, owner)?.body().statements ?? source.body;
  return block.includes(owner) ? endOf(block, owner.targets[0].id) : undefined;
}

function isMainGuard(statement: Statement): boolean {
  const test = statement.kind === "if" ? statement.test : undefined;
  return test?.kind === "comparison" && test.left.kind === "name" && test.left.id === "__name__";
}

function usesName(source: SourceFile, name: string): boolean {
  let isUsed = false;
  walk(source.body, (node) => {
    isUsed ||= node.kind === "name" && node.id === name;
  });
  return isUsed;
}
