import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { DagReader } from "../../server/src/airflow/reader.ts";
import { projectOf, TEST_ROOT } from "../../server/src/python/testing.ts";

const read = (path: string) => readFileSync(join(import.meta.dirname, path), "utf8");
const paths = globSync("dags/**/*.*", { cwd: import.meta.dirname });
const reader = new DagReader(projectOf(Object.fromEntries(paths.map((path) => [path, read(path)]))));
const dags = paths
  .filter((path) => /^dags\/\w+\.py$/.test(path))
  .flatMap((path) => reader.read(`${TEST_ROOT}/${path}`).dags);
const recorded = read("recorded.jsonl")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

test("finds the DAGs that Airflow finds", () => {
  expect(dags.map((dag) => dag.id).sort()).toEqual(recorded.map(({ dagId }) => dagId));
});

test.each(recorded)("$dagId is the graph that Airflow builds, and is complete", ({ dagId, tasks }) => {
  const dag = dags.find(({ id }) => id === dagId)!;
  expect(
    Object.fromEntries(dag.tasks.map((task) => [task.id, [task.triggerRule, ...task.downstream.toSorted()]])),
  ).toEqual(tasks);
  expect(dag.gaps).toEqual([]);
});
