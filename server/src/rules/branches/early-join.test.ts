import { expect, test } from "vitest";
import { check, checkFix, dagOf } from "../testing.ts";

const EARLY = 'op("join", trigger_rule="one_success")';

test("two limbs that run together, with the run in which one fails", async () => {
  const [finding] = await check(
    dagOf(`branch("pick", "a", ["a", "b"]) >> [op("a"), op("b")] >> op("join", trigger_rule=«"one_success"»)`),
    "early-join join",
  );
  expect(finding.scenario).toEqual({ dag: "example", choose: { pick: ["a", "b"] }, fail: ["b"] });
});

test.each([
  ["the branch itself", `join = ${EARLY}\nbranch("pick", "extra", "join") >> [x := op("extra"), join]\nx >> join`],
  [
    "two tasks of one limb",
    `a, b, join = op("a"), op("b"), ${EARLY}\nbranch("pick", "a", "b") >> [a, b]\na >> [op("x"), op("y")] >> join\nb >> join`,
  ],
  [
    "a limb and a task that always runs",
    `a = op("a")\nbranch("pick", "a", "b") >> [a, op("b")]\n[a, op("c")] >> ${EARLY}`,
  ],
  [
    "the instances of a mapped task",
    `a, b = op("a"), op("b")\nbranch("pick", "a", "b") >> [a, b]\n[a >> BashOperator.partial(task_id="m").expand(bash_command=["x", "y"]), b] >> ${EARLY}`,
  ],
])("counts %s", (_, body) => check(dagOf(body), "early-join join"));

test.each([
  ["the limbs exclude each other", `branch("pick", "a", "b", None) >> [op("a"), op("b")] >> ${EARLY}`],
  ["the returns are unknown", `branch("pick", params["x"]) >> [op("a"), op("b")] >> ${EARLY}`],
  [
    "nested limbs exclude each other",
    `inner, c, join = branch("inner", "a", "b"), op("c"), ${EARLY}\nbranch("outer", "inner", "c") >> [inner, c]\ninner >> [op("a"), op("b")] >> join\nc >> join`,
  ],
  [
    "mirrors lie within one limb",
    `a = op("a")\nbranch("pick", "a", "b") >> [a, op("b")]\na >> [op("m1"), op("m2")] >> ${EARLY}`,
  ],
  [
    "the branch has been joined already",
    `[branch("pick", "a", "b") >> [op("a"), op("b")] >> op("m1", trigger_rule="none_failed"), op("m2")] >> ${EARLY}`,
  ],
])("is silent when %s", (_, body) => check(dagOf(body)));

test("the fix waits for every chosen limb", () => {
  const source = (rule) =>
    dagOf(`branch("pick", "a", ["a", "b"]) >> [op("a"), op("b")] >> op("j", trigger_rule='${rule}')`);
  return checkFix(source("one_success"), "Use", source("none_failed_min_one_success"));
});

const choosing = (body: string) =>
  dagOf(`@task.branch\ndef pick(params, logical_date):\n    ${body}\npick() >> [op("a"), op("b")] >> ${EARLY}`);

test.each([
  ["logical_date.weekday() < 5", "logical_date.weekday() >= 5", " (info)"],
  ['params.get("full")', 'not params.get("full")', " (info)"],
  ['params["mode"] in ("x", "y")', 'params["mode"] not in ("x", "y")', " (info)"],
  ['params.get("a")', 'params.get("b")', ""],
  ['"a" in params["formats"]', '"b" in params["formats"]', ""],
  ['params["rows"] > 1', 'params["rows"] > 9', ""],
])("ids that are added if %s and if %s", (first, second, level) =>
  check(choosing(`return (["a"] if ${first} else []) + (["b"] if ${second} else [])`), `early-join join${level}`),
);

test("ids that are each compared with one value", () =>
  check(choosing('return [id for id in ["a", "b"] if params.get("to") == id]'), "early-join join (info)"));
