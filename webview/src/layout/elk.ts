import type { ELK, ElkExtendedEdge, ElkNode, LayoutOptions } from "elkjs/lib/elk-api.js";
import { type Box, GAPS, type Link, type Layout, type Point, type Rect, type Structure } from "./geometry.ts";

const FRAME_PADDING = 16;

const CHEAP: LayoutOptions = {
  "elk.layered.thoroughness": "1",
  "elk.layered.crossingMinimization.greedySwitch.type": "OFF",
};

let elk: Promise<ELK> | undefined;

export async function elkLayout(structure: Structure): Promise<Layout> {
  elk ??= import("elkjs/lib/elk.bundled.js").then(({ default: Elk }) => new Elk());
  const graph = await (await elk).layout(elkGraph(structure));

  const rects: Rect[] = [];
  const collect = ({ id, x = 0, y = 0, width = 0, height = 0, children = [] }: ElkNode): void => {
    rects[Number(id)] = { x, y, width, height };
    children.forEach(collect);
  };
  graph.children?.forEach(collect);
  const point = ({ x = 0, y = 0 }: Partial<Point>): Point => ({ x, y });
  const routes = (graph.edges ?? []).map(({ sections = [], labels }) => ({
    points: sections.flatMap(({ startPoint, bendPoints = [], endPoint }) =>
      [startPoint, ...bendPoints, endPoint].map(point),
    ),
    label: labels?.[0] && point(labels[0]),
  }));
  return { width: graph.width ?? 0, height: graph.height ?? 0, rects, routes };
}

function elkGraph({ direction, frameHeader, isLarge, boxes, links }: Structure): ElkNode {
  const gaps = GAPS[direction];
  // A frame inherits none of these.
  const shared: LayoutOptions = {
    ...(isLarge && CHEAP),
    // Brandes and Köpf's placement is the more symmetric, but hangs a join below the first task of a group.
    "elk.layered.nodePlacement.strategy":
      !isLarge && hasJoinAfterFrame(boxes, links) ? "NETWORK_SIMPLEX" : "BRANDES_KOEPF",
    "elk.layered.nodePlacement.bk.fixedAlignment": "BALANCED",
    "elk.edgeRouting": "POLYLINE",
    "elk.layered.mergeEdges": "true",
    "elk.layered.edgeRouting.polyline.slopedEdgeZoneWidth": "0",
    "elk.layered.spacing.nodeNodeBetweenLayers": `${gaps.along}`,
    "elk.layered.spacing.edgeNodeBetweenLayers": "16",
    "elk.layered.spacing.edgeEdgeBetweenLayers": "4",
    "elk.spacing.nodeNode": `${gaps.across}`,
    "elk.spacing.edgeNode": "20",
    "elk.spacing.edgeEdge": "10",
  };
  const root: ElkNode = {
    id: "root",
    children: [],
    layoutOptions: {
      ...shared,
      "elk.algorithm": "layered",
      "elk.direction": direction.toUpperCase(),
      "elk.hierarchyHandling": "INCLUDE_CHILDREN",
      "elk.json.shapeCoords": "ROOT",
      "elk.json.edgeCoords": "ROOT",
      "elk.padding": "[top=0,left=0,bottom=0,right=0]",
      "elk.layered.considerModelOrder.strategy": isLarge ? "NONE" : "NODES_AND_EDGES",
    },
    edges: links.map(({ from, to, label }, index): ElkExtendedEdge => ({
      id: `link${index}`,
      sources: [`${from}`],
      targets: [`${to}`],
      labels: label && [{ ...label, text: "label", layoutOptions: { "elk.edgeLabels.inline": "true" } }],
    })),
  };

  // Names are easier to scan down a straight edge.
  const flush = { "elk.alignment": direction === "right" ? "LEFT" : "TOP" };
  const nodes: ElkNode[] = [];
  for (const [index, { width, height, parent, isFrame }] of boxes.entries()) {
    const frameOptions = {
      ...shared,
      ...flush,
      "elk.padding": `[top=${frameHeader + 8},left=${FRAME_PADDING},bottom=${FRAME_PADDING + 4},right=${FRAME_PADDING}]`,
      "elk.nodeSize.constraints": "MINIMUM_SIZE",
      // ELK lays out left to right and turns the result, but does not turn this size.
      "elk.nodeSize.minimum": direction === "right" ? `(${width},0)` : `(0,${width})`,
    };
    const node = isFrame
      ? { id: `${index}`, children: [], layoutOptions: frameOptions }
      : { id: `${index}`, width, height, layoutOptions: flush };
    nodes.push(node);
    (parent === undefined ? root : nodes[parent])?.children?.push(node);
  }
  return root;
}

function hasJoinAfterFrame(boxes: readonly Box[], links: readonly Link[]): boolean {
  const leaving = links.filter(({ from, to }) => ![undefined, boxes[to]?.parent].includes(boxes[from]?.parent));
  const joins = Map.groupBy(leaving, ({ from, to }) => `${boxes[from]?.parent} ${to}`);
  return joins.values().some((join) => join.length > 2);
}
