import { describe, expect, test } from "vitest";
import { simulateSeries } from "./series.ts";
import { simulate } from "./simulate.ts";
import { sketchDag } from "./testing.ts";

const range = (count) => [...Array(count).keys()];
const statesOf = ({ instances }) => Object.fromEntries([...instances].map(([label, { state }]) => [label, state]));

/** `start`, then `w0`, `w1`… side by side, then `join`. */
function fan(width) {
  const workers = range(width).map((n) => `w${n}`);
  return {
    start: {},
    ...Object.fromEntries(workers.map((id) => [id, { after: ["start"] }])),
    join: { after: workers },
  };
}

describe("defaults", () => {
  const tasks = { route: { returns: [["b"], ["a"]] }, a: { after: ["route"], returns: [[]] }, b: { after: ["route"] } };

  test("a branch takes its first return, and only the branches that ran are reported", () => {
    const simulation = simulate(sketchDag(tasks));
    expect(statesOf(simulation)).toEqual({ route: "success", a: "skipped", b: "success" });
    expect(simulation.defaults).toEqual({ choose: { route: ["b"] } });
    expect(simulate(sketchDag(tasks), { choose: { route: ["b"] } }).defaults).toEqual({});
  });

  test("a branch whose returns are unknown takes its first child", () => {
    const { defaults } = simulate(sketchDag({ ...tasks, route: { returns: ["unknown"] } }));
    expect(defaults.choose.route).toEqual(["a"]);
  });

  test("tasks over one list have one length", () => {
    const dag = sketchDag({ list: {}, a: { after: ["list"], over: "list" }, b: { after: ["list"], over: "list" } });
    expect(simulate(dag).defaults).toEqual({ expand: { a: 1 } });
    expect([...simulate(dag, { expand: { b: 2 } }).instances.keys()]).toEqual(["list", "a[0]", "a[1]", "b[0]", "b[1]"]);
  });
});

describe("versions", () => {
  test.each([
    ["2.9", "failed"],
    ["2.10", "success"],
  ])("on %s, a branch that returns a group ends %s", (version, state) => {
    const dag = sketchDag({ route: { returns: [["g"]] }, "g.a": { after: ["route"] } }, { version });
    expect(statesOf(simulate(dag)).route).toBe(state);
  });

  test.each([
    ["2.10.4", "skipped"],
    ["3.1", "success"],
    ["3.3", "skipped"],
  ])("on %s, `one_failed` beside another index's failure ends %s", (version, state) => {
    const dag = sketchDag({ "g.a": {}, "g.b": { after: ["g.a"], rule: "one_failed" } }, { version, groups: { g: 2 } });
    expect(statesOf(simulate(dag, { fail: ["g.a[0]"] }))["g.b[1]"]).toBe(state);
  });

  test.each([
    ["3.1", ["skipped"], "success"],
    ["3.2", ["skipped", "success"], "skipped"],
  ])("on %s, a forced skip leaves an early starter %j and an instance %s", (version, early, instance) => {
    const after = ["route"];
    const { tasks } = simulate(
      sketchDag({ route: { returns: [[]] }, a: { after, rule: "always" }, b: { after, over: 1 } }, { version }),
    );
    expect([tasks.get("a").possible, tasks.get("b").state]).toEqual([early, instance]);
  });

  test.each([
    ["3.1", "removed"],
    ["3.3", undefined],
  ])("on %s, the placeholder of a join in a mapped group is %s", (version, state) => {
    const tasks = {
      list: {},
      "g.a": { after: ["list"] },
      "g.b": { after: ["g.a"], rule: "none_failed_min_one_success" },
    };
    const states = statesOf(simulate(sketchDag(tasks, { version, groups: { g: "list" } })));
    expect([states["g.b"], states["g.b[0]"]]).toEqual([state, "success"]);
  });
});

