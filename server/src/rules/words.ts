import { listOf } from "../simulator/wording.ts";

export { quoted as code } from "../simulator/wording.ts";

/** "`a`, `b` and `c`". A long list ends in "3 more". */
export function names(all: Iterable<string>, conjunction: "and" | "or" = "and"): string {
  return listOf([...all], conjunction);
}

/** Joins phrases as they are, and leaves none out. */
export function listed(phrases: readonly string[], conjunction: "and" | "or"): string {
  if (phrases.length < 2) return phrases.join("");
  return `${phrases.slice(0, -1).join(", ")} ${conjunction} ${phrases.at(-1)}`;
}
