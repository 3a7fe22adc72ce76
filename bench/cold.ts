// `dagsight check` as a process, against Ruff and against Airflow's own import.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { type Figure, megabytes, milliseconds } from "./figures.ts";
import { type Cost, inTurns, runCheck, runNode } from "./processes.ts";
import { manyFiles, written } from "./projects.ts";

const FEW = 20;

const IMPORT_DAGS = `
from airflow.models.dagbag import DagBag
bag = DagBag("dags", include_examples=False)
assert len(bag.dags) == ${FEW}, bag.import_errors
`;

export function againstRuff(folder: string): Figure[] {
  const [own, ruff] = inTurns(5, [() => runCheck(folder), () => runNode(folder, join(import.meta.dirname, "ruff.ts"))]);
  return [
    {
      work: "check of the whole folder",
      own: `${milliseconds(own.ms)}, ${megabytes(own.peakBytes)}`,
      against: `Ruff ${milliseconds(ruff.ms)}, ${megabytes(ruff.peakBytes)}`,
      ratio: ruff.ms / own.ms,
      target: { atLeast: 1 },
    },
  ];
}

/** Airflow runs what it imports, so it gets only generated files. */
export function againstDagBag(python: string): { figures: Figure[]; dagBagMs: number } {
  using project = written(manyFiles(FEW));
  const importDags = (): Cost => {
    const env = { ...process.env, AIRFLOW_HOME: project.path, PYTHONPATH: "dags" };
    const start = performance.now();
    execFileSync(python, ["-c", IMPORT_DAGS], { cwd: project.path, env, stdio: "pipe" });
    return { ms: performance.now() - start, peakBytes: NaN };
  };
  const [own, dagBag] = inTurns(9, [() => runCheck(project.path), importDags]);
  const figure: Figure = {
    work: `check of ${FEW} DAG files`,
    own: milliseconds(own.ms),
    against: `DagBag ${milliseconds(dagBag.ms)}`,
    ratio: dagBag.ms / own.ms,
    target: { atLeast: 8 },
  };
  return { figures: [figure], dagBagMs: dagBag.ms };
}
