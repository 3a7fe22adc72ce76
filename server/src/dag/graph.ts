import { spend } from "../collections/effort.ts";
import { foundIn } from "../collections/found-in.ts";
import { Recent } from "../collections/recent.ts";
import { remember } from "../collections/remember.ts";
import { stronglyConnected } from "../collections/strongly-connected.ts";
import { isTrue } from "./data.ts";
import type { Dag, Edge, Gap, Group, Task } from "./model.ts";

const graphs = new WeakMap<Dag, Graph>();

/** The index of a DAG, built once. */
export function graphOf(dag: Dag): Graph {
  return remember(graphs, dag, () => new Graph(dag));
}

type Direction = "upstream" | "downstream";

/** For each direction. Those of every task would take the square of their number. */
const MAX_RELATIVES_KEPT = 1_000_000;

interface Ranking {
  readonly ranks: ReadonlyMap<string, number>;
  readonly childRanks: readonly (readonly number[])[];
}

/** Queries on a DAG's structure. All are safe on cycles, and an unknown id has no relatives. */
export class Graph {
  readonly dag: Dag;
  /** Parents before children. The tasks of a cycle stand together. */
  readonly order: readonly Task[];
  /** Each set of tasks that all lead to one another. */
  readonly tangles: readonly (readonly Task[])[];
  readonly #tasks: ReadonlyMap<string, Task>;
  readonly #groups: ReadonlyMap<string, Group>;
  readonly #relatives: Record<Direction, Recent<ReadonlySet<string>>>;
  #edges?: ReadonlyMap<string, readonly Edge[]>;
  #ranking?: Ranking;
  #members?: ReadonlyMap<string, readonly Task[]>;

