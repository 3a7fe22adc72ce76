import type { Condition } from "../python/core/runtime.ts";

/** The undecided conditions under which a task or an edge was made, outermost first. */
export type Occasion = readonly Condition[];

/** Whether one of these comes about however the conditions turn out, as when both arms of an `if` make the same task. */
export function isCertain(occasions: readonly Occasion[]): boolean {
  if (occasions.some((occasion) => occasion.length === 0)) return true;
  const within = (arm: number, some: readonly Occasion[]): Occasion[] =>
    some.filter(([first]) => first?.arm === arm).map((occasion) => occasion.slice(1));
  return Map.groupBy(occasions, ([first]) => first?.fork)
    .values()
    .some((some) => some.length > 1 && isCertain(within(0, some)) && isCertain(within(1, some)));
}

/** Whether they lie in different arms of one condition. */
export function areExclusive(one: Occasion, other: Occasion): boolean {
  return one.some((a) => other.some((b) => a.fork === b.fork && a.arm !== b.arm));
}
