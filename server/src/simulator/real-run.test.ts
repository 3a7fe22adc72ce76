// Genuine output in each format is replayed in test/recorded.

import { expect, test } from "vitest";
import { explainRealRun } from "./real-run.ts";
import { sketchDag } from "./testing.ts";

const dag = sketchDag({
  route: { returns: [["full"], ["delta"]] },
  full: { after: ["route"] },
  delta: { after: ["route"] },
  publish: { after: ["full", "delta"] },
  report: { after: ["publish"] },
});
const USUAL = { route: "success", full: "success", delta: "skipped", publish: "skipped", report: "skipped" };

const listing = (states, dagId = "sketch") =>
  JSON.stringify(Object.entries(states).map(([task_id, state]) => ({ dag_id: dagId, task_id, state })));

test("a state that the code cannot produce is named, and the tasks below it are not blamed", () => {
  const { impossible } = explainRealRun(dag, listing({ ...USUAL, publish: "success", report: "success" }));
  expect(impossible).toEqual([
    {
      label: "publish",
      reason:
        "it is `success`, but today it would be `skipped` (`all_success` needs every parent to succeed, but `delta` was skipped)",
    },
  ]);
});

test("so is a return that the code does not have", () => {
  const states = Object.fromEntries(Object.keys(USUAL).map((id) => [id, "success"]));
  expect(explainRealRun(dag, listing(states)).impossible).toEqual([
    { label: "route", reason: "it followed `full` and `delta`, which today's code never returns" },
  ]);
});

test("tasks that only the run has, or only the code", () => {
  const { report: _, ...rest } = USUAL;
  expect(explainRealRun(dag, listing({ ...rest, mail: "success" }))).toMatchObject({
    unknownTasks: ["mail"],
    missingTasks: ["report"],
  });
});

test("a run that is still going", () => {
  const run = explainRealRun(
    dag,
    listing({ route: "up_for_retry", full: null, delta: null, publish: null, report: null }),
  );
  expect(run).toMatchObject({ runState: "running", impossible: [], unfinished: new Map([["route", "up_for_retry"]]) });
  expect(run.instances.get("full").cause).toMatchObject({ kind: "waiting", by: [{ label: "route" }] });
});

test("Airflow 2's log lines, which look like JSON, and Windows line ends are passed over", () => {
  const log = "[2024-05-01T10:00:00.000+0000] {dagbag.py:545} INFO - Filling up the DagBag from [dags]\r\n";
  expect(explainRealRun(dag, `\uFEFF${log}${listing(USUAL)}\r\n${log}`).scenario).toEqual({
    choose: { route: ["full"] },
  });
});

test("a state and a heading that a narrow terminal has folded", () => {
  const table = [
    "task | state",
    "_id  |",
    "=====+======",
    "rout | faile",
    "e    | d",
    "full | upstr",
    "     | eam_f",
    "     | ailed",
  ];
  const { instances } = explainRealRun(dag, table.join("\n"));
  expect([...instances.values()].map(({ label, state }) => `${label} ${state}`)).toEqual([
    "route failed",
    "full upstream_failed",
  ]);
});

test.each([
  ["- task_id: route\n  state: 'success\n", "The YAML is malformed"],
  ["No data found", "Found no task states"],
  [listing(USUAL).slice(0, -9), "cut off"],
  ['[{"task_id": "route" "state": "success"}]', "malformed"],
  [listing({ route: "succeeded" }), "`route` has the state `succeeded`"],
  ['[{"state": "success"}]', "Task instance 1 lacks"],
  [listing(USUAL, "other"), "the states of `other`, not of `sketch`"],
  [`[${listing(USUAL).slice(1, -1)},${listing(USUAL).slice(1)}`, "listed twice"],
])("%# is refused", (text, message) => {
  expect(() => explainRealRun(dag, text)).toThrow(message);
});