  constructor(dag: Dag) {
    spend(4 * dag.tasks.length);
    this.dag = dag;
    const capacity = MAX_RELATIVES_KEPT / dag.tasks.length;
    this.#relatives = { upstream: new Recent(capacity), downstream: new Recent(capacity) };
    this.#tasks = new Map(dag.tasks.map((task) => [task.id, task]));
    this.#groups = new Map(dag.groups.map((group) => [group.id, group]));
    const components = stronglyConnected(dag.tasks, (task) => this.#known(task.upstream));
    this.order = components.flat();
    this.tangles = components.filter((tasks) => tasks.length > 1 || tasks[0]!.upstream.includes(tasks[0]!.id));
  }

  /** For sweeps that must be quick: each task's place in `order`, and by place those of its children. */
  get ranking(): Ranking {
    if (this.#ranking) return this.#ranking;
    const ranks = new Map(this.order.map(({ id }, rank) => [id, rank]));
    const childRanks = this.order.map(({ downstream }) => foundIn(ranks, downstream));
    return (this.#ranking = { ranks, childRanks });
  }

  task(id: string): Task | undefined {
    return this.#tasks.get(id);
  }

  group(id: string): Group | undefined {
    return this.#groups.get(id);
  }

  edge(from: string, to: string): Edge | undefined {
    this.#edges ??= Map.groupBy(this.dag.edges, (edge) => edge.from);
    return this.#edges.get(from)?.find((edge) => edge.to === to);
  }

  parents(id: string): Task[] {
    return this.#known(this.task(id)?.upstream ?? []);
  }

  children(id: string): Task[] {
    return this.#known(this.task(id)?.downstream ?? []);
  }

  /** Nearest first. A task is its own descendant only on a cycle. */
  descendants(id: string): ReadonlySet<string> {
    return this.#relatives.downstream.get(id, () => this.reach([id], "downstream"));
  }

  /** Nearest first. */
  ancestors(id: string): ReadonlySet<string> {
    return this.#relatives.upstream.get(id, () => this.reach([id], "upstream"));
  }

  /** All that lies one edge or more from any of `ids`, nearest first. */
  reach(ids: Iterable<string>, direction: Direction): Set<string> {
    const found = new Set<string>();
    const visit = (id: string): void => {
      for (const next of this.task(id)?.[direction] ?? []) if (this.#tasks.has(next)) found.add(next);
    };
    for (const id of ids) visit(id);
    for (const id of found) visit(id);
    spend(found.size);
    return found;
  }

  /** A shortest path of one edge or more, with both its ends. */
  path(from: string, to: string): string[] | undefined {
    const cameFrom = new Map<string, string>();
    const queue = [from];
    for (const id of queue) {
      for (const { id: child } of this.children(id)) {
        if (cameFrom.has(child)) continue;
        cameFrom.set(child, id);
        queue.push(child);
      }
      if (cameFrom.has(to)) break;
    }
    spend(cameFrom.size);
    if (!cameFrom.has(to)) return undefined;
    const path = [to];
    do path.push(cameFrom.get(path.at(-1)!)!);
    while (path.at(-1) !== from);
    return path.reverse();
  }

  /** One cycle for each tangle, from its oldest task and back to it: `["a", "b", "a"]`. */
  cycles(): string[][] {
    return this.tangles.map((tasks) => {
      const members = new Set(tasks);
      const oldest = this.dag.tasks.findIndex((task) => members.has(task));
      spend(oldest >> 4);
      const { id } = this.dag.tasks[oldest]!;
      return this.path(id, id)!;
    });
  }

  /** The groups around a task, innermost first. */
  groupsAround(task: Task): Group[] {
    const groups: Group[] = [];
    for (let id = task.group; id !== undefined; id = groups.at(-1)!.parent) {
      const group = this.group(id);
      if (!group || groups.includes(group)) break;
      groups.push(group);
    }
    return groups;
  }

  /** The tasks of a group, at any depth. */
  members(groupId: string): readonly Task[] {
    if (!this.#members) {
      const members = new Map<string, Task[]>();
      for (const task of this.dag.tasks) {
        for (const { id } of this.groupsAround(task)) remember(members, id, () => []).push(task);
      }
      this.#members = members;
    }
    return this.#members.get(groupId) ?? [];
  }

  /** The members with no parent in the group: what its id stands for when a branch returns it. */
  roots(groupId: string): Task[] {
    const members = this.members(groupId);
    const ids = new Set(members.map(({ id }) => id));
    return members.filter((task) => !task.upstream.some((id) => ids.has(id)));
  }

  /** The tasks that decide the run's state. Teardowns count only with `on_failure_fail_dagrun`. */
  leaves(): Task[] {
    const leaves = this.dag.tasks.filter((task) => counts(task) && !this.children(task.id).some(counts));
    return leaves.length > 0 ? leaves : this.dag.tasks.filter((task) => task.downstream.length === 0);
  }

  /** The tasks that depend on a setup: those between it and its teardowns, or all below it if it has none. */
  guardedBy(setupId: string): ReadonlySet<string> {
    const teardowns = this.children(setupId).flatMap((task) => (task.role === "teardown" ? [task.id] : []));
    const below = this.descendants(setupId);
    return teardowns.length === 0 ? below : below.intersection(this.reach(teardowns, "upstream"));
  }

  /** The gaps that could change whether a task runs. */
  gapsAbove(id: string): Gap[] {
    return this.dag.gaps.filter(({ affects, taskIds }) => {
      if (affects !== "rule" && affects !== "wiring") return affects === "anything";
      return taskIds.some((other) => other === id || this.ancestors(id).has(other));
    });
  }

  #known(ids: readonly string[]): Task[] {
    return foundIn(this.#tasks, ids);
  }
}

function counts(task: Task): boolean {
  const flag = task.arguments.on_failure_fail_dagrun;
  // On a mapped task, only the decorator's flag reaches the scheduler. That of `as_teardown` is never stored.
  return task.role !== "teardown" || (isTrue(flag) && (!task.mapping || flag?.origin === "decorator"));
}
