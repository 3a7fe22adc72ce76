import { elkLayout } from "./elk.ts";
import {
  AXES,
  type Direction,
  pointAt,
  type Size,
  type Layout,
  type Link,
  mapLayout,
  type Point,
  type Rect,
  type Route,
  type Structure,
} from "./geometry.ts";
import { quickLayout } from "./quick.ts";

const ISLAND_GAP = 36;
/** Islands fill this much across the flow at least, before they start a second row. */
const LEAST_ROW = 800;

/** A part of the structure that no link joins to the rest, with the indexes that its boxes and links have there. */
interface Island {
  readonly structure: Structure;
  readonly boxes: readonly number[];
  readonly links: readonly number[];
}

export async function layOut(structure: Structure): Promise<Layout> {
  const laidOut = await Promise.all(
    islandsOf(structure).map(async (island) => ({ island, layout: await layOutIsland(island.structure) })),
  );

  const corners = pack(
    laidOut.map(({ layout }) => layout),
    structure.direction,
  );
  const rects: Rect[] = [];
  const routes: Route[] = [];
  let [width, height] = [0, 0];
  for (const [place, { island, layout }] of laidOut.entries()) {
    const { x = 0, y = 0 } = corners[place] ?? {};
    const moved = mapLayout(layout, <Shape extends Point>(shape: Shape) => ({
      ...shape,
      x: Math.round(shape.x + x),
      y: Math.round(shape.y + y),
    }));
    moved.rects.forEach((rect, index) => (rects[island.boxes[index] ?? 0] = rect));
    moved.routes.forEach((route, index) => (routes[island.links[index] ?? 0] = route));
    [width, height] = [Math.max(width, x + layout.width), Math.max(height, y + layout.height)];
  }
  for (const [index, { from, to }] of structure.links.entries()) {
    if (from === to && rects[from]) routes[index] = loopAround(rects[from], structure);
  }
  return { width: Math.ceil(width), height: Math.ceil(height), rects, routes };
}

/**
 * ELK takes a third of a second to start, and its cheapest options two thirds of the time of its default. So it is
 * kept for what it does better: frames, and untangling a graph that is small enough to take in at once.
 */
async function layOutIsland(structure: Structure): Promise<Layout> {
  const quick = structure.boxes.some((box) => box.isFrame) ? undefined : quickLayout(structure);
  return quick && (structure.isLarge || !quick.hasCrossings) ? quick : elkLayout(structure);
}

/** Side by side across the flow, in as many rows as keep the whole about square. */
function pack(sizes: readonly Size[], direction: Direction): Point[] {
  const [along, across] = AXES[direction];
  const area = sizes.reduce((sum, { width, height }) => sum + (width + ISLAND_GAP) * (height + ISLAND_GAP), 0);
  const limit = sizes.reduce((most, size) => Math.max(most, size[across]), Math.max(LEAST_ROW, 1.25 * Math.sqrt(area)));
  let [start, end, filled] = [0, 0, 0];
  return sizes.map((size) => {
    if (filled + size[across] > limit) [start, filled] = [end + ISLAND_GAP, 0];
    const corner = pointAt(direction, start, filled);
    end = Math.max(end, start + size[along]);
    filled += size[across] + ISLAND_GAP;
    return corner;
  });
}

/** The largest comes first. A link from a box to itself belongs to none. */
function islandsOf(structure: Structure): Island[] {
  const leaders = structure.boxes.map((_, index) => index);
  const leaderOf = (box: number): number => {
    let leader = box;
    while (leaders[leader] !== leader) leader = leaders[leader] ?? 0;
    return (leaders[box] = leader);
  };
  const join = (a: number, b: number): void => {
    const ends = [leaderOf(a), leaderOf(b)];
    leaders[Math.max(...ends)] = Math.min(...ends);
  };
  structure.boxes.forEach(({ parent }, index) => join(index, parent ?? index));
  for (const { from, to } of structure.links) join(from, to);

  const between = [...structure.links.entries()].filter(([, link]) => link.from !== link.to);
  const linksOf = Map.groupBy(between, ([, link]) => leaderOf(link.from));
  const islands = Array.from(
    Map.groupBy(structure.boxes.entries(), ([index]) => leaderOf(index)),
    ([leader, boxes]): Island => {
      const local = new Map<number | undefined, number>(boxes.map(([index], position) => [index, position]));
      const links = linksOf.get(leader) ?? [];
      const localLink = (link: Link): Link => ({
        ...link,
        from: local.get(link.from) ?? 0,
        to: local.get(link.to) ?? 0,
      });
      return {
        boxes: boxes.map(([index]) => index),
        links: links.map(([index]) => index),
        structure: {
          ...structure,
          boxes: boxes.map(([, box]) => ({ ...box, parent: local.get(box.parent) })),
          links: links.map(([, link]) => localLink(link)),
        },
      };
    },
  );
  // Only its outermost boxes count, so that an island keeps its place when a group in it opens.
  const sizeOf = (island: Island): number => island.structure.boxes.filter(({ parent }) => parent === undefined).length;
  return islands.sort((a, b) => sizeOf(b) - sizeOf(a));
}

/** Out of the box, back over its top or left side, and in again. */
function loopAround({ x, y, width, height }: Rect, { direction }: Structure): Route {
  const isRight = direction === "right";
  const [start, length, side, middle] = isRight
    ? [x, width, y - 12, y + height / 2]
    : [y, height, x - 12, x + width / 2];
  const [before, after] = [start - 16, start + length + 16];
  const alongs = [start + length, after, after, before, before, start];
  const points = alongs.map((along, index) => {
    const across = index === 2 || index === 3 ? side : middle;
    return pointAt(direction, along, across);
  });
  return { points };
}
