import { boundsOf, type Layout, type Rect, type Direction, type Structure } from "../layout/geometry.ts";
import { withJunctions } from "../picture/junctions.ts";
import type { Arrow, Card, Picture } from "../picture/picture.ts";
import { type ArrowForm, arrowPaths } from "./curves.ts";
import { CARD, fitCard, fitLabel, type Fitted, type Measure } from "./metrics.ts";

/** In cards and arrows. A task in a folded group counts as one of each. */
const LARGEST_THOROUGH = 400;

/** A card with more arrows than this on one side is a hub. */
const WIDEST_FAN = 9;

/** A picture with everything in its place. */
export interface Scene {
  readonly title: string;
  readonly direction: Direction;
  readonly width: number;
  readonly height: number;
  readonly cards: readonly PlacedCard[];
  readonly arrows: readonly PlacedArrow[];
  readonly measure: Measure;
}

export interface PlacedCard {
  readonly card: Card;
  readonly fitted: Fitted;
  readonly rect: Rect;
}

export interface PlacedArrow {
  readonly arrow: Arrow;
  readonly line: string;
  readonly head: string;
  readonly bounds: Rect;
  readonly label?: Rect & { readonly text: string };
}

/** A picture that has been measured, and waits for the layout of its structure. */
export interface Draft {
  readonly structure: Structure;
  place(layout: Layout): Scene;
}

export function draftOf(picture: Picture, direction: Direction, measure: Measure): Draft {
  const { title, cards, arrows } = withJunctions(picture);
  const indexes = new Map<string | undefined, number>(cards.map((card, index) => [card.key, index]));
  const sized = cards.map((card) => ({ card, fitted: fitCard(card, measure) }));
  const labels = arrows.map(({ label }) => (label ? fitLabel(label, measure) : undefined));

  const weight = cards.reduce((sum, card) => sum + (card.kind === "group" ? 2 * card.taskIds.length : 1), 0);

  // The structure holds no names, so a renamed task keeps its layout.
  const structure: Structure = {
    direction,
    frameHeader: CARD.frameHeader,
    isLarge: weight + arrows.length > LARGEST_THOROUGH,
    boxes: sized.map(({ card, fitted: { width, height } }) => ({
      width,
      height,
      parent: indexes.get(card.parent),
      isFrame: card.kind === "frame",
    })),
    links: arrows.map((arrow, index) => {
      const label = labels[index];
      const [from = 0, to = 0] = [indexes.get(arrow.from), indexes.get(arrow.to)];
      return { from, to, label: label && { width: label.width, height: label.height } };
    }),
  };

  const hubOf = hubsIn(arrows);
  const place = ({ width, height, rects, routes }: Layout): Scene => ({
    title,
    direction,
    width,
    height,
    measure,
    cards: sized.flatMap((entry, index) => (rects[index] ? { ...entry, rect: rects[index] } : [])),
    arrows: arrows.map((arrow, index) => {
      const { points = [], label: corner } = routes[index] ?? {};
      const hasHead = cards[indexes.get(arrow.to) ?? 0]?.kind !== "junction";
      const label = corner && labels[index] && { ...corner, ...labels[index] };
      return {
        arrow,
        ...arrowPaths(points, { direction, hasHead, hub: hubOf(arrow) }),
        bounds: boundsOf(points),
        label,
      };
    }),
  });
  return { structure, place };
}

/** An arrow joins a trunk only if no other hub meets its far end: two trunks on one line would suggest false edges. */
function hubsIn(arrows: readonly Arrow[]): (arrow: Arrow) => ArrowForm["hub"] {
  const spokes = (hubEnd: "from" | "to", farEnd: "from" | "to"): Set<Arrow> => {
    const fans = [...Map.groupBy(arrows, (arrow) => arrow[hubEnd]).values()].filter((fan) => fan.length > WIDEST_FAN);
    return new Set(
      [...Map.groupBy(fans.flat(), (arrow) => arrow[farEnd]).values()].filter((meeting) => meeting.length === 1).flat(),
    );
  };
  const [leaving, arriving] = [spokes("from", "to"), spokes("to", "from")];
  return (arrow) => (leaving.has(arrow) ? "start" : arriving.has(arrow) ? "end" : undefined);
}
