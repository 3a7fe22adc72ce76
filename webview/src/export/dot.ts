import { fixedPalette } from "../drawing/palette.ts";
import type { Direction } from "../layout/geometry.ts";
import type { Card, Picture } from "../picture/picture.ts";
import { printable } from "../words.ts";
import { indented, linesOf, outlineOf } from "./outline.ts";

/** By the kind of a card or its first mark. */
const SHAPES = new Map([
  ["branch", "hexagon"],
  ["short-circuit", "trapezium"],
  ["sensor", "ellipse"],
  ["trigger", "parallelogram"],
  ["group", "folder"],
  ["dag", "component"],
  ["asset", "cylinder"],
]);

export function dotOf(picture: Picture, direction: Direction): string {
  const outline = outlineOf(picture);
  const { line, failed } = fixedPalette("light");
  const node = (card: Card): string => {
    const shape = SHAPES.get(card.kind) ?? SHAPES.get(card.marks[0]?.icon ?? "");
    const style = card.isUncertain ? '"rounded,dashed"' : undefined;
    return `${outline.nameOf(card.key)}${attributes({ label: quoted(...linesOf(card)), shape, style })};`;
  };
  const body = [
    `graph [rankdir=${direction === "right" ? "LR" : "TB"}, fontname=Helvetica, style=rounded, color="${line}"];`,
    "node [shape=box, style=rounded, fontname=Helvetica, fontsize=11];",
    `edge [fontname=Helvetica, fontsize=10, color="${line}"];`,
    ...outline.declare(node, (card) => ({
      open: `subgraph cluster_${outline.nameOf(card.key)} { label=${quoted(card.title)};`,
      close: "}",
    })),
    ...picture.arrows.map(({ from, to, label, isDashed, isFaulty }) => {
      const look = { style: isDashed ? "dashed" : undefined, color: isFaulty ? `"${failed}"` : undefined };
      return `${outline.nameOf(from)} -> ${outline.nameOf(to)}${attributes({ label: label && quoted(label), ...look })};`;
    }),
  ];
  return `digraph ${quoted(picture.title)} {\n${body.map(indented).join("\n")}\n}\n`;
}

function attributes(values: Record<string, string | undefined>): string {
  const given = Object.entries(values).flatMap(([name, value]) => (value ? `${name}=${value}` : []));
  return given.length === 0 ? "" : ` [${given.join(", ")}]`;
}

/** Graphviz reads entities and backslash escapes in a label. */
function quoted(...lines: string[]): string {
  const escaped = lines.map((line) => printable(line).replaceAll("&", "&amp;").replace(/["\\]/g, "\\$&"));
  return `"${escaped.join("\\n")}"`;
}
