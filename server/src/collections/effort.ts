// Questions about a graph each take a walk of it, so their sum can grow with the square of its size. The walks count
// their work here, and whoever asks many questions sets a limit. It is a count, so that it is the same on every machine.

let left = Infinity;

export class EffortSpent extends Error {}

/** Within `run`, `spend` throws once it has been charged more than `limit`. */
export function withinEffort<T>(limit: number, run: () => T): T {
  const outer = left;
  left = limit;
  try {
    return run();
  } finally {
    left = outer;
  }
}

/** One unit for each task looked at. Call it only where no cache is half filled. */
export function spend(units: number): void {
  left -= units;
  if (left < 0) throw new EffortSpent();
}
