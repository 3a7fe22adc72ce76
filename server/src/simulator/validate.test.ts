import { expect, test } from "vitest";
import { sketchDag } from "./testing.ts";
import { checkScenario, parseScenario } from "./validate.ts";
import { describeScenario, simulateCommand } from "./wording.ts";

const dag = sketchDag({
  route: { returns: [["load.orders"]] },
  "load.orders": { after: ["route"] },
  resize: { over: 2 },
});

test.each([
  [{ fail: ["resise"] }, "`sketch` has no task `resise`. Did you mean `resize`?"],
  [{ skip: ["orders"] }, "`sketch` has no task `orders`. Did you mean `load.orders`?"],
  [{ fail: ["load"] }, "`load` is a group. Name one of its tasks: `load.orders`."],
  [{ fail: ["route[0]"] }, "`route` is not mapped, so there is no `route[0]`."],
  [{ choose: { resize: [] } }, "`resize` is not a branch. Try `route`."],
  [{ stop: ["route"] }, "`route` is not a short-circuit."],
  [{ expand: { route: 2 } }, "`sketch` has no mapped task or group `route`. Try `resize`."],
])("%j names what the DAG lacks", (scenario, problem) => {
  expect(checkScenario(dag, scenario)).toEqual([problem]);
});

test("what a branch returns is taken as given", () => {
  expect(checkScenario(dag, { choose: { route: ["nowhere"] }, fail: ["resize[1]"] })).toEqual([]);
});

test.each([
  ["[]", "must be an object"],
  ['{"fial": []}', "Did you mean `fail`?"],
  ['{"constructor": []}', "no key `constructor`"],
  ['{"fail": "load"}', "`fail` must be a list of task ids."],
  ['{"choose": {"__proto__": "a"}}', "`choose` must be a list of ids for each branch"],
  ['{"expand": {"a": 1.5}}', "a whole number from 0 to 1024"],
  ['{"expand": {"a": 1025}}', "a whole number from 0 to 1024"],
])("%s is malformed", (json, message) => {
  expect(() => parseScenario(JSON.parse(json))).toThrow(message);
});

test("a scenario in words, and for a shell", () => {
  const scenario = { dag: "-shop", choose: { route: [] }, fail: ["resize[1]"], skip: ["it's"] };
  expect(describeScenario(scenario)).toBe("`route` picks nothing, `it's` skips itself and `resize[1]` fails");
  expect(simulateCommand("my dags/shop.py", scenario)).toBe(
    `dagsight simulate 'my dags/shop.py' --dag=-shop --choose route= --skip 'it'\\''s' --fail 'resize[1]'`,
  );
});
