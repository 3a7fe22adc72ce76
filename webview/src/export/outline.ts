import type { Card, Picture } from "../picture/picture.ts";
import { printable } from "../words.ts";

/** What Mermaid and DOT share. Nodes get made-up names there, so no id can be taken for a keyword. */
export interface Outline {
  nameOf(key: string): string;
  /** The lines that declare all cards, with each frame's members indented within it. */
  declare(card: (card: Card) => string, frame: (card: Card) => { open: string; close: string }): string[];
}

export function outlineOf({ cards }: Picture): Outline {
  const names = new Map(cards.map((card, index) => [card.key, `n${index}`]));
  const members = Map.groupBy(cards, (card) => card.parent);
  return {
    nameOf: (key) => names.get(key) ?? "",
    declare(declareCard, declareFrame) {
      const within = (parent: string | undefined): string[] =>
        (members.get(parent) ?? []).flatMap((card) => {
          if (card.kind !== "frame") return declareCard(card);
          const { open, close } = declareFrame(card);
          return [open, ...within(card.key).map(indented), close];
        });
      return within(undefined);
    },
  };
}

export function linesOf(card: Card): string[] {
  const role = card.marks.find(({ icon }) => icon === "setup" || icon === "teardown");
  const subtitle = role ? `${card.subtitle} (${role.name})` : card.subtitle;
  return [card.title, subtitle, card.rule ?? ""].filter((line) => line !== "").map(printable);
}

export function indented(line: string): string {
  return `  ${line}`;
}
