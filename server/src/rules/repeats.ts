import type { Task } from "../dag/model.ts";
import { spanKey } from "../text/span.ts";

const MAX_REPEATS = 5;

/**
 * A loop can make hundreds of tasks or DAGs with one fault. They share their text, and so their squiggle and their fix, while
 * each would cost a search. So a rule counts its findings here, and passes over the tasks beyond the first few.
 */
export class Repeats {
  readonly #counts: Map<string, number>;

  /** Counts on from `earlier`, which it leaves as it is. */
  constructor(earlier?: Repeats) {
    this.#counts = new Map(earlier && earlier.#counts);
  }

  add(task: Task): void {
    const key = originOf(task);
    this.#counts.set(key, (this.#counts.get(key) ?? 0) + 1);
  }

  isEnough(task: Task): boolean {
    return this.#counts.size > 0 && (this.#counts.get(originOf(task)) ?? 0) >= MAX_REPEATS;
  }
}

function originOf({ definition }: Task): string {
  return [definition.call, ...definition.callers].map(spanKey).join();
}
