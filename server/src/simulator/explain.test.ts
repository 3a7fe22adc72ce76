import { expect, test } from "vitest";
import { explain, notesOn } from "./explain.ts";
import { simulate } from "./simulate.ts";
import { sketchDag } from "./testing.ts";

const SHOP = {
  choose: { returns: [["full_load"], ["delta_load"]] },
  full_load: { after: ["choose"] },
  delta_load: { after: ["choose"] },
  publish: { after: ["full_load", "delta_load"] },
};
const GATED = {
  gate: { kind: "short-circuit" },
  work: { after: ["gate"] },
  audit: { after: ["work"], rule: "all_done" },
};
const GUARDED = { up: { role: "setup" }, work: { after: ["up"] }, audit: { after: ["work"], rule: "all_done" } };
const MAPPED = { list: {}, each: { after: ["list"], over: "list", rule: "all_done" }, total: { after: ["each"] } };
const CHAIN = Object.fromEntries(
  "a b c d e f g h".split(" ").map((id, n, ids) => [id, { after: ids.slice(Math.max(0, n - 1), n) }]),
);

test.each([
  [SHOP, { choose: { choose: [] } }, "full_load", "`full_load` was skipped: `choose` returned `None`"],
  [SHOP, { choose: { choose: ["ful"] } }, "choose", "`choose` failed: it returned `ful`, which is no task of this DAG"],
  [GATED, { stop: ["gate"] }, "audit", "`audit` was skipped: `gate` short-circuited, which overrides `all_done`"],
  [GATED, { fail: ["work"] }, "audit", "`audit` succeeded: `all_done` let it run after `work` failed"],
  [GUARDED, { fail: ["up"] }, "audit", "`audit` was `upstream_failed`: its setup `up` failed"],
  [MAPPED, { skip: ["list"] }, "each", "`each` was skipped: it maps over a result, and `list` was skipped"],
  [MAPPED, { expand: { each: 0 } }, "each", "`each` was skipped: it maps over an empty list"],
  [MAPPED, { expand: { each: 3 }, fail: ["each[1]"] }, "each", "`each[1]` failed"],
])("%#: a state has its reason", (tasks, scenario, id, reason) => {
  expect(explain(simulate(sketchDag(tasks), scenario), id).links[0].text).toBe(reason);
});

test("a state is traced to its root cause", () => {
  expect(explain(simulate(sketchDag(SHOP)), "publish").links.map(({ text }) => text)).toEqual([
    "`publish` was skipped: `all_success` needs every parent to succeed, but `delta_load` was skipped",
    "`delta_load` was skipped: `choose` returned `full_load`",
    "`choose` returned `full_load`",
  ]);
  const { links } = explain(simulate(sketchDag(CHAIN), { fail: ["a"] }), "h");
  expect(links.map(({ taskId }) => taskId).join(" ")).toBe("h g f e d c b a");
  expect(links.at(-1).text).toBe("`a` failed");
});

test("the edges to light are real ones, even where the cause is far away", () => {
  const { links, edges } = explain(simulate(sketchDag(GATED), { stop: ["gate"] }), "audit");
  expect(links.map(({ taskId }) => taskId)).toEqual(["audit", "gate"]);
  expect(edges).toEqual([
    { from: "gate", to: "work" },
    { from: "work", to: "audit" },
  ]);
});

test("a cause keeps the state that it had at the time", () => {
  const dag = sketchDag({
    source: {},
    route: { after: ["source"], rule: "all_done", returns: [[]] },
    load: { after: ["source", "route"] },
    alert: { after: ["load"], rule: "one_failed" },
  });
  const simulation = simulate(dag, { fail: ["source"] });
  const early = simulation.races.get("alert").endings.find(({ state }) => state === "success");
  expect(simulation.instances.get("load").state).toBe("skipped");
  expect(early.cause.after).toMatchObject([{ label: "load", state: "upstream_failed" }]);
});

test("an unknown task has no explanation", () => {
  expect(explain(simulate(sketchDag(SHOP)), "nothing")).toBeUndefined();
});

test("notes name hidden failures, races, idle mishaps and defaults", () => {
  const dag = sketchDag({ ...SHOP, check: { after: ["delta_load"] }, publish: { after: ["full_load", "check"] } });
  expect(notesOn(simulate(dag, { fail: ["full_load", "check"] })).map(({ text }) => text)).toEqual([
    "The run can end green although `full_load` failed.",
    "The state of `publish` depends on which of `check` and `full_load` ends first.",
    "The scenario names `check`, which no worker runs here.",
    "By default, `choose` picks `full_load`.",
  ]);
});
