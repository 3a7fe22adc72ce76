import { expect, test } from "vitest";
import { check, checkFix, dagOf, fixTitles } from "../testing.ts";

const withRule = (rule, options) => dagOf(`op("a") >> op("b", trigger_rule=${rule})`, options);
const ENUM = "from airflow.sdk import TriggerRule\n";

test.each([
  ["'none_faild'", "'none_failed'"],
  ['"NONE_FAILED"', '"none_failed"'],
  ['"TriggerRule.ONE_SUCCESS"', '"one_success"'],
  ['"dummy"', '"always"'],
  ["TriggerRule.NONE_FAILED_OR_SKIPPED", "TriggerRule.NONE_FAILED_MIN_ONE_SUCCESS"],
])("mends %s", (before, after) => checkFix(ENUM + withRule(before), "Use", ENUM + withRule(after)));

test("knows what each version has", async () => {
  const [finding] = await check(
    `# Airflow 2.10\n${withRule('«"all_done_min_one_success"»')}`,
    "invalid-trigger-rule b",
  );
  expect(finding.message).toBe(
    "Airflow refuses the trigger rule of `b`: Airflow 2.10 has no `all_done_min_one_success`; if the project runs a later one, set `airflow-version`",
  );
  await check(`# Airflow 2.10\n${withRule('"none_failed_or_skipped"')}`);
});

test("a misspelt join is not also an unsafe one", () =>
  check(
    dagOf(`branch("pick", "a", "b") >> [op("a"), op("b")] >> op("join", trigger_rule="whatever")`),
    "invalid-trigger-rule join",
  ));

test("a rule in default_args is one finding", () =>
  check(dagOf(`op("a") >> op("b")`, 'default_args={"trigger_rule": «"all_sucess"»}'), "invalid-trigger-rule a"));

test.each([
  ["None", withRule("None")],
  ["a rule beside fail_fast", withRule('"none_failed"', "fail_fast=True")],
  ["a rule below a setup", dagOf(`op("a").as_setup() >> op("b", trigger_rule="none_failed")`)],
  [
    "`always` over a result",
    dagOf(`@task\ndef a(): ...\n@task(trigger_rule="always")\ndef b(x): ...\nb.expand(x=a())`),
  ],
  [
    "a rule on `@teardown`",
    `from airflow.sdk import teardown\n${dagOf(`@teardown\n@task(trigger_rule="all_done")\ndef b(): ...\nop("a") >> b()`)}`,
  ],
])("finds %s", (_, source) => check(source, "invalid-trigger-rule b"));

test.each([
  ["a teardown below its setup", dagOf(`a = op("a")\na >> op("w") >> op("b").as_teardown(setups=a)`, "fail_fast=True")],
  [
    "a plain `@teardown`",
    `from airflow.sdk import teardown\n${dagOf(`@teardown\n@task.bash\ndef b(): ...\nop("a") >> b()`)}`,
  ],
  ["an unknown rule", withRule('Variable.get("rule")')],
  [
    "`always` on a classic mapped operator",
    dagOf(`@task\ndef a(): ...\nBashOperator.partial(task_id="b", trigger_rule="always").expand(bash_command=a())`),
  ],
])("accepts %s", (_, source) => check(source));

test("a rule that comes from data is not overwritten", async () => {
  const source = `import json\nrules = json.loads('["none_faild"]')\n${withRule("rules[0]")}`;
  await check(source, "invalid-trigger-rule b");
  expect(await fixTitles(source)).toEqual([]);
});