describe("races on wide graphs are settled in full", () => {
  test("a real one, with the tasks that race", () => {
    const simulation = simulate(sketchDag({ ...fan(500), end: { after: ["join"] } }), { fail: ["w3"], skip: ["w7"] });
    expect(simulation).toMatchObject({
      isExhaustive: true,
      possibleRunStates: ["failed", "success"],
      hiddenFailures: ["w3"],
    });
    expect([...simulation.races].map(([label, { between }]) => [label, between])).toEqual([
      ["join", ["w3", "w7"]],
      ["end", ["w3", "w7"]],
    ]);
  });

  test("one that only seems to be: the skip always arrives first", () => {
    const limbs = { route: { after: ["join"], returns: [["a"]] }, a: { after: ["route"] }, b: { after: ["route"] } };
    const simulation = simulate(sketchDag({ ...fan(500), ...limbs, end: { after: ["a", "b"] } }), { fail: ["a"] });
    expect(simulation).toMatchObject({ isExhaustive: true, possibleRunStates: ["success"], races: new Map() });
  });

  test("`fail_fast`", () => {
    const simulation = simulate(sketchDag(fan(200), { failFast: true }), { fail: ["w3"] });
    expect(simulation.isExhaustive).toBe(true);
    expect(simulation.tasks.get("w199").possible).toEqual(["failed", "skipped", "success"]);
    expect(simulation.tasks.get("join").possible).toEqual(["skipped"]);
  });
});

test("a search that runs out of budget says so", () => {
  // A stray placeholder can only be played out, and forty tasks beside it end in 2^40 orders.
  const group = { "g.a": { after: ["start"] }, "g.b": { after: ["g.a"], rule: "none_failed_min_one_success" } };
  const simulation = simulate(sketchDag({ ...fan(40), ...group }, { groups: { g: "start" } }));
  expect(simulation.isExhaustive).toBe(false);
});

test("the steps tell the run in order", () => {
  const dag = sketchDag({ list: {}, each: { after: ["list"], over: "list" }, end: { after: ["each"], kind: "empty" } });
  const told = simulate(dag).steps.map(
    ({ kind, changes }) => `${kind}: ${changes.map(({ label, state }) => `${label} ${state}`).join(", ")}`,
  );
  expect(told).toEqual([
    "schedule: list running",
    "finish: list success",
    "schedule: each expanded, each[0] none, each[0] running",
    "finish: each[0] success",
    "schedule: end success",
  ]);
});

test("the tasks of a cycle never start", () => {
  const simulation = simulate(sketchDag({ a: {}, b: { after: ["a", "c"] }, c: { after: ["b"] }, d: { after: ["c"] } }));
  expect(statesOf(simulation)).toEqual({ a: "success", b: "none", c: "none", d: "none" });
  expect(simulation.runState).toBe("failed");
});

test("a DAG without tasks succeeds", () => {
  expect(simulate(sketchDag({})).runState).toBe("success");
});

test("ids that JavaScript objects have are just names", () => {
  const dag = sketchDag({
    constructor: { returns: [["toString"]] },
    ["__proto__"]: { after: ["constructor"] },
    toString: { after: ["constructor"] },
  });
  const simulation = simulate(dag, { choose: {} });
  expect([...simulation.instances.values()].map(({ state }) => state)).toEqual(["success", "skipped", "success"]);
  expect(Object.entries(simulation.defaults.choose)).toEqual([["constructor", ["toString"]]]);
});

describe("runs in a row", () => {
  const chain = (flags) => sketchDag({ extract: {}, load: { after: ["extract"], flags }, report: { after: ["load"] } });
  const loads = (flags, ...scenarios) =>
    simulateSeries(chain(flags), scenarios).map((run) => `${statesOf(run).load} ${run.runState}`);

  test("`depends_on_past` holds a task, and so every later run of it", () => {
    expect(loads({ depends_on_past: true }, { fail: ["extract"] }, {}, {})).toEqual([
      "upstream_failed failed",
      "none running",
      "none running",
    ]);
  });

  test("a skip is as good as a success, and lets a held task's next run go on", () => {
    const states = loads({ depends_on_past: true }, { fail: ["load"] }, { skip: ["extract"] }, {});
    expect(states).toEqual(["failed failed", "skipped success", "success success"]);
  });

  test("only `wait_for_downstream` minds the children", () => {
    expect(loads({ depends_on_past: true }, { fail: ["report"] }, {})[1]).toBe("success success");
    expect(loads({ wait_for_downstream: true }, { fail: ["report"] }, {})[1]).toBe("none running");
  });
});
