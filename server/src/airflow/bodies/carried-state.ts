import type { PyFunction } from "../../python/core/values.ts";
import type { Expression, For, While } from "../../python/syntax.ts";
import { walk } from "../../python/walk.ts";

/**
 * Whether a loop of the function tests what an earlier round has set, such as a count of errors.
 * The evaluator runs one round of a loop of unknown length, so it does not see what later rounds can return.
 */
export function testsEarlierRounds({ node }: PyFunction): boolean {
  let isFound = false;
  walk([node], (each) => {
    if (each.kind === "for" || each.kind === "while") isFound ||= carriesState(each);
  });
  return isFound;
}

function carriesState({ body }: For | While): boolean {
  /** For each variable that the loop sets, the offset from which it has this round's own value. */
  const freshFrom = new Map<string, number>();
  const tests: Expression[] = [];
  walk(body, (node) => {
    if (node.kind === "if" || node.kind === "conditional") tests.push(node.test);
    const targets = node.kind === "assignment" ? node.targets : node.kind === "augmented" ? [node.target] : [];
    for (const target of targets) {
      if (target.kind !== "name" || freshFrom.has(target.id)) continue;
      // Only an assignment that every round makes replaces the old value.
      const value = node.kind === "assignment" && body.includes(node) ? node.value : undefined;
      const isSure = value !== undefined && !readsAny([value], ({ id }) => id === target.id);
      freshFrom.set(target.id, isSure ? node.end : Infinity);
    }
  });
  return readsAny(tests, ({ id, start }) => start < (freshFrom.get(id) ?? 0));
}

function readsAny(
  expressions: readonly Expression[],
  isWanted: (name: Expression & { kind: "name" }) => boolean,
): boolean {
  let isRead = false;
  walk(expressions, (node) => {
    isRead ||= node.kind === "name" && isWanted(node);
  });
  return isRead;
}
