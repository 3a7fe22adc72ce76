import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { type Box, contains, grown, type Layout, type Link, overlaps, type Structure } from "./geometry.ts";
import { layOut } from "./layout.ts";
import { quickLayout } from "./quick.ts";
import { bestDirection } from "./ranks.ts";

const SEED = 7;

function structures({ frames, cycles }) {
  const box = fc.record({
    width: fc.integer({ min: 130, max: 340 }),
    height: fc.constantFrom(48, 68),
    place: fc.nat(),
  });
  const link = fc.record({ a: fc.nat(), b: fc.nat(), hasLabel: fc.nat(5).map((roll) => roll === 0) });
  return fc
    .record({
      direction: fc.constantFrom("right", "down"),
      frames: fc.array(box, { maxLength: frames }),
      cards: fc.array(box, { minLength: 5, maxLength: 14 }),
      links: fc.array(link, { maxLength: 22, size: "max" }),
    })
    .map(({ direction, frames, cards, links }): Structure => {
      const parent = (place, count) => (place % (count + 1) === count ? undefined : place % (count + 1));
      const boxes: Box[] = [
        ...frames.map(({ place, ...size }, index) => ({ ...size, isFrame: true, parent: parent(place, index) })),
        // No frame is empty.
        ...cards.map(({ place, ...size }, index) => ({
          ...size,
          parent: index < frames.length ? index : parent(place, frames.length),
        })),
      ];
      const distinct = new Map<string, Link>();
      for (const { a, b, hasLabel } of links) {
        const ends = [a, b].map((end) => frames.length + (end % cards.length));
        const [from, to] = cycles ? ends : ends.toSorted((x, y) => x - y);
        if (from !== to)
          distinct.set(`${from} ${to}`, { from, to, label: hasLabel ? { width: 70, height: 18 } : undefined });
      }
      return { direction, frameHeader: 32, boxes, links: [...distinct.values()] };
    });
}

function expectTidy({ boxes, links }: Structure, { rects, routes, width, height }: Layout) {
  const page = grown({ x: 0, y: 0, width, height }, 1.5);
  for (const [index, box] of boxes.entries()) {
    const rect = rects[index];
    expect(contains(box.parent === undefined ? page : rects[box.parent], rect)).toBe(true);
    expect(rect.width).toBeGreaterThanOrEqual(box.width);
    if (box.parent !== undefined) expect(rect.y - rects[box.parent].y).toBeGreaterThanOrEqual(32);
    const siblings = rects.filter((_, other) => other !== index && boxes[other].parent === box.parent);
    expect(siblings.filter((other) => overlaps(rect, other))).toEqual([]);
  }
  const cards = rects.filter((_, index) => !boxes[index].isFrame);
  for (const [index, { from, to, label }] of links.entries()) {
    const { points, label: corner } = routes[index];
    const touches = (box, point) => contains(grown(rects[box], 1.5), { ...point, width: 0, height: 0 });
    expect([touches(from, points[0]), touches(to, points.at(-1))]).toEqual([true, true]);
    if (label) expect(cards.filter((card) => overlaps(card, { ...corner, ...label }))).toEqual([]);
    const middles = points
      .slice(1)
      .map(({ x, y }, at) => ({ x: (x + points[at].x) / 2, y: (y + points[at].y) / 2, width: 0, height: 0 }));
    expect(cards.filter((card) => middles.some((middle) => contains(grown(card, -2), middle)))).toEqual([]);
  }
}

describe("boxes keep apart and inside their frames, and links join their ends around other boxes", () => {
  test.each([false, true])("in nested frames (cycles: %s)", async (cycles) => {
    const isTidy = async (structure) => expectTidy(structure, await layOut(structure));
    await fc.assert(fc.asyncProperty(structures({ frames: 4, cycles }), isTidy), {
      seed: SEED,
      numRuns: 25,
      endOnFailure: true,
    });
  });

  test("in the quick layout", async () => {
    const isTidy = (structure) => expectTidy(structure, quickLayout(structure));
    await fc.assert(fc.property(structures({ frames: 0, cycles: true }), isTidy), { seed: SEED, numRuns: 150 });
  });
});

const card = { width: 150, height: 48 };

function chain(length): Structure {
  const links = Array.from({ length: length - 1 }, (_, index) => ({ from: index, to: index + 1 }));
  return { direction: "right", frameHeader: 32, isLarge: true, boxes: Array.from({ length }, () => card), links };
}

test("a chain of 20,000 is one straight line", async () => {
  const { rects, height } = await layOut(chain(20_000));
  expect([rects.length, height]).toEqual([20_000, 48]);
});

test("boxes without links fill columns, not one endless one", async () => {
  const { width, height } = await layOut({ ...chain(200), links: [] });
  expect(height / width).toBeLessThan(2);
});

test("a join hangs below the middle of the group before it", async () => {
  const boxes = [{ ...card, isFrame: true }, ...[0, 0, 0].map((parent) => ({ ...card, parent })), card];
  const { rects } = await layOut({
    direction: "down",
    frameHeader: 32,
    boxes,
    links: [1, 2, 3].map((from) => ({ from, to: 4 })),
  });
  expect(rects[4].x).toBe(rects[2].x);
});

test("a box that leads to itself gets a loop around it", async () => {
  const { rects, routes } = await layOut({ ...chain(1), links: [{ from: 0, to: 0 }] });
  expect(routes[0].points.filter(({ y }) => y < rects[0].y)).toHaveLength(2);
});

test("a chain turns downwards only where that makes it easier to read", () => {
  expect(bestDirection(chain(6), { width: 1400, height: 800 })).toBe("right");
  expect(bestDirection(chain(6), { width: 500, height: 800 })).toBe("down");
});
