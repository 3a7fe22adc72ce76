import { AXES, type Direction, GAPS, type Link, type Size, type Structure } from "./geometry.ts";

/** How much better a graph must fit downwards before it leaves Airflow's left to right. */
const PREFERENCE_FOR_RIGHT = 1.3;

/** The layer of each box. Every link leads to a later layer, except those that close a cycle. */
export function ranksOf(count: number, links: readonly Link[]): number[] {
  const targets = Array.from({ length: count }, (): number[] => []);
  for (const { from, to } of links) targets[from]?.push(to);

  const order = finishingOrder(targets);
  const finishedAt = new Map(order.map((box, position) => [box, position]));
  const ahead = targets.map((all, box) => all.filter((to) => (finishedAt.get(to) ?? 0) < (finishedAt.get(box) ?? 0)));

  const ranks = targets.map(() => 0);
  const sourceCounts = targets.map(() => 0);
  for (const box of order.toReversed()) {
    for (const to of ahead[box] ?? []) {
      ranks[to] = Math.max(ranks[to] ?? 0, (ranks[box] ?? 0) + 1);
      sourceCounts[to] = (sourceCounts[to] ?? 0) + 1;
    }
  }
  // A box moves up to its targets where that shortens more links than it stretches.
  for (const box of order) {
    const next = ahead[box] ?? [];
    if (next.length <= (sourceCounts[box] ?? 0)) continue;
    ranks[box] = next.reduce((least, to) => Math.min(least, ranks[to] ?? 0), Infinity) - 1;
  }
  return ranks;
}

/** The direction in which the structure is likely to be the more readable in `room`. */
export function bestDirection({ boxes, links }: Structure, room: Size): Direction {
  const ranks = ranksOf(boxes.length, links);
  const solid = [...boxes.entries()].filter(([, box]) => !box.isFrame);
  const layers = [...Map.groupBy(solid, ([index]) => ranks[index]).values()].map((layer) =>
    layer.map(([, box]) => box),
  );
  const scale = (direction: Direction): number => {
    const [along, across] = AXES[direction];
    let [length, breadth] = [0, 0];
    for (const layer of layers) {
      length += layer.reduce((most, box) => Math.max(most, box[along]), 0) + GAPS[direction].along;
      breadth = Math.max(
        breadth,
        layer.reduce((sum, box) => sum + box[across] + GAPS[direction].across, 0),
      );
    }
    return Math.min(1, room[along] / length, room[across] / breadth);
  };
  return scale("down") > PREFERENCE_FOR_RIGHT * scale("right") ? "down" : "right";
}

/** Each index after those that it leads to. It keeps its own stack, as a chain can be thousands of tasks long. */
export function finishingOrder(targets: readonly (readonly number[])[]): number[] {
  const order: number[] = [];
  const seen = new Set<number>();
  const stack = [{ box: -1, rest: targets.keys() }];
  for (let top = stack.at(-1); top; top = stack.at(-1)) {
    const { value: box } = top.rest.next();
    if (box === undefined) {
      stack.pop();
      if (top.box >= 0) order.push(top.box);
    } else if (!seen.has(box)) {
      seen.add(box);
      stack.push({ box, rest: (targets[box] ?? []).values() });
    }
  }
  return order;
}
