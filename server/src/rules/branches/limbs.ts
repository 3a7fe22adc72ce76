import { spend } from "../../collections/effort.ts";
import { remember } from "../../collections/remember.ts";
import { graphOf } from "../../dag/graph.ts";
import type { Dag, Task } from "../../dag/model.ts";
import { AWAITS_FAILURE, NEEDS_EVERY_PARENT, RUNS_REGARDLESS } from "../rule-traits.ts";

/** A limb is a child of a branch with all that lies below it. A set of limbs is a bit for each of `heads`. */
export interface Limbs {
  readonly branch: Task;
  /** The branch's children, but for alerts and teardowns, which are nothing to choose. */
  readonly heads: readonly Task[];
  /** The limbs that hold a task, if any do. */
  readonly holding: (taskId: string) => bigint | undefined;
}

const limbsByDag = new WeakMap<Dag, Map<string, Limbs>>();

export function branchesOf(dag: Dag): Task[] {
  return dag.tasks.filter((task) => task.branch);
}

export function limbsOf(dag: Dag, branch: Task): Limbs {
  const known = remember(limbsByDag, dag, () => new Map());
  return remember(known, branch.id, () => {
    const graph = graphOf(dag);
    const heads = graph
      .children(branch.id)
      .filter((child) => !AWAITS_FAILURE.has(child.triggerRule) && child.role !== "teardown");
    const { ranks, childRanks } = graph.ranking;
    const first = ranks.get(branch.id)!;
    // An array and not a map, as in a row of branches each holds all that follows.
    const sets: (bigint | undefined)[] = [];
    for (const [index, head] of heads.entries()) sets[ranks.get(head.id)! - first] = 1n << BigInt(index);
    for (let place = 0; place < sets.length; place++) {
      const own = sets[place];
      if (own === undefined) continue;
      for (const rank of childRanks[first + place]!) {
        const other = sets[rank - first];
        sets[rank - first] = other === undefined || other === own ? own : other | own;
      }
    }
    spend(sets.length >> 3);
    const holding = (id: string): bigint | undefined => sets[(ranks.get(id) ?? -1) - first];
    return { branch, heads, holding };
  });
}

/** The branches whose limbs come together in a task. A branch that is itself a parent counts as a limb. */
export function limbsMeetingAt(dag: Dag, task: Task, branches: readonly Task[]): Limbs[] {
  if (task.upstream.length < 2) return [];
  spend((branches.length * task.upstream.length) >> 4);
  return branches
    .map((branch) => limbsOf(dag, branch))
    .filter(({ branch, holding }) => {
      if (!holding(task.id)) return false;
      const sets = task.upstream.map((id) => (id === branch.id ? 0n : holding(id))).filter((set) => set !== undefined);
      return sets.some((set) => set !== sets[0]);
    });
}

/** The heads of the limbs that lead to a task. */
export function headsAbove({ heads, holding }: Limbs, task: Task): Task[] {
  const set = holding(task.id) ?? 0n;
  return heads.filter((head, index) => head.id !== task.id && (set >> BigInt(index)) & 1n);
}

export interface SkipReach {
  /** Also past tasks that would run regardless. */
  readonly throughAll?: boolean;
  readonly within?: (task: Task) => boolean;
  /** The parents that must all be skipped to reach a tolerant task, if not all that it has. */
  readonly parentsOf?: (task: Task) => readonly string[];
}

/** What a skip of `sources` reaches, nearest first. */
export function* skippedAlongWith(
  dag: Dag,
  sources: readonly Task[],
  { throughAll = false, within = () => true, parentsOf = (task) => task.upstream }: SkipReach = {},
): Generator<Task, void> {
  const graph = graphOf(dag);
  const skipped = new Set(sources.map(({ id }) => id));
  const skippedParents = new Map<string, number>();
  for (const id of skipped) {
    for (const child of graph.children(id)) {
      if (skipped.has(child.id) || !within(child)) continue;
      const count = (skippedParents.get(child.id) ?? 0) + 1;
      skippedParents.set(child.id, count);
      const rule = child.triggerRule;
      const stopsSkips =
        rule === "all_skipped" || child.role === "teardown" || (RUNS_REGARDLESS.has(rule) && !throughAll);
      if (!NEEDS_EVERY_PARENT.has(rule) && (stopsSkips || count < parentsOf(child).length)) continue;
      skipped.add(child.id);
      yield child;
    }
  }
}
