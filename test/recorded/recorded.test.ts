// The reader and the simulator together, against what real Airflow 3.1.8 did. See docs/simulator.md to record more.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { readSource } from "../../server/src/airflow/testing.ts";
import { simulationJson } from "../../server/src/cli/simulate/json.ts";
import { loadParser } from "../../server/src/python/parser/parse.ts";
import { clearedBy } from "../../server/src/simulator/clear.ts";
import { explain } from "../../server/src/simulator/explain.ts";
import { explainRealRun } from "../../server/src/simulator/real-run.ts";
import { parseLabel } from "../../server/src/simulator/scenario.ts";
import { simulate } from "../../server/src/simulator/simulate.ts";
import { checkScenario } from "../../server/src/simulator/validate.ts";

const read = (path) => readFileSync(join(import.meta.dirname, path), "utf8");
const records = (path) => read(path).trim().split("\n").map((line) => JSON.parse(line));
const dagsIn = (path) => new Map(readSource(read(path), "3.1").dags.map((dag) => [dag.id, dag]));

const RECORDINGS = ["runs", "random"].flatMap((folder) =>
  readdirSync(join(import.meta.dirname, folder))
    .filter((name) => name.endsWith(".py"))
    .map((name) => `${folder}/${name.slice(0, -".py".length)}`),
);

beforeAll(loadParser);

describe.each(RECORDINGS)("%s", (name) => {
  test("every scenario has the endings that Airflow has", () => {
    const dags = dagsIn(`${name}.py`);
    for (const { scenario, expected } of records(`${name}.jsonl`)) {
      const dag = dags.get(expected.dagId);
      const about = JSON.stringify(scenario);
      expect(checkScenario(dag, scenario), about).toEqual([]);
      const { runState, states, possible, possibleRunStates, exhaustive } = simulationJson(simulate(dag, scenario));
      expect({ runState, states, exhaustive }, about).toEqual({ runState: expected.runState, states: expected.states });
      // Where the recorder's own search was cut short, it holds only some of the endings.
      if (expected.exhaustive === false) continue;
      expect([possible, possibleRunStates], about).toEqual([expected.possible, expected.possibleRunStates]);
    }
  });

  test("from the states alone, a scenario that gives them is recovered", () => {
    const dags = dagsIn(`${name}.py`);
    for (const { scenario, expected } of records(`${name}.jsonl`)) {
      // The recorder lets a branch return what its code does not.
      const recorded = dags.get(expected.dagId);
      const dag = { ...recorded, tasks: recorded.tasks.map((task) => ({ ...task, branch: undefined })) };
      const rows = Object.entries(expected.states).map(([label, state]) => {
        const { taskId, index } = parseLabel(label);
        return { task_id: taskId, map_index: index, state };
      });
      const run = explainRealRun(dag, JSON.stringify(rows));
      const about = `${JSON.stringify(scenario)} as ${JSON.stringify(run.scenario)}`;
      expect([...run.impossible, ...run.unknownTasks, ...run.missingTasks], about).toEqual([]);
      // An overwritten state, or a stray placeholder, leaves too little of a run to replay it.
      if (name.startsWith("random/")) continue;
      const replay = simulationJson(simulate(dag, run.scenario));
      for (const [label, state] of Object.entries(expected.states)) {
        expect(replay.possible?.[label] ?? [replay.states[label]], `${label} in ${about}`).toContain(state);
      }
    }
  });
});

test("a clear resets the tasks that Airflow resets", () => {
  const dags = dagsIn("random/random_1000.py");
  const switches = [{ downstream: false }, { downstream: true }, { downstream: false, upstream: true }];
  for (const { dagId, cleared } of records("clears/random_1000.jsonl")) {
    for (const [id, lists] of Object.entries(cleared)) {
      const found = switches.map((options) => clearedBy(dags.get(dagId), [id], options).map(({ taskId }) => taskId).sort());
      expect(found, `${id} of ${dagId}`).toEqual(lists);
    }
  }
});

test.each(["table", "table-in-terminal", "plain", "json", "yaml", "yaml-in-terminal", "rest"])(
  "a real run is explained from Airflow's %s output",
  (format) => {
    const resize = "resize_the_product_images_for_every_storefront_and_every_screen_size";
    const run = explainRealRun(dagsIn("real-runs/shop.py").get("shop"), read(`real-runs/${format}.txt`));
    expect(run).toMatchObject({ runState: "success", impossible: [], unknownTasks: [], missingTasks: [] });
    expect(run.scenario).toEqual({
      choose: { route: ["full_load"] },
      stop: ["has_returns"],
      fail: [`${resize}[1]`],
      skip: ["wait_for_prices"],
      expand: { [resize]: 3 },
    });
    expect(explain(run, "publish").links.map(({ taskId }) => taskId)).toEqual(["publish", "delta_load", "route"]);
  },
);
