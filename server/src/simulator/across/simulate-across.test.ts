import { expect, test } from "vitest";
import { BAD_RUN, BAD_TASK, dagFile, orders, report } from "../../rules/across/testing.ts";
import { checked } from "../../rules/testing.ts";
import { simulate } from "../simulate.ts";
import { simulateAcross } from "./simulate-across.ts";

/** Plays the scenario in the fixture's first DAG. */
async function play(fixture, scenario = {}) {
  const { workspace, files } = await checked(fixture);
  const readings = [...files.keys()].map((file) => workspace.reading(file));
  const outcomes = simulateAcross(readings, readings[0].dags[0], scenario);
  const summary = outcomes.map(({ dagId, state, links }) =>
    [dagId, state, ...links.map((link) => link.outcome)].join(" "),
  );
  return { outcomes, summary, readings };
}

const LOAD = 'external_task_id="load"';
const BOTH = 'external_task_ids=["extract", "load"]';

test.each([
  [LOAD, {}, "success success"],
  [LOAD, { fail: ["load"] }, "failed timeout"],
  [`${LOAD}, ${BAD_RUN}`, { fail: ["load"] }, "failed failed"],
  [`${LOAD}, ${BAD_RUN}`, { fail: ["extract"] }, "failed timeout"],
  [`${LOAD}, ${BAD_TASK}`, { fail: ["extract"] }, "failed failed"],
  [`${LOAD}, ${BAD_TASK}, soft_fail=True`, { fail: ["extract"] }, "success skipped"],
  [`${LOAD}, soft_fail=True`, { fail: ["extract"] }, "success timeout"],
  [`${LOAD}, ${BAD_TASK}`, { skip: ["extract"] }, "failed timeout"],
  [`${LOAD}, skipped_states=["skipped"]`, { skip: ["extract"] }, "success skipped"],
  [`${BOTH}, ${BAD_RUN}`, { fail: ["load"] }, "failed failed"],
  [`${BOTH}, ${BAD_RUN}, deferrable=True`, { fail: ["load"] }, "failed timeout"],
  [BAD_RUN, { fail: ["extract"] }, "failed failed"],
  [BAD_RUN, { skip: ["extract"] }, "success success"],
  ['external_task_id="gone"', {}, "failed timeout"],
  ["execution_delta=timedelta(hours=1)", {}, "failed timeout"],
])("a sensor with %s, after %j", async (keywords, scenario, expected) => {
  expect((await play(orders() + report(keywords), scenario)).summary[1]).toBe(`report ${expected}`);
});

test("a half-failed group times out", async () => {
  const fixture =
    dagFile("orders", 'with TaskGroup("g"):\n    op("a") >> op("b")') +
    report(`external_task_group_id="g", ${BAD_TASK}`);
  expect((await play(fixture, { fail: ["g.b"] })).summary[1]).toBe("report failed timeout");
  expect((await play(fixture, { fail: ["g.a"] })).summary[1]).toBe("report failed failed");
});

test("a failure travels down a chain, and each run can be replayed", async () => {
  const last = dagFile("mail", `sensor("wait", "report", ${BAD_RUN}) >> op("send")`);
  const { outcomes, summary, readings } = await play(orders() + last + report(LOAD) + dagFile("apart", 'op("a")'), {
    fail: ["extract"],
  });
  expect(summary).toEqual(["orders failed", "report failed timeout", "mail failed failed"]);
  expect(outcomes[1].links[0].reason).toBe(
    "`wait` waits until its timeout, then fails: `load` in `orders` ends `upstream_failed`, which none of its lists names.",
  );
  expect(simulate(readings[1].dags[0], outcomes[2].scenario).tasks.get("send").state).toBe("upstream_failed");
});

test.each([
  ["wait_for_completion=False", ["a failed success", "b failed failed"]],
  ["wait_for_completion=True", ["a failed failed", "b failed failed"]],
  ["wait_for_completion=True, failed_states=[]", ["a waiting waiting", "b failed failed"]],
])("a trigger with %s, whose child fails", async (keywords, expected) => {
  const parent = dagFile("a", `op("side")\ntrigger("go", "b", logical_date="{{ ts }}", ${keywords})`);
  const child = dagFile("b", `sensor("wait", "a", external_task_id="side", ${BAD_RUN})`, "schedule=None");
  expect((await play(parent + child, { fail: ["side"] })).summary).toEqual(expected);
});

test("a trigger that does not run starts nothing", async () => {
  const { summary, outcomes } = await play(
    dagFile("a", 'op("first") >> trigger("go", "orders")') + orders("schedule=None"),
    { fail: ["first"] },
  );
  expect(summary).toEqual(["a failed not-run", "orders not-started"]);
  expect(outcomes[1].reason).toBe("`go` in `a` does not start it.");
});

test.each([
  ['[Asset("x"), Asset("y")]', {}, "success"],
  ['[Asset("x"), Asset("y")]', { skip: ["b"] }, "not-started"],
  ['Asset("x") | Asset("y")', { fail: ["b"] }, "success"],
  ['Asset("y") | Asset("far")', { fail: ["b"] }, "not-started"],
  ['Asset("y") & Asset("far")', {}, "success"],
])("a consumer of %s, after %j", async (schedule, scenario, state) => {
  const producer = dagFile("make", 'op("a", outlets=[Asset("x")]) >> op("b", outlets=[Asset("y")])');
  expect((await play(producer + orders(`schedule=${schedule}`), scenario)).summary[1]).toBe(`orders ${state}`);
});

test("in a deadlock one sensor times out, which releases the other; yesterday's run is no deadlock", async () => {
  const waiter = (id, other, more = "") => dagFile(id, `sensor("wait", "${other}", ${BAD_RUN}${more})`);
  expect((await play(waiter("a", "b") + waiter("b", "a"))).summary).toEqual(["a failed timeout", "b failed failed"]);
  const yesterday = waiter("a", "b", ", execution_delta=timedelta(days=1)");
  expect((await play(yesterday + waiter("b", "a"))).summary).toEqual(["a success success", "b success success"]);
});

test("a failure in a child run reaches the callers that wait for it, and what follows them", async () => {
  const callers =
    dagFile("nightly", 'trigger("run", "orders", wait_for_completion=True) >> trigger("next", "mail")') +
    dagFile("manual", 'trigger("run", "orders")') +
    dagFile("mail", 'op("send")', "schedule=None");
  const { summary } = await play(orders("schedule=None") + callers, { fail: ["load"] });
  expect(summary).toEqual(["orders failed", "nightly failed failed not-run", "mail not-started"]);
});
