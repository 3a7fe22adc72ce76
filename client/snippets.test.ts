import { expect, test } from "vitest";
import { isComplete } from "../server/src/dag/model.ts";
import { testPath, testWorkspace } from "../server/src/workspace/testing.ts";
import snippets from "./snippets.json" with { type: "json" };

const IMPORTS = `
from airflow.providers.standard.operators.bash import BashOperator
from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.providers.standard.sensors.external_task import ExternalTaskSensor
from airflow.sdk import DAG, task
from flags import condition
`;

/** What the sensor waits for: a task that can fail through its parent, or be skipped. */
const UPSTREAM = `
BashOperator(task_id="load", bash_command="load || exit 99") >> BashOperator(task_id="publish", bash_command="publish")
`;

/** The fault that a watcher is there to mend. */
const MASKED_FAILURE = `
load = BashOperator(task_id="load", bash_command="load")
load >> BashOperator(task_id="clean", bash_command="clean", trigger_rule="all_done")
`;

/** The snippet as it is inserted, with every placeholder at its default. */
function expand({ body }) {
  const defaults = new Map();
  return body
    .join("\n")
    .replaceAll(/\$\{(\d):([^}]*)\}/g, (_, stop, text) => defaults.set(stop, text).get(stop))
    .replaceAll(/\$(\d)/g, (_, stop) => defaults.get(stop))
    .replaceAll("\t", "    ");
}

function dagFile(id, body) {
  return `${IMPORTS}\nwith DAG("${id}", schedule="@daily") as dag:\n${body.replaceAll(/^(?=.)/gm, "    ")}\n`;
}

async function check(body) {
  const { workspace } = await testWorkspace({
    "dags/a.py": dagFile("a", body),
    "dags/upstream.py": dagFile("upstream", UPSTREAM),
  });
  const file = testPath("dags/a.py");
  const [dag] = workspace.reading(file).dags;
  expect(workspace.problems(file)).toEqual([]);
  expect(isComplete(dag)).toBe(true);
  return { tasks: dag.tasks.map(({ id }) => id).toSorted(), rules: workspace.findings(file).map(({ rule }) => rule) };
}

const EXPECTED = {
  "Branch and join": { tasks: ["choose", "delta_load", "full_load", "join"] },
  "Sensor on another DAG": { tasks: ["wait_for_upstream"] },
  "Setup and teardown": { tasks: ["create", "delete", "work"] },
  Watcher: { before: MASKED_FAILURE, tasks: ["clean", "load", "watcher"] },
};

test.each(Object.entries(snippets))("the snippet %s passes every rule", async (name, snippet) => {
  const { before = "", tasks } = EXPECTED[name];
  expect(await check(before + expand(snippet))).toEqual({ tasks, rules: [] });
});

test("without the watcher, the failure is hidden", async () => {
  expect((await check(MASKED_FAILURE)).rules).toEqual(["masked-failure"]);
});
