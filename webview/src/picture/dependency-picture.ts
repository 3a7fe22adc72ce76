import type { Dependencies, DependencyEdge, DependencyNode } from "../../../server/src/dag/dependencies.ts";
import { counted } from "../words.ts";
import type { Arrow, Card, Picture } from "./picture.ts";

const SUBTITLES: Record<DependencyNode["kind"], string> = {
  dag: "DAG",
  asset: "asset",
  outside: "outside this project",
  unknown: "not known until it runs",
};

export function dependencyPicture({ nodes, edges }: Dependencies): Picture {
  const parallel = Map.groupBy(edges, ({ from, to, kind }) => JSON.stringify([from, to, kind]));
  const { compare } = new Intl.Collator("en", { numeric: true });
  // The layout keeps this order where it can, so DAGs without links read as a list.
  const cards = nodes.toSorted((a, b) => compare(a.name, b.name)).map(nodeCard);
  return { title: "DAG dependencies", cards, arrows: [...parallel.values()].flatMap(arrowFor) };
}

export function describeNode({ kind, schedule }: DependencyNode): string {
  return schedule ?? SUBTITLES[kind];
}

function nodeCard(node: DependencyNode): Card {
  const { key, kind, name } = node;
  const isAsset = kind === "asset";
  return {
    key,
    kind: isAsset ? "asset" : "dag",
    id: name,
    title: name,
    subtitle: describeNode(node),
    marks: [{ icon: isAsset ? "asset" : kind === "dag" ? "dag" : "unknown", name: isAsset ? "asset" : "DAG" }],
    isUncertain: kind === "outside" || kind === "unknown",
    taskIds: [],
  };
}

/** One arrow for all edges of one kind between two nodes. */
function arrowFor(edges: readonly DependencyEdge[]): Arrow[] {
  const isFaulty = edges.some((edge) => edge.faults.length > 0);
  return edges.slice(0, 1).map(({ from, to, kind }) => {
    const name = edges.length === 1 ? kind : counted(edges.length, kind);
    const isLink = kind === "sensor" || kind === "trigger";
    const label = isLink ? `${isFaulty ? "faulty: " : ""}${name}` : undefined;
    return { from, to, label, isDashed: kind === "sensor", isFaulty, edges: [] };
  });
}
