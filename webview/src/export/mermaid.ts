import { fixedPalette } from "../drawing/palette.ts";
import type { Direction } from "../layout/geometry.ts";
import type { Card, Picture } from "../picture/picture.ts";
import { printable } from "../words.ts";
import { indented, linesOf, outlineOf } from "./outline.ts";

/** The brackets of a node, by the kind of its card or its first mark. */
const SHAPES = new Map([
  ["branch", ["{{", "}}"]],
  ["short-circuit", ["[/", "\\]"]],
  ["sensor", ["([", "])"]],
  ["trigger", [">", "]"]],
  ["group", ["[[", "]]"]],
  ["dag", ["[[", "]]"]],
  ["asset", ["[(", ")]"]],
]);

export function mermaidOf(picture: Picture, direction: Direction): string {
  const outline = outlineOf(picture);
  const node = (card: Card): string => {
    const [open, close] = SHAPES.get(card.kind) ?? SHAPES.get(card.marks[0]?.icon ?? "") ?? ["(", ")"];
    const label = linesOf(card).map(escaped).join("<br>");
    return `${outline.nameOf(card.key)}${open}"${label}"${close}${card.isUncertain ? ":::uncertain" : ""}`;
  };
  const faulty = picture.arrows.flatMap((arrow, index) => (arrow.isFaulty ? index : []));
  const body = [
    ...outline.declare(node, (card) => ({
      open: `subgraph ${outline.nameOf(card.key)}["${escaped(card.title)}"]`,
      close: "end",
    })),
    ...picture.arrows.map(({ from, to, label, isDashed }) => {
      const arrow = `${isDashed ? "-.->" : "-->"}${label ? `|"${escaped(label)}"|` : ""}`;
      return `${outline.nameOf(from)} ${arrow} ${outline.nameOf(to)}`;
    }),
    ...(picture.cards.some((card) => card.isUncertain) ? ["classDef uncertain stroke-dasharray:5 4"] : []),
    ...(faulty.length > 0
      ? [`linkStyle ${faulty.join(",")} stroke:${fixedPalette("light").failed},stroke-width:2px`]
      : []),
  ];
  const head = [
    "---",
    `title: ${JSON.stringify(printable(picture.title))}`,
    "---",
    `flowchart ${direction === "right" ? "LR" : "TB"}`,
  ];
  return `${[...head, ...body.map(indented)].join("\n")}\n`;
}

/** Labels are read as HTML and as Markdown, so all punctuation that means something to either becomes an entity. */
function escaped(text: string): string {
  const special = /[^\p{L}\p{M}\p{N} _.,@/()[\]{}?'-]|(?<![\p{L}\p{N}_])_+|_+(?![\p{L}\p{N}_])/gu;
  return printable(text).replace(special, (run) => Array.from(run, (letter) => `#${letter.codePointAt(0)};`).join(""));
}
