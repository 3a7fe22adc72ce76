import { distinctBy } from "../collections/distinct.ts";
import type { Dag } from "../dag/model.ts";
import { type Span, spanKey } from "../text/span.ts";
import { type Occurrence, usesIn } from "./occurrences.ts";
import { dagsOf, placeIn } from "./outline.ts";
import type { ProjectView } from "./project-view.ts";
import { dagSymbol, type IdSymbol } from "./symbols.ts";

export type Lens = { readonly span: Span; readonly title: string } & (
  | { readonly kind: "graph"; readonly dag: Dag }
  | { readonly kind: "references"; readonly references: readonly Span[] }
);

const VERBS = { sensor: "Awaited", trigger: "Triggered" } as const;

/** More names would not fit on the line. */
const MAX_NAMES = 2;

export function lensesOf(project: ProjectView, file: string): Lens[] {
  const dags = dagsOf(project, file);
  const spanOf = (symbol: IdSymbol): Span => placeIn(file, symbol, { file, start: 0, end: 0 }).extent;
  const byPlace = <Item>(items: readonly Item[], symbolOf: (item: Item) => IdSymbol): [Span, Item[]][] =>
    [...Map.groupBy(items, (item) => spanKey(spanOf(symbolOf(item)))).values()].map((same) => [
      spanOf(symbolOf(same[0]!)),
      same,
    ]);

  const graphs = byPlace(dags, dagSymbol).map(([span, same]): Lens => {
    const title = same.length === 1 ? "Show graph" : `Show graph (${same.length} DAGs)`;
    return { kind: "graph", span, title, dag: same[0]! };
  });
  const uses = dags.flatMap((dag) => usesIn(project, dag)).filter(isWholeTarget);
  const dependents = Object.entries(VERBS).flatMap(([role, verb]) =>
    byPlace(
      uses.filter(({ mention }) => mention?.role === role),
      ({ symbol }) => symbol,
    ).map(([span, same]): Lens => {
      const names = [...new Set(same.map(({ mention }) => mention!.dag.id))].sort();
      const title = `${verb} by ${names.length > MAX_NAMES ? `${names.length} DAGs` : names.join(" and ")}`;
      return {
        kind: "references",
        span,
        title,
        references: distinctBy(
          same.map((use) => use.span),
          spanKey,
        ),
      };
    }),
  );
  return [...graphs, ...dependents];
}

/** A sensor on `load.orders` names the group `load` too, but does not wait for it. */
function isWholeTarget({ symbol, mention }: Occurrence): boolean {
  return mention?.text.value === symbol.node.id;
}
