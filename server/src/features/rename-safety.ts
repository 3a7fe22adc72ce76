import { distinctBy } from "../collections/distinct.ts";
import { isFixed, mayMatch } from "../dag/ids.ts";
import type { Dag, Reading } from "../dag/model.ts";
import { nodesAt } from "../python/walk.ts";
import { type Span, spanContains, spanKey } from "../text/span.ts";
import { isPythonFile, parentOf, toPath } from "../workspace/paths.ts";
import { mayServeAsId, otherUseOf } from "./id-flow.ts";
import { type Mention, mentionsByTarget, mentionsIn } from "./mentions.ts";
import { allMentionsIn, type Occurrence } from "./occurrences.ts";
import type { ProjectView } from "./project-view.ts";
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

/** A relative path with one of the endings that make Airflow's operators load a template from a file. */
const TEMPLATE_NAME = /(?<=["'])[\w-][\w./-]*\.(?:sql|hql|sh|bash|json|ya?ml|html|j2)(?=["'])/g;

/** These name a task of their own DAG unless told otherwise, whatever that DAG's id is. */
const INWARD_ROLES: ReadonlySet<Mention["role"]> = new Set(["branch", "pull", "lookup"]);

/** The uses that reading the renamed project again would not show to be broken. */
export function unsafeUseOf(
  project: ProjectView,
  symbols: readonly IdSymbol[],
  uses: readonly Occurrence[],
): Refusal | undefined {
  const shared = sharedString(project, symbols, uses);
  if (shared) return new Refusal("The string is used for more than this id.", shared);
  const renamed = new Set(symbols);
  const dags = new Set(symbols.map(({ dag }) => dag));
  // The ids in a group change with it.
  const changing = [...dags]
    .flatMap(symbolsIn)
    .filter((each) => [each, ...prefixesOf(each)].some((part) => renamed.has(part)));
  const openMentions = [...mentionsByTarget(project.index())].flatMap(([target, mentions]) =>
    isFixed(target) ? [] : mentions,
  );
  for (const [dag, own] of Map.groupBy(changing, (symbol) => symbol.dag)) {
    const refusal = unreadCode(dag) ?? subDagTie(own) ?? unknownUse(project, dag, own, openMentions);
    if (refusal) return refusal;
  }
  return unfollowedUse(project, changing);
}

function sharedString(
  project: ProjectView,
  symbols: readonly IdSymbol[],
  uses: readonly Occurrence[],
): Span | undefined {
  const strings = [
    ...symbols.map(({ node: { definition } }) => ({ text: definition.id, definition })),
    ...uses.flatMap(({ mention }) => {
      const { text, task } = mention!;
      // What a task's own code returns or pulls is there for that purpose.
      const isOwn = !task || mention!.role === "pull" || (task.body.span && spanContains(task.body.span, text.span));
      return isOwn ? [] : [{ text, definition: task.definition }];
    }),
  ];
  // One helper can make the same string for hundreds of DAGs.
  const keyOf = ({ text, definition }: (typeof strings)[number]): string =>
    [text?.span ?? [], definition.call, definition.callers].flat().map(spanKey).join();
  for (const { text, definition } of distinctBy(strings, keyOf)) {
    const other = text?.content && otherUseOf(project, text.span, definition);
    if (other) return other;
  }
  return undefined;
}

function unreadCode(dag: Dag): Refusal | undefined {
  const gap = dag.gaps.find(({ cause }) => cause.kind === "syntax" || cause.kind === "limit");
  return gap && new Refusal(`Part of \`${dag.id}\` could not be read, and may use the id.`, gap.cause.span);
}

/** Airflow refuses a sub-DAG unless its id is `parent.task`. */
function subDagTie(changing: readonly IdSymbol[]): Refusal | undefined {
  const holder = changing
    .flatMap((symbol) => (symbol.kind === "dag" ? symbol.dag.tasks : symbol.kind === "task" ? symbol.node : []))
    .find(({ operator }) => operator === "SubDagOperator");
  return (
    holder && new Refusal(`The id of the sub-DAG of \`${holder.id}\` would have to change too.`, holder.definition.call)
  );
}

/** A branch or sensor whose target is only known when it runs. */
function unknownUse(
  project: ProjectView,
  dag: Dag,
  changing: readonly IdSymbol[],
  openMentions: readonly Mention[],
): Refusal | undefined {
  const ids = new Set(changing.filter(({ kind }) => kind !== "dag").map(({ node }) => node.id));
  for (const { id, branch, downstream, body, definition } of dag.tasks) {
    const isOpen = branch?.hasUnknownReturns || branch?.returns.some(({ isPartial }) => isPartial);
    if (isOpen && downstream.some((child) => ids.has(child))) {
      return new Refusal(`The branch \`${id}\` returns ids that cannot be known.`, body.span ?? definition.call);
    }
  }
  const inward = mentionsByTarget(project.index()).get(dag.id) ?? [];
  for (const mention of [...mentionsIn(dag), ...inward, ...openMentions]) {
    const named = changing.find((symbol) => mayName(mention, symbol));
    if (named) return new Refusal(`An id that cannot be known in full may be \`${named.node.id}\`.`, mention.text.span);
  }
  return undefined;
}

/** One part must be known and match, or every sensor with an unknown target would stop every rename. */
function mayName(mention: Mention, { kind, node, dag }: IdSymbol): boolean {
  const {
    names,
    text: { value },
    targetDagId,
    role,
  } = mention;
  const isTargetKnown = isFixed(targetDagId) || (INWARD_ROLES.has(role) && targetDagId === mention.dag.id);
  if (!names.includes(kind) || (isFixed(value) && isTargetKnown)) return false;
  const isTelling = (pattern: string): boolean => !mayMatch(pattern, "");
  return mayMatch(value, node.id) && mayMatch(targetDagId, dag.id) && (isTelling(value) || isTelling(targetDagId));
}

/** A string that looks like a use, in code that the reader does not follow: a callback, a template's file. */
function unfollowedUse(project: ProjectView, changing: readonly IdSymbol[]): Refusal | undefined {
  const byId = Map.groupBy(changing, ({ node }) => node.id);
  const dagFiles = new Set(changing.map(({ dag }) => dag.file));
  const ownFiles = new Map(dagFiles.values().map((file) => [file, ownFilesOf(project, file)]));
  const files = new Set([...ownFiles.values().flatMap((own) => own), ...project.allReadings().flatMap(filesOf)]);
  for (const file of files) {
    const text = project.text(file) ?? "";
    if (!byId.keys().some((id) => text.includes(id))) continue;
    // Other code can mean a DAG only if it holds that DAG's id.
    const mayMean = ({ dag }: IdSymbol): boolean => ownFiles.get(dag.file)!.has(file) || text.includes(dag.id);
    let places: IdPlaces | undefined;
    for (const { 0: id, index: start } of text.matchAll(/(?<=["'])[\p{L}\p{N}_.-]+(?=\\?["'])/gu)) {
      if (!byId.get(id)?.some(mayMean)) continue;
      const [before, span] = [text.slice(Math.max(0, start - 200), start), { file, start, end: start + id.length }];
      const { known, open } = (places ??= idPlacesIn(project, file));
      if (known.some((each) => spanContains(each, span))) continue;
      const isComment = /#[^\r\n]*$/.test(before);
      const isInOpen = open.some((each) => spanContains(each, span));
      const isUse = ((isInOpen || BEFORE_ID.test(before)) && !isComment) || isHandedOn(project, span);
      if (isUse && !isInDocstring(project, span)) {
        return new Refusal(`Code that dagsight does not follow may use \`${id}\`.`, span);
      }
    }
  }
  return undefined;
}

/** A DAG file's own code, and the templates that it names. */
function ownFilesOf(project: ProjectView, dagFile: string): Set<string> {
  const reading = project.reading(dagFile);
  const own = reading ? filesOf(reading) : [];
  const templateNames = own.flatMap((file) => project.text(file)?.match(TEMPLATE_NAME) ?? []);
  const folders = [parentOf(dagFile), reading?.dagsFolder ?? []].flat();
  return new Set([...own, ...folders.flatMap((folder) => templateNames.map((name) => toPath(name, folder)))]);
}

function filesOf({ file, dependencies }: Reading): string[] {
  return [file, ...dependencies];
}

/** A whole string that reaches the place of an id by way of a variable or a return. */
function isHandedOn(project: ProjectView, { file, start, end }: Span): boolean {
  const node = isPythonFile(file) ? nodesAt(project.source(file)?.body ?? [], start).at(-1) : undefined;
  return node?.kind === "string" && node.value.length === end - start && mayServeAsId(project, node);
}

function isInDocstring(project: ProjectView, { file, start }: Span): boolean {
  const [statement, node] = isPythonFile(file) ? nodesAt(project.source(file)?.body ?? [], start).slice(-2) : [];
  return statement?.kind === "expression" && node?.kind === "string";
}

interface IdPlaces {
  /** Ids that were read in full. */
  readonly known: readonly Span[];
  /** Code that gives an id only when it runs, perhaps one of the strings in it. */
  readonly open: readonly Span[];
}

function idPlacesIn(project: ProjectView, file: string): IdPlaces {
  const dags = project.readingsUsing(file).flatMap((reading) => reading.dags);
  const texts = dags.flatMap((dag) => allMentionsIn(project, dag).map(({ text }) => text));
  const spans = (areFixed: boolean): Span[] =>
    texts.filter(({ value }) => isFixed(value) === areFixed).map(({ span }) => span);
  return { known: [...dags.flatMap(symbolsIn).map(nameSpan), ...spans(true)], open: spans(false) };
}
