import { expect, test } from "vitest";
import { withJunctions } from "./junctions.ts";

function allToAll(sources: string, targets: string, parent?: string) {
  const cards = (sources + targets).split("").map((key) => ({ key, parent }));
  const arrows = sources
    .split("")
    .flatMap((from) => targets.split("").map((to) => ({ from, to, edges: [{ from, to }] })));
  return { title: "", cards, arrows };
}

test("three to three goes through one dot in their frame, and each arrow knows its edges", () => {
  const { cards, arrows } = withJunctions(allToAll("abc", "xyz", "frame"));
  expect(cards.at(-1)).toMatchObject({ kind: "junction", parent: "frame" });
  expect(arrows).toHaveLength(6);
  expect(arrows.find(({ to }) => to === "y").edges.map(({ from }) => from)).toEqual(["a", "b", "c"]);
});

test.each([
  ["two to two", allToAll("ab", "xy")],
  ["one to many", allToAll("a", "stuvwxyz")],
  ["many to one", allToAll("abcdefgh", "z")],
])("%s stays as it is", (_, picture) => {
  expect(withJunctions(picture)).toEqual(picture);
});

test("a dot never suggests an edge that is not there", () => {
  const picture = allToAll("abcd", "xyz");
  const { arrows } = withJunctions({ ...picture, arrows: picture.arrows.slice(1) });
  expect(arrows.filter(({ from }) => from === "a").map(({ to }) => to)).toEqual(["y", "z"]);
});
