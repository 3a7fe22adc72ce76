import { test } from "vitest";
import { check, dagOf } from "../testing.ts";

const inTask = (body) => dagOf(`@task\ndef run(**context):\n    ${body}\nrun() >> run()`);

test("is one finding, however many tasks share the body", () => check(inTask('op("inner")'), "operator-in-task run"));

test("is silent on an operator that is executed", () => check(inTask('op("inner").execute(context)')));

const HELPERS = `def make():\n    return op("inner")\ndef drop():\n    op("inner")\nclass Loader(BashOperator): ...\nkept = []\n`;
const withHelpers = (...lines) => dagOf(`${HELPERS}@task\ndef run(**context):\n    ${lines.join("\n    ")}\nrun()`);

test.each([
  [["make()"]],
  [["drop()"]],
  [["return make()"]],
  [['Loader(task_id="inner")']],
  [["made = []", 'for name in context["names"]: made.append(op(name))', "return made"]],
  [['return [op(name) for name in context["names"]]']],
  [['made = op("inner")', "print(made.task_id)", "chain(made)"]],
  [['BashOperator.partial(task_id="inner").expand(bash_command=context["commands"])']],
])("fires on %j", (lines) => check(withHelpers(...lines), "operator-in-task run"));

test.each([
  [["make().execute(context)"]],
  [["made = make()", "same = made", "same.execute(context)"]],
  [["made = []", 'made.append(op("inner"))', "for each in made: each.execute(context)"]],
  [['kept.append(op("inner"))']],
  [['context["runner"].submit(make())']],
])("is silent on %j", (lines) => check(withHelpers(...lines)));

test.each([
  ["step(1)", ["operator-in-task run"]],
  ["step.expand(x=[1])", ["operator-in-task run"]],
  ["step.function(1)", []],
  ['from acme import TableOperator\n    TableOperator("orders")', []],
])("a body that does %s", (body, expected) =>
  check(dagOf(`@task\ndef step(x): ...\n@task\ndef run():\n    ${body}\nrun()`), ...expected),
);

test("leaves a call that a branch returns to the rule about returns", () =>
  check(
    dagOf(`@task\ndef load(): ...\n@task.branch\ndef pick():\n    return load()\npick() >> load()`),
    "invalid-branch-return pick",
  ));
