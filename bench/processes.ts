import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { quantile } from "./figures.ts";

export interface Cost {
  readonly ms: number;
  readonly peakBytes: number;
}

const REPORT_MEMORY = `data:text/javascript,process.on("exit", () =>
  process.getBuiltinModule("fs").writeSync(3, String(process.resourceUsage().maxRSS * 1024)))`;

export function runCheck(folder: string, ...paths: string[]): Cost {
  return runNode(folder, join(import.meta.dirname, "../bin/dagsight.js"), "check", ...paths);
}

export function runNode(folder: string, ...args: string[]): Cost {
  const start = performance.now();
  const { output, status, stderr } = spawnSync(process.execPath, ["--import", REPORT_MEMORY, ...args], {
    cwd: folder,
    encoding: "utf8",
    stdio: ["ignore", "pipe", "pipe", "pipe"],
    maxBuffer: Infinity,
  });
  const ms = performance.now() - start;
  // A real folder may hold a file that cannot be read, which is status 2.
  if (status === null || !output[1]) throw new Error(`${args.join(" ")} failed: ${stderr}`);
  return { ms, peakBytes: Number(output[3]) };
}

/** The median cost of each. They take turns, so that a busy moment of the machine falls on all alike. */
export function inTurns<const Runs extends readonly (() => Cost)[]>(
  rounds: number,
  runs: Runs,
): { [Index in keyof Runs]: Cost } {
  const table = Array.from({ length: rounds }, () => runs.map((run) => run()));
  const median = (column: number, key: keyof Cost): number =>
    quantile(
      table.map((row) => row[column]![key]),
      0.5,
    );
  return runs.map((_, column) => ({ ms: median(column, "ms"), peakBytes: median(column, "peakBytes") })) as {
    [Index in keyof Runs]: Cost;
  };
}
