import { isFixed, mayMatch } from "../dag/ids.ts";
import type { Dag } from "../dag/model.ts";
import { type Span, spanContains } from "../text/span.ts";
import { otherUseOf } from "./id-flow.ts";
import { type Mention, mentionsIn } from "./mentions.ts";
import { mentionsAround, type Occurrence } from "./occurrences.ts";
import type { Project } from "./project.ts";
import { type IdSymbol, nameSpan, prefixesOf, symbolsIn } from "./symbols.ts";

/** Why a rename is not made. */
export class Refusal {
  readonly reason: string;
  /** The code that stands in the way. */
  readonly span: Span | undefined;

  constructor(reason: string, span?: Span) {
    this.reason = reason;
    this.span = span;
  }
}

/** Code that takes or compares an id, up to the opening quote of one. */
const BEFORE_ID =
  /(?:(?:task|group|dag)_ids?["']?\]?\s*(?:[=!]?=|in\b|:)|(?:xcom_pull|get_task\w*|get_dag)\()\s*[[(]?(?:\s*\\?["'][\w.-]*\\?["']\s*,)*\s*\\?["']$/;

/** The uses that reading the renamed project again would not show to be broken. */
export function unsafeUseOf(
  project: Project,
  symbols: readonly IdSymbol[],
  uses: readonly Occurrence[],
): Refusal | undefined {
  const shared = sharedString(project, symbols, uses);
  if (shared) return new Refusal("The string is used for more than this id.", shared);
  for (const dag of new Set(symbols.map((symbol) => symbol.dag))) {
    // The ids in a group change with it.
    const changing = symbolsIn(dag).filter((each) =>
      [each, ...prefixesOf(each)].some((part) => symbols.includes(part)),
    );
    const refusal = unreadCode(dag) ?? unknownUse(project, dag, changing) ?? unfollowedUse(project, dag, changing);
    if (refusal) return refusal;
  }
  return undefined;
}

function sharedString(project: Project, symbols: readonly IdSymbol[], uses: readonly Occurrence[]): Span | undefined {
  const strings = [
    ...symbols.map(({ node: { definition } }) => ({ text: definition.id, definition })),
    ...uses.flatMap(({ mention }) => {
      const { text, task } = mention!;
      // What a task's own code returns or pulls is there for that purpose.
      const isOwn = !task || mention!.role === "pull" || (task.body.span && spanContains(task.body.span, text.span));
      return isOwn ? [] : [{ text, definition: task.definition }];
    }),
  ];
  for (const { text, definition } of strings) {
    const other = text?.content && otherUseOf(project, text.span, definition);
    if (other) return other;
  }
  return undefined;
}

function unreadCode(dag: Dag): Refusal | undefined {
  const gap = dag.gaps.find(({ cause }) => cause.kind === "syntax" || cause.kind === "limit");
  return gap && new Refusal(`Part of \`${dag.id}\` could not be read, and may use the id.`, gap.cause.span);
}

/** A branch or sensor whose target is only known when it runs. */
function unknownUse(project: Project, dag: Dag, changing: readonly IdSymbol[]): Refusal | undefined {
  const ids = new Set(changing.filter(({ kind }) => kind !== "dag").map(({ node }) => node.id));
  for (const { id, branch, downstream, body, definition } of dag.tasks) {
    const isOpen = branch?.hasUnknownReturns || branch?.returns.some(({ isPartial }) => isPartial);
    if (isOpen && downstream.some((child) => ids.has(child))) {
      return new Refusal(`The branch \`${id}\` returns ids that cannot be known.`, body.span ?? definition.call);
    }
  }
  for (const mention of mentionsAround(project.index(), dag)) {
    const named = changing.find((symbol) => mayName(mention, symbol));
    if (named) return new Refusal(`An id that cannot be known in full may be \`${named.node.id}\`.`, mention.text.span);
  }
  return undefined;
}

/** One part must be known and match, or every sensor with an unknown target would stop every rename. */
function mayName({ names, text: { value }, targetDagId }: Mention, { kind, node, dag }: IdSymbol): boolean {
  if (!names.includes(kind) || (isFixed(value) && isFixed(targetDagId))) return false;
  const isTelling = (pattern: string): boolean => !mayMatch(pattern, "");
  return mayMatch(value, node.id) && mayMatch(targetDagId, dag.id) && (isTelling(value) || isTelling(targetDagId));
}

/** A string that looks like a use, in code that the reader does not follow: a callback, a query of past runs. */
function unfollowedUse(project: Project, dag: Dag, changing: readonly IdSymbol[]): Refusal | undefined {
  const ids = new Set(changing.map(({ node }) => node.id));
  const own = project.readingsUsing(dag.file).find(({ file }) => file === dag.file)?.dependencies ?? [];
  const others = project.index().dags.map(({ file }) => file);
  const files = new Set([dag.file, ...own, ...others.filter((file) => project.text(file)?.includes(dag.id))]);
  for (const file of files) {
    const text = project.text(file) ?? "";
    for (const { 0: id, index: start } of text.matchAll(/(?<=["'])[\p{L}\p{N}_.-]+(?=\\?["'])/gu)) {
      if (!ids.has(id)) continue;
      const [before, span] = [text.slice(Math.max(0, start - 200), start), { file, start, end: start + id.length }];
      const isComment = /#[^\r\n]*$/.test(before);
      if (BEFORE_ID.test(before) && !isComment && !isKnown(project, span)) {
        return new Refusal(`Code that dagsight does not follow may use \`${id}\`.`, span);
      }
    }
  }
  return undefined;
}

function isKnown(project: Project, span: Span): boolean {
  const dags = project.readingsUsing(span.file).flatMap((reading) => reading.dags);
  const known = dags.flatMap((dag) => [
    ...symbolsIn(dag).map(nameSpan),
    ...mentionsIn(dag).map(({ text }) => text.span),
  ]);
  return known.some((each) => spanContains(each, span));
}
