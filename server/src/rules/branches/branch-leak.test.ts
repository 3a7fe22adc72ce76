import { expect, test } from "vitest";
import { check, checkFix, dagOf, fixTitles } from "../testing.ts";

const inLimb = (tasks, options) =>
  dagOf(`a = op("a")\nbranch("pick", "a", "b") >> [a, op("b")]\na >> ${tasks}`, options);
const INHERITED = 'default_args={"trigger_rule": "none_failed"}';

test("a tolerant task within a limb", async () => {
  const [finding] = await check(inLimb(`op("x", trigger_rule=«"none_failed"») >> op("y")`), "branch-leak x");
  expect(finding.message).toBe("`x` runs even when `pick` skips `a`: `none_failed` does not pass a skip on");
  expect(finding.scenario.choose).toEqual({ pick: ["b"] });
});

test("an inherited rule is one finding for the limb, and one fix", async () => {
  await check(inLimb(`op(«"x"») >> op("y")`, INHERITED), "branch-leak x");
  await checkFix(
    inLimb(`op("x") >> op("y")`, INHERITED),
    "(changes 2 tasks)",
    inLimb(`op("x", trigger_rule="all_success") >> op("y", trigger_rule="all_success")`, INHERITED),
  );
});

test("the join of a nested branch keeps a rule for joins", () => {
  const source = (rule) =>
    inLimb(`branch("inner", "x", "y") >> [op("x"), op("y")] >> op("join", trigger_rule="${rule}")`);
  return checkFix(source("none_failed"), "skip `join` with its limb", source("none_failed_min_one_success"));
});

test("a parent above the branch keeps a task of the limb alive", async () => {
  const source = (rule) =>
    dagOf(
      `a, setting = op("a"), op("setting")\nsetting >> branch("pick", "a", "b") >> [a, op("b")]\n[a, setting] >> op("x"${rule})`,
      'default_args={"trigger_rule": "none_failed_min_one_success"}',
    );
  const [finding] = await check(source(""), "branch-leak x");
  expect(finding.message).toContain("`none_failed_min_one_success` is met by `setting` alone");
  await checkFix(source(""), "skip `x`", source(', trigger_rule="all_success"'));
});

test("a clean-up can keep running after a failure", async () => {
  expect(await fixTitles(inLimb(`[op("ok"), op("tidy", trigger_rule="all_done")]`))).toEqual([
    "* Use `none_skipped`: skip `tidy` with its limb, and still run it after a failure",
    "Use `all_success`: skip `tidy` with its limb",
  ]);
});

test("a child mapped over a literal leaks only where Airflow cannot skip it", async () => {
  const source = dagOf(
    `branch("pick", "m", "b") >> [BashOperator.partial(task_id="m").expand(bash_command=["x", "y"]), op("b")]`,
  );
  await check(source, "branch-leak m");
  await check(`# Airflow 3.2\n${source}`);
});

test.each([
  ["it follows a single optional step", `branch("pick", "a", None) >> op("a") >> op("x", trigger_rule="none_failed")`],
  [
    "the optional step has two first tasks",
    `a = op("a")\nbranch("pick", ["a", "b"], None) >> [a, op("b")]\na >> op("x", trigger_rule="none_failed")`,
  ],
  [
    "it has a parent outside the limb",
    `a = op("a")\nbranch("pick", "a", "b") >> [a, op("b")]\n[a, op("c")] >> op("x", trigger_rule="none_failed")`,
  ],
  [
    "it joins two of three limbs",
    `a, b = op("a"), op("b")\nbranch("pick", "a", "b", "c") >> [a, b, op("c")]\n[a, b] >> op("x", trigger_rule="none_failed")`,
  ],
  [
    "every return keeps its limb",
    `a = op("a")\nbranch("pick", "a", ["a", "b"]) >> [a, op("b")]\na >> op("x", trigger_rule="none_failed")`,
  ],
  [
    "it asks for the skip",
    `a = op("a")\nbranch("pick", "a", "b") >> [a, op("b")]\na >> op("x", trigger_rule="all_skipped")`,
  ],
  ["it is a teardown", `a = op("a")\nbranch("pick", "a", "b") >> [a, op("b")]\na >> op("x").as_teardown()`],
])("is silent when %s", (_, body) => check(dagOf(body)));

test("a child mapped over a literal was skipped until 2.10.5", async () => {
  const source = dagOf(`@task\ndef each(n): ...\nbranch("pick", "each", "b") >> [each.expand(n=[1, 2]), op("b")]`);
  await check(`# Airflow 2.10.4\n${source}`);
  await check(`# Airflow 2.10.5\n${source}`, "branch-leak each");
});

test("a step is optional if the other limb does nothing", () =>
  check(
    dagOf(
      `a = op("a")\nbranch("pick", "a", "skip") >> [a, EmptyOperator(task_id="skip")]\na >> op("x", trigger_rule="none_failed")`,
    ),
  ));
