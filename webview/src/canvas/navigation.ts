import { CARD } from "../drawing/metrics.ts";
import type { PlacedCard, Scene } from "../drawing/scene.ts";
import { centreOf, contains, type Point, type Rect } from "../layout/geometry.ts";

export const HEADINGS: ReadonlyMap<string, Point> = new Map([
  ["ArrowRight", { x: 1, y: 0 }],
  ["ArrowLeft", { x: -1, y: 0 }],
  ["ArrowDown", { x: 0, y: 1 }],
  ["ArrowUp", { x: 0, y: -1 }],
]);

/** How much further a card to one side counts than one straight ahead. */
const SIDEWAYS_COST = 2.5;

/** The card that an arrow key leads to: along an edge where there is one, else the nearest that way. */
export function cardTowards(scene: Scene, from: PlacedCard, heading: Point): PlacedCard | undefined {
  const flow = scene.direction === "right" ? heading.x : heading.y;
  const linked = flow === 0 ? new Set() : neighbours(scene, from.card.key, flow > 0);
  const origin = centreOf(handleOf(from));
  const candidates = scene.cards.flatMap((placed) => {
    const { x, y } = centreOf(handleOf(placed));
    const ahead = (x - origin.x) * heading.x + (y - origin.y) * heading.y;
    const aside = Math.abs((x - origin.x) * heading.y + (y - origin.y) * heading.x);
    if (ahead < 2 || placed.card.kind === "junction") return [];
    return { placed, isLinked: linked.has(placed.card.key), cost: ahead + aside * SIDEWAYS_COST };
  });
  return candidates.sort((a, b) => Number(b.isLinked) - Number(a.isLinked) || a.cost - b.cost)[0]?.placed;
}

/** The part of a card that takes clicks and the keyboard: for a frame, its header. */
export function handleOf({ card, rect }: PlacedCard): Rect {
  return card.kind === "frame" ? { ...rect, height: CARD.frameHeader } : rect;
}

/** The card at which the flow begins: a task or group, where there is one. */
export function firstCard({ cards, direction }: Scene): PlacedCard | undefined {
  const solid = cards.filter(({ card }) => card.kind !== "frame" && card.kind !== "junction");
  const own = solid.filter(({ card }) => card.taskIds.length > 0);
  const sources = own.length > 0 ? own : solid;
  const start = ({ rect }: PlacedCard): number => (direction === "right" ? rect.x : rect.y);
  return sources.sort((a, b) => start(a) - start(b) || a.rect.x + a.rect.y - b.rect.x - b.rect.y)[0];
}

export function cardAt(scene: Scene, point: Point): PlacedCard | undefined {
  const spot = { ...point, width: 0, height: 0 };
  return scene.cards.find((placed) => placed.card.kind !== "junction" && contains(handleOf(placed), spot));
}

/** Junctions are looked through. */
function neighbours(scene: Scene, key: string, isForwards: boolean): Set<string> {
  const junctions = new Set(scene.cards.filter(({ card }) => card.kind === "junction").map(({ card }) => card.key));
  const next = (of: string): string[] =>
    scene.arrows.flatMap(({ arrow: { from, to } }) =>
      (isForwards ? from : to) === of ? (isForwards ? to : from) : [],
    );
  return new Set(next(key).flatMap((other) => (junctions.has(other) ? next(other) : other)));
}
