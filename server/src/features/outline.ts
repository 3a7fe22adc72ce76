import type { DagIndex } from "../dag/dag-index.ts";
import type { Dag } from "../dag/model.ts";
import { scheduleInWords } from "../dag/schedule/words.ts";
import type { Span } from "../text/span.ts";
import { holdsInOrder } from "./matching.ts";
import { placeOf } from "./navigation.ts";
import type { ProjectView } from "./project-view.ts";
import { dagSymbol, type IdSymbol, localName, parentOf, symbolsIn } from "./symbols.ts";

export interface OutlineItem {
  readonly kind: IdSymbol["kind"];
  readonly name: string;
  readonly detail: string;
  readonly selection: Span;
  /** It takes in the selection and all the children. */
  readonly extent: Span;
  readonly children: readonly OutlineItem[];
}

export interface SymbolMatch {
  readonly kind: IdSymbol["kind"];
  readonly id: string;
  /** For a task or group. */
  readonly dagId?: string;
  readonly span: Span;
}

/** More than anyone reads; typing another letter narrows them. */
const MAX_MATCHES = 200;

/** The DAGs that Airflow gets from a file. What another module makes is shown at the call that leads there. */
export function outlineOf(project: ProjectView, file: string): OutlineItem[] {
  return dagsOf(project, file).map((dag) => {
    const members = Map.groupBy(symbolsIn(dag).slice(1), (symbol) => parentOf(symbol) ?? dagSymbol(dag));
    const itemOf = (symbol: IdSymbol, fallback: Span): OutlineItem => {
      const { name: selection, extent } = placeIn(file, symbol, fallback);
      const children = (members.get(symbol) ?? [])
        .map((member) => itemOf(member, selection))
        .sort((a, b) => a.selection.start - b.selection.start);
      const name = localName(symbol).trim() || "(no id)";
      return { kind: symbol.kind, name, detail: detailOf(symbol), selection, extent: hull(extent, children), children };
    };
    return itemOf(dagSymbol(dag), { file, start: 0, end: 0 });
  });
}

/** The ids that hold the query's letters in order: whole ids first, then those that hold it in one piece. */
export function searchSymbols(indexes: readonly DagIndex[], query: string): SymbolMatch[] {
  const wanted = query.toLowerCase().replaceAll(" ", "");
  const ranks: IdSymbol[][] = [[], [], []];
  for (const dag of indexes.flatMap((index) => index.dags)) {
    for (const symbol of wanted === "" ? [dagSymbol(dag)] : symbolsIn(dag)) {
      const id = symbol.node.id.toLowerCase();
      if (!holdsInOrder(id, wanted)) continue;
      ranks[id === wanted || id.endsWith(`.${wanted}`) ? 0 : id.includes(wanted) ? 1 : 2]!.push(symbol);
    }
  }
  return ranks
    .flat()
    .slice(0, MAX_MATCHES)
    .map((symbol) => ({
      kind: symbol.kind,
      id: symbol.node.id,
      dagId: symbol.kind === "dag" ? undefined : symbol.dag.id,
      span: placeOf(symbol).name,
    }));
}

/** The DAGs of the file itself, not those that it helps to build. */
export function dagsOf(project: ProjectView, file: string): readonly Dag[] {
  return project.reading(file)?.dags ?? [];
}

/** `fallback` serves for what a module makes when it is imported, with no call in this file. */
export function placeIn(file: string, symbol: IdSymbol, fallback: Span): { name: Span; extent: Span } {
  const place = placeOf(symbol, file);
  return place.name.file === file ? place : { name: fallback, extent: fallback };
}

function detailOf(symbol: IdSymbol): string {
  if (symbol.kind === "dag") return scheduleInWords(symbol.node);
  if (symbol.kind === "group") return "TaskGroup";
  const { operator, triggerRule, role } = symbol.node;
  const note = role ?? (triggerRule === "all_success" ? undefined : triggerRule);
  return note ? `${operator}, ${note}` : operator;
}

function hull({ file, start, end }: Span, children: readonly OutlineItem[]): Span {
  return {
    file,
    start: children.reduce((least, { extent }) => Math.min(least, extent.start), start),
    end: children.reduce((most, { extent }) => Math.max(most, extent.end), end),
  };
}
