import { expect, test } from "vitest";
import { check, checkFix, dagOf, fixTitles } from "../testing.ts";

const wired = (wiring) => dagOf(`a, b, c, d, e, f = [op(name) for name in "abcdef"]\n${wiring}`);
const imported = (source) => source.replace("task_group\n", "task_group, cross_downstream\n");

test.each([
  ["[a, b] >> [c, d]", "cross_downstream([a, b], [c, d])"],
  ["[a, b] << [c, d]  # why", "cross_downstream([c, d], [a, b])  # why"],
  ["a >> [b, c] >> [d, e] >> f", "a >> [b, c]\ncross_downstream([b, c], [d, e])\n[d, e] >> f"],
  [
    "(\n    [a, b]\n    >> [c, d]\n    >> [e, f]\n)",
    "cross_downstream([a, b], [c, d])\ncross_downstream([c, d], [e, f])",
  ],
])("rewrites %j", (before, after) => checkFix(wired(before), "cross_downstream", imported(wired(after))));

test("does not write twice a list that makes tasks", async () => {
  expect(await fixTitles(dagOf(`op("a") >> [op("b"), op("c")] >> [op("d"), op("e")]`))).toEqual([]);
});

test("calls a function that needs no arguments", async () => {
  const source = (parameters, call) => dagOf(`@task\ndef load(${parameters}): ...\nop("a") >> ${call}`);
  await checkFix(source("", "load"), "Call `load`", source("", "load()"));
  expect(await fixTitles(source("rows", "load"))).toEqual([]);
});

test("an uncalled function is not also an unknown branch target", () =>
  check(dagOf(`@task\ndef b(): ...\nbranch("pick", "a", "b") >> [op("a"), b]`), "invalid-dependency"));

test("gives the lengths of a chain's lists", async () => {
  const [finding] = await check(wired("chain([a, b, c], [d, e])"), "invalid-dependency");
  expect(finding.message).toContain("3 and 2 items");
});

test.each([
  "a >> «chain(b, c)»",
  'a >> «"b"»',
  "a >> [b, «[c, d]»]",
  "«{a, b}» >> c",
  "a >> «(each for each in [b, c])»",
  'a >> «{"b": b}.values()»',
  'a >> «BashOperator.partial(task_id="g")»',
  "chain(a, «None»)",
  'with DAG("other"):\n    «a >> op("g")»',
])("Airflow refuses %j", (wiring) => check(wired(wiring), "invalid-dependency"));

test.each([
  "chain([a, b], [[c, d], e])",
  "cross_downstream({a, b}, [c])",
  "a >> [] >> b",
  "import acme\nclass Plan: ...\nplan = Plan()\nplan.last = None\nacme.fill(plan)\nplan.last >> a",
  "from ray_provider.decorators import ray\n@ray.task(config={})\ndef train(): ...\na >> train()",
  'last = None\nfor index, name in enumerate(Variable.get("names")):\n    if index > 0:\n        last >> a\n    last = b',
  "try:\n    a >> None\nexcept AttributeError:\n    pass",
])("is silent on %j", (wiring) => check(imported(wired(wiring))));
