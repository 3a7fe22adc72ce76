import { isTeardown, type Node } from "../engine/plan.ts";
import type { Script, Slot } from "../engine/script.ts";

/** What `fail_fast` can do to each task. */
export interface FailFast {
  /** It can still be unfinished when another task fails. */
  canInterrupt(node: Node): boolean;
  /** The failure that would make it `upstream_failed` has already skipped it. */
  erasesUpstreamFailed(node: Node): boolean;
}

/** `undefined` if nothing fails. `failsAlone` must hold for each instance that can be the first to fail. */
export function failFastReach(
  script: Script,
  isFailing: (slot: Slot) => boolean,
  failsAlone: (slot: Slot) => boolean,
): FailFast | undefined {
  const { nodes } = script.plan;
  if (!script.slots.some(failsAlone)) return undefined;
  // A task with a tolerant rule may get to run only because an earlier failure skipped its parents.
  const canFail = (slot: Slot): boolean => failsAlone(slot) || (slot.node.rule !== "all_success" && isFailing(slot));
  const failing = new Set(nodes.filter((node) => script.slotsOf(node).some(canFail)));
  const awaitedCounts = new Map<Node, number>();
  for (const failer of failing) {
    for (const node of endedBefore(failer)) awaitedCounts.set(node, (awaitedCounts.get(node) ?? 0) + 1);
  }
  const canMissList = nodes.some(({ rule, expansions }) =>
    expansions.some(({ sources }) => sources.some((source) => rule !== "all_success" || source.expansions.length > 0)),
  );
  return {
    canInterrupt: (node) => !isTeardown(node) && (awaitedCounts.get(node) ?? 0) < failing.size,
    erasesUpstreamFailed: (node) =>
      !isTeardown(node) && !canMissList && !(failing.has(node) && node.expansions.length > 0),
  };
}

/** The task, and those that have succeeded in full by the time that it starts. */
function endedBefore(node: Node): Set<Node> {
  const ended = new Set([node]);
  const visited = new Set([node]);
  for (const each of visited) {
    if (each.rule !== "all_success") continue;
    for (const parent of each.parents) {
      visited.add(parent);
      // Within a mapped group, only the parent's instance of the same index need have ended.
      if (!parent.expansions.some((expansion) => node.expansions.includes(expansion))) ended.add(parent);
    }
  }
  return ended;
}
