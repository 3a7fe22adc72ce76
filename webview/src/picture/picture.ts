import type { IconName } from "../drawing/icons.ts";

/** What there is to draw, whatever the format: one DAG, or the dependencies between DAGs. */
export interface Picture {
  readonly title: string;
  /** A frame comes before the cards in it. */
  readonly cards: readonly Card[];
  readonly arrows: readonly Arrow[];
}

export type CardKind =
  | "task"
  /** An open group, drawn around its members. */
  | "frame"
  /** A folded group. */
  | "group"
  | "dag"
  | "asset"
  /** Stands for something that cannot be known. */
  | "gap"
  /** A dot that all of several arrows pass through. */
  | "junction";

export interface Card {
  /** Unique in its picture. */
  readonly key: string;
  readonly kind: CardKind;
  /** The id of its task, group, DAG or asset. */
  readonly id: string;
  /** The key of the frame around it. */
  readonly parent?: string;
  readonly title: string;
  readonly subtitle: string;
  /** A trigger rule other than the default. */
  readonly rule?: string;
  readonly marks: readonly Mark[];
  /** It rests on something unknown, or lies outside the project. */
  readonly isUncertain?: boolean;
  /** The tasks whose states it shows. */
  readonly taskIds: readonly string[];
}

/** What kind of thing a card is, as an icon and in words. */
export interface Mark {
  readonly icon: IconName;
  readonly name: string;
}

export interface Arrow {
  readonly from: string;
  readonly to: string;
  readonly label?: string;
  /** It is no edge between tasks. */
  readonly isDashed?: boolean;
  readonly isFaulty?: boolean;
  /** The edges between tasks that it stands for: several where it meets a folded group or a junction. */
  readonly edges: readonly { readonly from: string; readonly to: string }[];
}

export const GAPS_KEY = "gaps";

export function taskKey(taskId: string): string {
  return `task:${taskId}`;
}

/** The same folded or open, so that the keyboard stays on a group as it folds. */
export function groupKey(groupId: string): string {
  return `group:${groupId}`;
}

/** Several pictures as one, each in a frame under its title. */
export function sideBySide(pictures: readonly Picture[]): Picture {
  if (pictures.length === 1 && pictures[0]) return pictures[0];
  const parts = pictures.map(({ title, cards, arrows }, index) => {
    const frame = `picture:${index}`;
    const own = (key: string | undefined): string => (key === undefined ? frame : `${frame}:${key}`);
    const kind = cards.length === 0 ? "dag" : "frame";
    const around: Card = { key: frame, kind, id: title, title, subtitle: "", marks: [], taskIds: [] };
    return {
      cards: [around, ...cards.map((card) => ({ ...card, key: own(card.key), parent: own(card.parent) }))],
      arrows: arrows.map((arrow) => ({ ...arrow, from: own(arrow.from), to: own(arrow.to) })),
    };
  });
  return { title: "DAGs", cards: parts.flatMap((part) => part.cards), arrows: parts.flatMap((part) => part.arrows) };
}
