// npm run bench -- [FOLDER] [--python PYTHON_WITH_AIRFLOW] [--only PART,...]

import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { againstDagBag, againstRuff } from "./cold.ts";
import { latency, memoryOverEdits } from "./editor.ts";
import { type Figure, isMet } from "./figures.ts";
import { panel } from "./panel.ts";
import { manyFiles, written } from "./projects.ts";
import { scaling } from "./scaling.ts";
import { againstDagTest } from "./simulator.ts";

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: { python: { type: "string" }, only: { type: "string" } },
});
const fromCaller = (path: string): string => resolve(process.env.INIT_CWD ?? ".", path);
const python = flags.python === undefined ? undefined : fromCaller(flags.python);

using generated = written(positionals[0] === undefined ? manyFiles(1000) : {});
const folder = fromCaller(positionals[0] ?? generated.path);

let airflow: ReturnType<typeof againstDagBag> | undefined;
const imported = (): typeof airflow => (python === undefined ? undefined : (airflow ??= againstDagBag(python)));

const PARTS = new Map<string, () => Figure[] | Promise<Figure[]>>([
  ["ruff", () => againstRuff(folder)],
  ["dagbag", () => imported()?.figures ?? []],
  ["editor", () => latency(folder, imported()?.dagBagMs)],
  ["memory", memoryOverEdits],
  ["scaling", scaling],
  ["simulator", () => (python === undefined ? [] : againstDagTest(python))],
  ["panel", panel],
]);

for (const name of flags.only?.split(",") ?? PARTS.keys()) {
  const part = PARTS.get(name);
  if (!part) throw new Error(`The parts are ${[...PARTS.keys()].join(", ")}.`);
  const figures = await part();
  if (figures.length === 0) console.log(`skipped ${name}: it needs --python`);
  for (const figure of figures) console.log(describe(figure));
  if (!figures.every(isMet)) process.exitCode = 1;
}

function describe(figure: Figure): string {
  const { work, own, against, ratio, target } = figure;
  const verdict = !target ? "" : isMet(figure) ? "met" : "MISSED";
  const bound = !target ? "" : "atLeast" in target ? ` (at least ${target.atLeast})` : ` (at most ${target.atMost})`;
  const shown = ratio.toLocaleString("en", { maximumSignificantDigits: 3 });
  return `${verdict.padEnd(7)} ${work}: ${own}; ${against}; ratio ${shown}${bound}`;
}
