// One scenario of a ten-task DAG: the simulator against `dag.test()`, which needs a Python with Airflow 3.1.

import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { readSource } from "../server/src/airflow/testing.ts";
import { loadParser } from "../server/src/python/parser/parse.ts";
import { simulate } from "../server/src/simulator/simulate.ts";
import { type Figure, milliseconds } from "./figures.ts";

const ROUNDS = 2000;

const TEN_TASKS = `import time

from airflow.sdk import DAG, task

with DAG("ten") as dag:

    @task.branch
    def route():
        return "full"

    def step(task_id, **arguments):
        return task(task_id=task_id, **arguments)(lambda: None)()

    full, delta, join = step("full"), step("delta"), step("join", trigger_rule="none_failed_min_one_success")
    step("extract") >> route() >> [full, delta]
    full >> step("index") >> join
    delta >> step("merge") >> join
    join >> [step("report"), step("archive")] >> step("clean", trigger_rule="all_done")

if __name__ == "__main__":
    start = time.perf_counter()
    state = dag.test().state
    print(f"\\ndag.test: {state} {time.perf_counter() - start}")
`;

export async function againstDagTest(python: string): Promise<Figure[]> {
  await loadParser();
  const dag = readSource(TEN_TASKS, "3.1").dags[0]!;
  const start = performance.now();
  // A copy, as the simulator keeps what it has worked out for a DAG.
  for (let round = 0; round < ROUNDS; round++) simulate({ ...dag });
  const own = (performance.now() - start) / ROUNDS;
  const dagTest = timeDagTest(python);
  return [
    {
      work: "one scenario of ten tasks",
      own: milliseconds(own),
      against: `dag.test() ${milliseconds(dagTest)}`,
      ratio: dagTest / own,
      target: { atLeast: 10_000 },
    },
  ];
}

/** The call alone, without starting Python or making the database. */
function timeDagTest(python: string): number {
  const home = mkdtempSync(join(tmpdir(), "dagsight-airflow-"));
  const env = { ...process.env, AIRFLOW_HOME: home, AIRFLOW__CORE__LOAD_EXAMPLES: "False" };
  const run = (...args: string[]): string => execFileSync(python, args, { env, encoding: "utf8", stdio: "pipe" });
  try {
    mkdirSync(join(home, "dags"));
    writeFileSync(join(home, "dags/ten.py"), TEN_TASKS);
    run("-m", "airflow", "db", "migrate");
    run("-m", "airflow", "dags", "reserialize");
    const seconds = /^dag\.test: success (\S+)$/m.exec(run(join(home, "dags/ten.py")))?.[1];
    if (!seconds) throw new Error("dag.test() did not succeed.");
    return Number(seconds) * 1000;
  } finally {
    rmSync(home, { recursive: true });
  }
}
