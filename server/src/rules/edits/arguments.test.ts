import { describe, expect, test } from "vitest";
import { checked, dagOf, edited } from "../testing.ts";
import { setTaskArgument } from "./arguments.ts";

/** Sets the rule of the task `x`. Gives the text of all files and how many tasks change. */
async function withRule(fixture, name = "trigger_rule", value: unknown = { triggerRule: "all_done" }) {
  const { workspace, files } = await checked(fixture);
  const context = workspace.context([...files.keys()].at(-1));
  const task = context.reading.dags[0].tasks.find(({ id }) => id === "x");
  const edit = setTaskArgument(context, task, name, value);
  return edit && { text: edited(files, edit.edits), count: edit.tasks.length };
}

const expectChange = async (before, after, count = 1) =>
  expect(await withRule(dagOf(before))).toEqual({ text: dagOf(after), count });

const RULE = 'trigger_rule="all_done"';

describe("keeps the layout", () => {
  test.each([
    ["one line", `EmptyOperator(task_id="x")`, `EmptyOperator(task_id="x", ${RULE})`],
    ["single quotes", `EmptyOperator(task_id='x')`, `EmptyOperator(task_id='x', trigger_rule='all_done')`],
    ["parentheses", `EmptyOperator(task_id=("x"))`, `EmptyOperator(task_id=("x"), ${RULE})`],
    [
      "a trailing comma and a comment",
      `EmptyOperator(\n    task_id="x",  # a, b)\n)`,
      `EmptyOperator(\n    task_id="x",  # a, b)\n    ${RULE},\n)`,
    ],
    [
      "no trailing comma",
      `EmptyOperator(\n\ttask_id="x"  # why\n)`,
      `EmptyOperator(\n\ttask_id="x",  # why\n\t${RULE}\n)`,
    ],
    [
      "aligned arguments",
      `EmptyOperator(task_id="x",\n              retries=1)`,
      `EmptyOperator(task_id="x",\n              retries=1,\n              ${RULE})`,
    ],
    [
      "arguments on one line of their own",
      `EmptyOperator(\n    task_id="x", retries=1\n)`,
      `EmptyOperator(\n    task_id="x", retries=1, ${RULE}\n)`,
    ],
  ])("%s", (_, before, after) => expectChange(before, after));

  test("CRLF", async () => {
    const crlf = (body) => dagOf(body).replaceAll("\n", "\r\n");
    const { text } = await withRule(crlf(`EmptyOperator(\n    task_id="x",\n)`));
    expect(text).toBe(crlf(`EmptyOperator(\n    task_id="x",\n    ${RULE},\n)`));
  });
});

describe("uses the enum as the file does", () => {
  test.each([
    ["from airflow.utils.trigger_rule import TriggerRule", "TriggerRule"],
    ["from airflow.sdk import TriggerRule as Rule", "Rule"],
    ["from airflow.utils import trigger_rule\nA = trigger_rule.TriggerRule.ALWAYS", "trigger_rule.TriggerRule"],
  ])("%s", async (header, owner) => {
    const { text } = await withRule(`${header}\n${dagOf('op("x")')}`);
    expect(text).toBe(`${header}\n${dagOf(`op("x", trigger_rule=${owner}.ALL_DONE)`)}`);
  });

  test.each([
    ["3.1", "chain, task, task_group, TriggerRule\n"],
    ["2.10", "task_group\nfrom airflow.utils.trigger_rule import TriggerRule\n"],
  ])("and imports it for Airflow %s where it is out of reach", async (version, imported) => {
    const local = "def rule():\n    from airflow.utils.trigger_rule import TriggerRule\n    return TriggerRule.ALWAYS";
    const { text } = await withRule(`# Airflow ${version}\n${dagOf(`op("x")\n${local}`)}`);
    expect(text).toContain(imported);
    expect(text).toContain("trigger_rule=TriggerRule.ALL_DONE)");
  });
});

