import { describe, expect, test } from "vitest";
import { choiceTable } from "./choice-table.ts";
import { fateOf } from "./fate.ts";
import { canEnd, canRun, findScenario, maskedFailures } from "./questions.ts";
import { simulate } from "./simulate.ts";
import { sketchDag } from "./testing.ts";
import { withTriggerRule } from "./what-if.ts";

const allRun = (...ids) => ids.map((taskId) => ({ taskId, is: "ran" }));

const TOLERANT = "none_failed_min_one_success";

const shop = sketchDag({
  route: { returns: [["full"], ["delta"]] },
  full: { after: ["route"] },
  delta: { after: ["route"] },
  fresh: { after: ["delta"], kind: "short-circuit" },
  send: { after: ["fresh"] },
  publish: { after: ["full", "delta"] },
  alert: { after: ["full", "delta"], rule: "one_failed" },
});

/** Forty branches in a row, each with two limbs of twelve tasks: 1,040 tasks and 2^40 runs. */
function diamonds(rule) {
  const tasks = {};
  for (let n = 0; n < 40; n++) {
    tasks[`b${n}`] = { after: n > 0 ? [`j${n - 1}`] : [], returns: [[`l${n}_0`], [`r${n}_0`]] };
    for (const side of "lr") {
      for (let k = 0; k < 12; k++) tasks[`${side}${n}_${k}`] = { after: [k > 0 ? `${side}${n}_${k - 1}` : `b${n}`] };
    }
    tasks[`j${n}`] = { after: [`l${n}_11`, `r${n}_11`], rule: n === 39 ? rule : TOLERANT };
  }
  return sketchDag(tasks);
}

describe("fates", () => {
  test.each([
    ["route", "always", "always"],
    ["full", "sometimes", "only when `route` picks `full`"],
    ["send", "sometimes", "only when `route` picks `delta` and `fresh` lets the run go on"],
    ["alert", "after-failure", "only after a failure"],
    ["publish", "never", "never"],
  ])("%s", (id, kind, text) => {
    expect(fateOf(shop, id)).toMatchObject({ kind, text });
  });

  test("come with a scenario for each side", () => {
    const { runs, doesNotRun } = fateOf(shop, "delta");
    expect([runs, doesNotRun]).toEqual([{ choose: { route: ["delta"] } }, { choose: { route: ["full"] } }]);
    expect(simulate(shop, fateOf(shop, "alert").runs).tasks.get("alert").state).toBe("success");
  });

  test("follow a swapped rule", () => {
    expect(fateOf(withTriggerRule(shop, "publish", TOLERANT), "publish").kind).toBe("always");
  });

  test("are not `never` where a task could skip itself in unread code", () => {
    const dag = sketchDag({ a: {}, b: { after: ["a"], rule: "all_skipped" } });
    expect(fateOf(dag, "b")).toMatchObject({ kind: "sometimes", runs: { skip: ["a"] } });
  });

  test("are not `never` below a gap, or beside a cycle", () => {
    const gaps = [{ affects: "wiring", taskIds: ["full"] }];
    expect(fateOf({ ...shop, gaps }, "publish").kind).toBe("unknown");
    expect(fateOf(sketchDag({ a: { after: ["b"] }, b: { after: ["a"] } }), "a").kind).toBe("unknown");
  });

  test("are not `never` where only instances that end differently would do", () => {
    const dag = sketchDag({
      each: { over: 2 },
      good: { after: ["each"], rule: "one_success" },
      bad: { after: ["each"], rule: "one_failed" },
      mixed: { after: ["good", "bad"] },
    });
    expect(simulate(dag, { fail: ["each[0]"] }).tasks.get("mixed").state).toBe("success");
    expect(fateOf(dag, "mixed").kind).not.toBe("never");
  });
});

describe("questions", () => {
  test("two tasks together", () => {
    expect(findScenario(shop, allRun("full", "delta")).kind).toBe("no");
    expect(findScenario(shop, allRun("delta", "send"))).toMatchObject({ kind: "yes", isCertain: true });
  });

  test("failures are tried only when allowed, and as few as will do", () => {
    expect(canEnd(shop, "send", ["upstream_failed"]).kind).toBe("no");
    expect(canEnd(shop, "send", ["upstream_failed"], { failures: true }).scenario.fail).toHaveLength(1);
  });

  test("what is given stays", () => {
    expect(canRun(shop, "delta", { given: { choose: { route: ["full"] } } }).kind).toBe("no");
  });

  test("unknown returns can be any set of children, unless held to one", () => {
    const after = ["route"];
    const dag = sketchDag({
      route: { returns: ["unknown"] },
      a: { after },
      b: { after },
      c: { after },
      join: { after: ["a", "b"] },
      notC: { after: ["c"], rule: "all_skipped" },
    });
    expect(canRun(dag, "join").kind).toBe("yes");
    expect(canRun(dag, "join", { singleReturns: true }).kind).toBe("no");
    expect(findScenario(dag, allRun("join", "notC")).kind).not.toBe("no");
  });

  test("the failures that stay green", () => {
    const dag = sketchDag({ a: {}, b: { after: ["a"] }, clean: { after: ["b"], rule: "all_done" }, other: {} });
    expect(maskedFailures(dag)).toEqual([
      { taskId: "a", scenario: { fail: ["a"] }, isCertain: true },
      { taskId: "b", scenario: { fail: ["b"] }, isCertain: true },
    ]);
  });
});

describe("at 1,040 tasks and 40 branches", () => {
  test("every fate is proved", () => {
    const dag = diamonds(TOLERANT);
    const fates = Map.groupBy(dag.tasks, ({ id }) => fateOf(dag, id).kind);
    expect([...fates].map(([kind, tasks]) => [kind, tasks.length])).toEqual([
      ["always", 80],
      ["sometimes", 960],
    ]);
    expect(fateOf(dag, "r39_11").text).toBe("only when `b39` picks `r39_0`");
    expect(maskedFailures(dag)).toEqual([]);
  });

  test("an unsafe last join is found, with the failures that it hides", () => {
    const dag = diamonds("all_success");
    expect(fateOf(dag, "j39").kind).toBe("never");
    expect(maskedFailures(dag)).toHaveLength(24);
  });

  test.each([
    [1, 8],
    [20, 20],
    [100, 64],
  ])("with room for %i runs, the table of choices stops at %i", (runs, limit) => {
    const dag = diamonds(TOLERANT);
    const { rows, isComplete } = choiceTable(dag, runs * dag.tasks.length);
    expect([rows.length, isComplete]).toEqual([limit, false]);
  });
});

test("the table of choices leaves out those that a run does not come to", () => {
  const { rows, isComplete } = choiceTable(shop);
  expect(isComplete).toBe(true);
  expect(rows.map(({ scenario }) => scenario)).toEqual([
    { choose: { route: ["full"] } },
    { choose: { route: ["delta"] } },
    { choose: { route: ["delta"] }, stop: ["fresh"] },
  ]);
});
