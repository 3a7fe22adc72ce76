import { type Choice, choicePointOf, withChoices } from "./choices.ts";
import { actOf, drops } from "./engine/acts.ts";
import { SUCCESS } from "./engine/cells.ts";
import { isTeardown, type Node, type Plan, sourcesOf } from "./engine/plan.ts";
import { isEager } from "./engine/verdicts.ts";
import { instanceLabel, MAX_INSTANCES, type Scenario } from "./scenario.ts";
import type { Label } from "./simulation.ts";
import type { Listed } from "./task-listing.ts";

/** Airflow's states, by label. */
export type States = ReadonlyMap<Label, string>;

/** What the tasks of a real run must have done, but for self-skips: those are the skips that nothing else explains. */
export function recoverScenario(plan: Plan, listed: readonly Listed[], states: States): Scenario {
  const choices: Choice[] = [];
  const counts = new Map<string, number>();
  const byTask = Map.groupBy(listed, ({ taskId }) => taskId);
  for (const node of plan.ordered) {
    const own = (byTask.get(node.id) ?? []).filter(({ state }) => state !== "removed");
    const [expansion, ...outer] = node.expansions;
    if (expansion?.isOpen && outer.length === 0 && own.length > 0) {
      const count = own.reduce((most, { index }) => Math.max(most, index + 1), counts.get(expansion.leader) ?? 0);
      counts.set(expansion.leader, Math.min(count, MAX_INSTANCES));
    }
    for (const { index, state } of own) {
      const id = instanceLabel(node.id, index);
      if (state === "failed") choices.push({ kind: "fail", id });
      const decision = state === "success" ? recoverDecision(plan, node, index, states) : undefined;
      if (decision) choices.push({ ...decision, id });
    }
  }
  for (const [id, count] of counts) {
    const sources = plan.expansions.find((expansion) => expansion.id === id)!.sources;
    const hasLists = sources.every((source) => source.task.mapping ?? states.get(source.id) === "success");
    const isSkipped = ({ id: taskId, expansions }: Node): boolean =>
      expansions[0]?.leader === id && states.get(taskId) === "skipped";
    if (count > 0 || (hasLists && plan.nodes.some(isSkipped))) choices.push({ kind: "expand", id, count });
  }
  return withChoices({}, choices);
}

/** What a branch or short-circuit that succeeded must have returned, going by which tasks are skipped. */
function recoverDecision(plan: Plan, node: Node, index: number, states: States): Choice | undefined {
  const { id, task, children } = node;
  const stateOf = (child: Node): string | undefined =>
    states.get(instanceLabel(child.id, index)) ?? states.get(child.id) ?? states.get(instanceLabel(child.id, 0));
  const isSkipped = (child: Node): boolean => stateOf(child) === "skipped";
  const isOutOfReach = (child: Node): boolean => {
    if (stateOf(child) === undefined) return true;
    if (index >= 0) return child.expansions.length === 0;
    if (states.has(child.id) || (!plan.quirks.skipsMissInstances && children.includes(child))) return false;
    // A skip passes over a task that has already expanded.
    return sourcesOf(child).length === 0 || isEager(child.rule) || !children.includes(child);
  };
  const skipsExplained = (choice: Choice): number => {
    const act = actOf(plan, node, choice);
    const dropped = children.filter((child) => drops(act, child) && !isOutOfReach(child));
    return act.outcome === SUCCESS && dropped.every(isSkipped) ? dropped.length : -1;
  };
  if (task.kind === "short-circuit") {
    const stop: Choice = { kind: "stop", id };
    const below = actOf(plan, node, stop).cuts
      ? [...plan.graph.descendants(id)].map((each) => plan.byId.get(each)!)
      : [];
    const isCut = below.every((each) => isTeardown(each) || isOutOfReach(each) || isSkipped(each));
    return isCut && (skipsExplained(stop) > 0 || (skipsExplained(stop) === 0 && below.some(isSkipped)))
      ? stop
      : undefined;
  }
  if (task.kind !== "branch") return undefined;
  const { options, isOpen } = choicePointOf(plan.dag, task)!;
  const followed: Choice = {
    kind: "choose",
    id,
    ids: children.filter((child) => !isSkipped(child)).map((child) => child.id),
  };
  const known = options.filter((option) => option.kind === "choose" && skipsExplained(option) >= 0);
  const candidates = isOpen || known.length === 0 ? [...known, followed] : known;
  return candidates.reduce((best, next) => (skipsExplained(next) > skipsExplained(best) ? next : best));
}
