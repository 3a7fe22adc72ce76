// Records fresh random DAGs with real Airflow 3.1, for recorded.test.ts to replay.
//
//   node test/recorded/tools/record-random.ts PYTHON FIRST_SEED COUNT [FOLDER]

import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Dice, PYTHON_HEADER, randomDag, randomScenario, toPython } from "./random-dags.ts";

const SCENARIOS_PER_DAG = 6;
const MAX_STATES = 600;

const [python, firstSeed, count, folder = join(import.meta.dirname, "../random")] = process.argv.slice(2);
if (!python || !firstSeed || !count) throw new Error("Usage: record-random.ts PYTHON FIRST_SEED COUNT [FOLDER]");

const cases = Array.from({ length: Number(count) }, (_, offset) => {
  const seed = Number(firstSeed) + offset;
  const dice = new Dice(seed);
  const dag = randomDag(dice, { id: `random_${seed}` });
  const scenarios = Array.from({ length: SCENARIOS_PER_DAG }, () => JSON.stringify(randomScenario(dice, dag)));
  return { dag, scenarios: [...new Set(scenarios)] };
});
const [source, records] = [".py", ".jsonl"].map((ending) => join(folder, `random_${firstSeed}${ending}`));
const scenarios = cases.flatMap((each) => each.scenarios);
writeFileSync(source!, [PYTHON_HEADER, ...cases.map(({ dag }) => toPython(dag))].join("\n\n"));
writeFileSync(records!, scenarios.join("\n"));

const recorder = [join(import.meta.dirname, "record_runs.py"), source!, records!, "--max-states", `${MAX_STATES}`];
const output = execFileSync(python, recorder, { encoding: "utf8", maxBuffer: 2 ** 30, stdio: ["ignore", "pipe", "inherit"] });
const results = output.split("\n").filter((line) => line.startsWith("{"));
const lines = results.map((result, index) => `{"scenario":${scenarios[index]},"expected":${JSON.stringify(JSON.parse(result))}}\n`);
writeFileSync(records!, lines.join(""));
