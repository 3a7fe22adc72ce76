import { withinEffort } from "../collections/effort.ts";

const MAX_EFFORT = 25_000_000;

/** Works out one answer for a user, or throws an `EffortSpent` that names the limit. */
export function withinAnswerLimit<T>(answer: () => T): T {
  return withinEffort(MAX_EFFORT, answer);
}
