import { graphOf } from "../../dag/graph.ts";
import type { Dag, Task } from "../../dag/model.ts";
import { skippedBy } from "../../simulator/choices.ts";
import { findScenario } from "../../simulator/questions.ts";
import type { Scenario } from "../../simulator/scenario.ts";
import { scenarioOf } from "./evidence.ts";
import type { Limbs } from "./limbs.ts";
import { idsOf } from "./targets.ts";

/** Two parents of a task that run together, or two instances of one. In the scenario the second fails, if it can. */
export interface Overlap {
  readonly first: Task;
  readonly second: Task;
  readonly scenario: Scenario;
}

/** Each pair costs a search, and the pairs of a wide join are many. */
const MAX_PAIRS_TRIED = 200;

export function overlappingParents(dag: Dag, task: Task, limbs: Limbs): Overlap | undefined {
  const graph = graphOf(dag);
  const parents = graph.order.filter(({ id }) => task.upstream.includes(id));
  for (const [first, second] of candidatePairs(dag, parents, limbs).take(MAX_PAIRS_TRIED)) {
    const goals = [first, second, task].map(({ id }) => ({ taskId: id, is: ["success" as const] }));
    const scenario = scenarioOf(findScenario(dag, goals, { singleReturns: true }));
    if (!scenario) continue;
    // A branch that fails skips nothing, so its run would show something else.
    const canFail = second.kind !== "empty" && !second.branch && first !== second;
    return { first, second, scenario: canFail ? { ...scenario, fail: [second.id] } : scenario };
  }
  return undefined;
}

/** The pairs that one return of the branch leaves standing. */
function* candidatePairs(dag: Dag, parents: readonly Task[], limbs: Limbs): Generator<[Task, Task], void> {
  const seen = new Set<string>();
  for (const kept of keptLimbs(dag, limbs)) {
    const standing = parents.filter(({ id }) => ((limbs.holding(id) ?? kept) & kept) !== 0n);
    for (const [index, second] of standing.entries()) {
      const hasInstances = second.mapping && (second.mapping.literalLength !== 1 || second.mapping.sources.length > 0);
      for (const first of standing.slice(0, hasInstances ? index + 1 : index)) {
        const key = JSON.stringify([first.id, second.id]);
        if (!seen.has(key)) yield [first, second];
        seen.add(key);
      }
    }
  }
}

function keptLimbs(dag: Dag, { branch, heads }: Limbs): Set<bigint> {
  const bits = heads.map((_, index) => 1n << BigInt(index));
  const { returns = [], hasUnknownReturns, allOrNone } = branch.branch ?? {};
  const kept = returns.map((returned) => {
    const skipped = new Set(skippedBy(dag, branch.id, idsOf(returned)));
    return heads.reduce((set, { id }, index) => (skipped.has(id) ? set : set | bits[index]!), 0n);
  });
  return new Set([...kept, ...(hasUnknownReturns ? bits : []), ...(allOrNone ? [-1n] : [])]);
}
