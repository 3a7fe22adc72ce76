import { expect, test } from "vitest";
import { checked, dagOf, edited } from "./testing.ts";
import { triggerRuleChoices } from "./trigger-rule-choices.ts";

async function choicesFor(fixture, taskId) {
  const { workspace, files } = await checked(fixture);
  const context = workspace.context([...files.keys()][0]);
  const [dag] = context.reading.dags;
  const task = dag.tasks.find(({ id }) => id === taskId);
  return { files, choices: new Map(triggerRuleChoices(context, dag, task).map((choice) => [choice.rule, choice])) };
}

const join = (extra = "") => dagOf(`branch("pick", "a", "b", None) >> [op("a"), op("b")] >> op("join"${extra})`);

test("each rule has its effect on this task", async () => {
  const { choices } = await choicesFor(join(), "join");
  expect(Object.fromEntries(Array.from(choices, ([rule, { effect }]) => [rule, effect]))).toMatchInlineSnapshot();
});

test("every rule but the current one has its edit", async () => {
  const { files, choices } = await choicesFor(join(), "join");
  expect([...choices.values()].filter(({ edit }) => !edit)).toMatchObject([{ rule: "all_success", isCurrent: true }]);
  expect(edited(files, choices.get("one_done").edit.edits)).toBe(join(', trigger_rule="one_done"'));
});

test("a rule that the version lacks is left out", async () => {
  const { choices } = await choicesFor(`# Airflow 2.4\n${join()}`, "join");
  expect(choices.size).toBe(10);
});

test("a rule that Airflow would refuse says why, and has no edit", async () => {
  const { choices } = await choicesFor(dagOf(`op("up").as_setup() >> op("work")`), "work");
  expect(choices.get("all_done")).toEqual({
    rule: "all_done",
    isCurrent: false,
    effect: "Refused here: a task directly below the setup `up` must have `all_success`",
  });
});
