import { spend } from "../../collections/effort.ts";
import { foundIn } from "../../collections/found-in.ts";
import { remember } from "../../collections/remember.ts";
import { isTrue } from "../../dag/data.ts";
import { type Graph, graphOf } from "../../dag/graph.ts";
import type { Dag, Mapping, Task } from "../../dag/model.ts";
import type { TriggerRule } from "../../dag/trigger-rules.ts";
import { type Quirks, quirksOf } from "./quirks.ts";

/** What the scheduler needs of a DAG, whatever the scenario. */
export interface Plan {
  readonly dag: Dag;
  readonly graph: Graph;
  readonly quirks: Quirks;
  readonly failsFast: boolean;
  /** In the order of creation, in which the scheduler looks at them. */
  readonly nodes: readonly Node[];
  /** Each after its inputs. */
  readonly ordered: readonly Node[];
  readonly byId: ReadonlyMap<string, Node>;
  readonly leaves: readonly Node[];
  readonly expansions: readonly Expansion[];
}

export interface Node {
  readonly id: string;
  readonly task: Task;
  /** Its places in `nodes` and `ordered`. */
  readonly position: number;
  readonly rank: number;
  /** The rule in effect: without parents, a task runs whatever its own. */
  readonly rule: TriggerRule;
  /** On a cycle a task never starts, and the cycle's edges are left out of `parents`. */
  readonly isOnCycle: boolean;
  readonly parents: Node[];
  readonly children: Node[];
  /** The parents that can force a skip. */
  readonly deciders: Node[];
  /** The setups that guard it from further up. */
  readonly setups: Node[];
  /** Its own, then those of the groups around it. */
  readonly expansions: Expansion[];
  /** All that the scheduler reads to judge it, and the reverse. */
  readonly inputs: Node[];
  readonly watchers: Node[];
}

/** The `expand` of a task or group. */
export interface Expansion {
  readonly id: string;
  readonly isGroup: boolean;
  readonly literalLength?: number;
  readonly sources: readonly Node[];
  /** The first that maps over the same lists, and so has the same length; it may be this one. */
  readonly leader: string;
  /** The code does not fix its length, so a scenario can. */
  readonly isOpen: boolean;
}

const plans = new WeakMap<Dag, Plan>();

export function planOf(dag: Dag): Plan {
  return remember(plans, dag, makePlan);
}

export function isTeardown({ task }: Node): boolean {
  return task.role === "teardown";
}

export function dependsOnPast({ arguments: given }: Task): boolean {
  return isTrue(given.depends_on_past) || isTrue(given.wait_for_downstream);
}

/** The tasks whose results it maps over. Airflow watches only those of the innermost expansion. */
export function sourcesOf(node: Node): readonly Node[] {
  return node.expansions[0]?.sources ?? [];
}

/** The nodes and all that they depend on, as far as `follows` allows, each after its inputs. */
export function withInputs(nodes: Iterable<Node>, follows: (input: Node) => boolean = () => true): Node[] {
  const found = new Set(nodes);
  for (const node of found) for (const input of node.inputs) if (follows(input)) found.add(input);
  spend(found.size);
  return [...found].sort((a, b) => a.rank - b.rank);
}

function makePlan(dag: Dag): Plan {
  const graph = graphOf(dag);
  const { ranks } = graph.ranking;
  const tangleOf = new Map(graph.tangles.flatMap((tasks) => tasks.map((task) => [task, tasks] as const)));
  const nodes = dag.tasks.map((task, position): Node => ({
    id: task.id,
    task,
    position,
    rank: ranks.get(task.id)!,
    rule: graph.parents(task.id).length === 0 ? "always" : task.triggerRule,
    isOnCycle: tangleOf.has(task),
    parents: [],
    children: [],
    deciders: [],
    setups: [],
    expansions: [],
    inputs: [],
    watchers: [],
  }));
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const nodesOf = (ids: Iterable<string>): Node[] => foundIn(byId, ids);

  for (const node of nodes) {
    for (const parent of nodesOf(node.task.upstream)) {
      if (node.isOnCycle && tangleOf.get(parent.task) === tangleOf.get(node.task)) continue;
      node.parents.push(parent);
      parent.children.push(node);
      if (parent.task.kind === "branch" || parent.task.kind === "short-circuit") node.deciders.push(parent);
    }
  }
  for (const setup of nodes.filter(({ task }) => task.role === "setup")) {
    for (const node of nodesOf(graph.guardedBy(setup.id))) {
      const isExempt = isTeardown(node) || node.rule === "always" || node.isOnCycle;
      if (!isExempt && !node.parents.includes(setup)) node.setups.push(setup);
    }
  }

  const expansions: Expansion[] = [];
  const leaders = new Map<string, string>();
  const addExpansion = (id: string, isGroup: boolean, mapping: Mapping, members: readonly Node[]): void => {
    // A source is upstream of what maps over it, unless the code has a cycle or could not be read in full.
    const sources = nodesOf(mapping.sources).filter((source) => members.every(({ rank }) => source.rank < rank));
    const { literalLength } = mapping;
    const lists = JSON.stringify([literalLength, ...sources.map((source) => source.id)]);
    const leader = sources.length > 0 && literalLength !== undefined ? remember(leaders, lists, () => id) : id;
    const isOpen = literalLength === undefined || sources.some(({ task }) => !task.mapping);
    const expansion = { id, isGroup, literalLength, sources, leader, isOpen };
    expansions.push(expansion);
    for (const member of members) member.expansions.push(expansion);
  };
  for (const node of nodes) if (node.task.mapping) addExpansion(node.id, false, node.task.mapping, [node]);
  for (const { id, mapping } of dag.groups.toReversed()) {
    if (mapping) addExpansion(id, true, mapping, nodesOf(graph.members(id).map((task) => task.id)));
  }

  for (const node of nodes) {
    for (const input of new Set([...node.parents, ...node.setups, ...node.expansions.flatMap((e) => e.sources)])) {
      node.inputs.push(input);
      input.watchers.push(node);
    }
  }
  return {
    dag,
    graph,
    quirks: quirksOf(dag.version),
    failsFast: isTrue(dag.arguments.fail_fast),
    nodes,
    ordered: nodes.toSorted((a, b) => a.rank - b.rank),
    byId,
    leaves: nodesOf(graph.leaves().map(({ id }) => id)),
    expansions,
  };
}