describe("changes the right place", () => {
  const LOAD = "def x(n=0): ...\n";
  test.each([
    [
      "partial",
      `BashOperator.partial(task_id="x").expand(env=[{}])`,
      `BashOperator.partial(task_id="x", ${RULE}).expand(env=[{}])`,
    ],
    ["a bare decorator", `@task\n${LOAD}x()`, `@task(${RULE})\n${LOAD}x()`],
    ["a called decorator", `@task.bash(retries=1)\n${LOAD}x()`, `@task.bash(retries=1, ${RULE})\n${LOAD}x()`],
    ["one of two calls", `@task\n${LOAD}x() >> x()`, `@task\n${LOAD}x.override(${RULE})() >> x()`],
    [
      "an override that is there",
      `@task\n${LOAD}x.override(retries=1)() >> x()`,
      `@task\n${LOAD}x.override(retries=1, ${RULE})() >> x()`,
    ],
    [
      "one of two expansions",
      `@task\n${LOAD}x.partial().expand(n=[1]) >> x()`,
      `@task\n${LOAD}x.override(${RULE}).partial().expand(n=[1]) >> x()`,
    ],
    ["an assignment", `op("x").trigger_rule = "always"`, `op("x").trigger_rule = "all_done"`],
    [
      "the call of a helper that hands on **kwargs",
      `def make(name, **more):\n    op(name, **more)\nmake("x")\nmake("y")`,
      `def make(name, **more):\n    op(name, **more)\nmake("x", ${RULE})\nmake("y")`,
    ],
    [
      "a helper's parameter",
      `def make(name, rule="always"):\n    op(name, trigger_rule=rule)\nmake("x")\nmake("y")`,
      `def make(name, rule="always"):\n    op(name, trigger_rule=rule)\nmake("x", rule="all_done")\nmake("y")`,
    ],
    [
      "a helper's positional argument",
      `def make(name, rule):\n    op(name, trigger_rule=rule)\nmake("x", "always")\nmake("y", "always")`,
      `def make(name, rule):\n    op(name, trigger_rule=rule)\nmake("x", "all_done")\nmake("y", "always")`,
    ],
    ["before a known **", `more = {"retries": 1}\nop("x", **more)`, `more = {"retries": 1}\nop("x", ${RULE}, **more)`],
    [
      "the dict that supplies it",
      `more = {"trigger_rule": "always"}\nop("x", **more)`,
      `more = {"trigger_rule": "all_done"}\nop("x", **more)`,
    ],
  ])("%s", (_, before, after) => expectChange(before, after));

  test("a loop, with the count", () =>
    expectChange(`for name in "xyz":\n    op(name)`, `for name in "xyz":\n    op(name, ${RULE})`, 3));

  test("the task, and not default_args", async () => {
    const options = 'default_args={"trigger_rule": "always"}';
    expect((await withRule(dagOf(`op("x")`, options))).text).toBe(dagOf(`op("x", ${RULE})`, options));
  });

  test("the call of an imported function", async () => {
    const library = "from airflow.sdk import task\n@task\ndef x(): ...\n";
    const user = (call) => `from steps import x\n${dagOf(call)}`;
    const { text } = await withRule(`# dags/steps.py\n${library}# dags/a.py\n${user("x()")}`);
    expect(text).toBe(library + user(`x.override(${RULE})()`));
  });

  test("nowhere beside an unknown **", async () => {
    expect(await withRule(dagOf(`op("x", **Variable.get("more", deserialize_json=True))`))).toBeUndefined();
  });
});

test.each([
  ["", "from datetime import timedelta", "timedelta(days=-1, minutes=-30)"],
  ["from datetime import date\n", "from datetime import date, timedelta", "timedelta(days=-1, minutes=-30)"],
  ["import datetime as dt\n", "import datetime as dt", "dt.timedelta(days=-1, minutes=-30)"],
])("writes a timedelta after %j", async (header, imported, written) => {
  const { text } = await withRule(header + dagOf('op("x")'), "execution_timeout", { seconds: -88_200 });
  expect(text.split("\n").filter((line) => line.includes("datetime"))).toEqual([imported]);
  expect(text).toContain(`execution_timeout=${written})`);
});
