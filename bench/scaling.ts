// What ten times the input costs a `dagsight check`.

import { type Figure, megabytes, milliseconds } from "./figures.ts";
import { inTurns, runCheck } from "./processes.ts";
import { manyBranches, manyFiles, manyTasks, written } from "./projects.ts";

const SIZES = [
  { unit: "files", count: 500, generate: manyFiles },
  { unit: "tasks", count: 1000, generate: manyTasks },
  { unit: "branches", count: 40, generate: manyBranches },
];

const MOST_BYTES = 500e6;

export function scaling(): Figure[] {
  return SIZES.flatMap(({ unit, count, generate }): Figure[] => {
    using small = written(generate(count));
    using large = written(generate(count * 10));
    const [before, after] = inTurns(3, [() => runCheck(small.path), () => runCheck(large.path)]);
    const work = `${(count * 10).toLocaleString("en")} ${unit}`;
    const growth = (what: string, key: "ms" | "peakBytes", show: (value: number) => string): Figure => ({
      work: `${work}: ${what}`,
      own: show(after[key]),
      against: `a tenth ${show(before[key])}`,
      ratio: after[key] / before[key],
      target: { atMost: 12 },
    });
    const cap: Figure = {
      work: `${work}: memory`,
      own: megabytes(after.peakBytes),
      against: `a cap of ${megabytes(MOST_BYTES)}`,
      ratio: after.peakBytes / MOST_BYTES,
      target: { atMost: 1 },
    };
    const figures = [growth("time", "ms", milliseconds), growth("memory", "peakBytes", megabytes)];
    return unit === "files" ? [...figures, cap] : figures;
  });
}
