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
  expect(Object.fromEntries(Array.from(choices, ([rule, { effect }]) => [rule, effect]))).toMatchInlineSnapshot(`
    {
      "all_done": "Runs on every path; also when \`a\` fails",
      "all_done_min_one_success": "Never runs",
      "all_done_setup_success": "Runs on every path; also when \`a\` fails",
      "all_failed": "Runs only after a failure",
      "all_skipped": "Runs only when \`pick\` picks nothing",
      "all_success": "Never runs",
      "always": "Runs on every path; starts without waiting for its parents; also when \`a\` fails",
      "none_failed": "Runs on every path; not after a failure",
      "none_failed_min_one_success": "Runs only when \`pick\` picks \`a\` or \`b\`; not after a failure",
      "none_skipped": "Runs only after a failure",
      "one_done": "Runs only when \`pick\` picks \`a\` or \`b\`; does not wait for a second parent; also when \`a\` fails",
      "one_failed": "Runs only after a failure",
      "one_success": "Runs only when \`pick\` picks \`a\` or \`b\`; does not wait for a second parent",
    }
  `);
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
