import { expect, test } from "vitest";
import { sketchDag } from "../simulator/testing.ts";
import { graphOf } from "./graph.ts";

const ids = (tasks) => tasks.map(({ id }) => id);

test("parents come first, whatever the order of creation", () => {
  const graph = graphOf(sketchDag({ c: { after: ["b", "a"] }, b: { after: ["a"] }, a: {} }));
  expect(ids(graph.order)).toEqual(["a", "b", "c"]);
  expect([...graph.descendants("a")]).toEqual(["c", "b"]);
  expect(graph.path("a", "c")).toEqual(["a", "c"]);
  expect(graph.path("c", "a")).toBeUndefined();
});

test("each tangle gives one shortest cycle", () => {
  const tasks = {
    a: { after: ["c", "b"] },
    b: { after: ["a"] },
    c: { after: ["b"] },
    d: { after: ["c", "d"] },
    e: { after: ["d"] },
  };
  expect(graphOf(sketchDag(tasks)).cycles()).toEqual([
    ["a", "b", "a"],
    ["d", "d"],
  ]);
});

test("a long chain does not overflow the stack", () => {
  const tasks = Array.from({ length: 20_000 }, (_, n) => [`t${n}`, { after: n < 19_999 ? [`t${n + 1}`] : [] }]);
  expect(graphOf(sketchDag(Object.fromEntries(tasks))).order[0].id).toBe("t19999");
});

test("the roots of a group have no parent in it", () => {
  const graph = graphOf(sketchDag({ start: {}, "g.a": { after: ["start"] }, "g.b": { after: ["g.a"] }, "g.c": {} }));
  expect(ids(graph.roots("g"))).toEqual(["g.a", "g.c"]);
});

test("a setup guards the work up to its teardown, and the last work is the leaf", () => {
  const graph = graphOf(
    sketchDag({
      up: { role: "setup" },
      work: { after: ["up"] },
      side: { after: ["up"] },
      down: { after: ["up", "work"], role: "teardown" },
    }),
  );
  expect([...graph.guardedBy("up")]).toEqual(["work"]);
  expect(ids(graph.leaves())).toEqual(["work", "side"]);
});
