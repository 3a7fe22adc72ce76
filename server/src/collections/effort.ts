// Questions about a graph each take a walk of it, so their sum can grow with the square of its size. The walks count
// their steps here, and whoever asks many questions sets a limit. Unlike time, a count is the same on every machine.

let allowance = { limit: Infinity, left: Infinity };

/** Its message names the limit. */
export class EffortSpent extends Error {}

/** Within `run`, `spend` throws once it has been charged more than `limit`. */
export function withinEffort<T>(limit: number, run: () => T): T {
  const outer = allowance;
  allowance = { limit, left: limit };
  try {
    return run();
  } finally {
    allowance = outer;
  }
}

/** For a question that can go unanswered. */
export function unlessCostlier<T>(limit: number, run: () => T): T | undefined {
  try {
    return withinEffort(limit, run);
  } catch (error) {
    if (error instanceof EffortSpent) return undefined;
    throw error;
  }
}

/** About one step for each task looked at. Call it only where no cache is half filled. */
export function spend(steps: number): void {
  allowance.left -= steps;
  if (allowance.left >= 0) return;
  throw new EffortSpent(`the limit of ${allowance.limit.toLocaleString("en")} steps through the graph`);
}
